package wigeon.ui.report.content;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import wigeon.engine.source.Notice;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.words.Words;

/** What a report says of its data. Files go by their names alone, since a report is sent to others. */
final class SourceLines {
    private SourceLines() {}

    /** "From sales.xlsx (2,400 rows) and targets.csv (4 rows)". */
    static String names(List<Dataset> datasets) {
        List<String> names = datasets.stream().map(SourceLines::name).distinct().toList();
        return names.isEmpty() ? "" : "From " + Words.list(names);
    }

    static List<String> notices(List<Dataset> datasets, Predicate<Notice.Kind> wanted) {
        return datasets.stream()
                .flatMap(dataset -> dataset.notices().stream()
                        .filter(notice -> wanted.test(notice.kind()))
                        .map(notice -> dataset.spec().name() + ": " + notice.message()))
                .distinct()
                .toList();
    }

    private static String name(Dataset dataset) {
        List<String> facts = new ArrayList<>();
        List<String> stacked = dataset.stackedSheets();
        if (!stacked.isEmpty()) {
            facts.add(
                    stacked.size() == dataset.tables().size()
                            ? Words.count(stacked.size(), "sheet")
                            : stacked.size() + " of "
                                    + Words.count(dataset.tables().size(), "sheet"));
        } else if (dataset.tables().size() > 1) {
            facts.add(Words.quoted(Objects.requireNonNullElse(
                    dataset.spec().table(), dataset.tables().get(0))));
        }
        dataset.rows().ifPresent(rows -> facts.add(Words.count(rows, "row")));
        return dataset.spec().name() + (facts.isEmpty() ? "" : " (" + String.join(", ", facts) + ")");
    }
}

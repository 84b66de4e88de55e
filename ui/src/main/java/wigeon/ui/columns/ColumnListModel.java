package wigeon.ui.columns;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import wigeon.engine.source.Contents;
import wigeon.engine.source.column.SourceColumn;
import wigeon.engine.source.dataset.ColumnTrials;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.words.Words;
import wigeon.ui.document.Document;
import wigeon.ui.document.TabName;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;

/** The source's columns that match a search, with example values, and which one is selected. */
final class ColumnListModel {
    final StringProperty search = new SimpleStringProperty("");

    private final Document document;
    private final ColumnTrials trials;
    private final Lane sampling;
    private final Lane searching;
    private final ReadOnlyBooleanWrapper searched = new ReadOnlyBooleanWrapper();
    private final ObservableList<SourceColumn> matching = FXCollections.observableArrayList();
    private final ReadOnlyObjectWrapper<Map<String, List<String>>> examples = new ReadOnlyObjectWrapper<>(Map.of());
    private final ReadOnlyObjectWrapper<Optional<SourceColumn>> selected =
            new ReadOnlyObjectWrapper<>(Optional.empty());
    private @Nullable Contents sampled;

    ColumnListModel(Document document) {
        this.document = document;
        trials = new ColumnTrials(document.engine().sources());
        sampling = document.lane(Urgency.URGENT);
        searching = document.lane(Urgency.PATIENT);
        search.addListener((property, before, after) -> list());
        document.tab().addListener((property, before, after) -> sample());
        document.source().dataset().subscribe(dataset -> {
            list();
            sample();
        });
    }

    /** Those whose name or type holds the search text. */
    ObservableList<SourceColumn> matching() {
        return matching;
    }

    /** By each column's name in the files. */
    ReadOnlyObjectProperty<Map<String, List<String>>> examples() {
        return examples.getReadOnlyProperty();
    }

    /** Whether a column with no examples is known to have no values at all. */
    ReadOnlyBooleanProperty searched() {
        return searched.getReadOnlyProperty();
    }

    ReadOnlyObjectProperty<Optional<SourceColumn>> selected() {
        return selected.getReadOnlyProperty();
    }

    String summary() {
        List<SourceColumn> all = dataset().columns();
        long hidden = all.stream().filter(SourceColumn::hidden).count();
        return (matching.size() < all.size() ? Words.number(matching.size()) + " of " : "")
                + Words.count(all.size(), "column")
                + (hidden > 0 ? ", " + Words.number(hidden) + " hidden" : "");
    }

    void select(SourceColumn column) {
        selected.set(Optional.of(column));
    }

    private void list() {
        String wanted = search.get().strip().toLowerCase(Locale.ROOT);
        Optional<String> before = selected.get().map(SourceColumn::original);
        matching.setAll(dataset().columns().stream()
                .filter(column -> (column.column().name() + "\n" + column.original() + "\n"
                                + column.column().typeLabel())
                        .toLowerCase(Locale.ROOT)
                        .contains(wanted))
                .toList());
        matching.stream()
                .filter(column -> before.equals(Optional.of(column.original())))
                .findFirst()
                .or(() -> matching.stream().findFirst())
                .ifPresentOrElse(this::select, () -> selected.set(Optional.empty()));
    }

    private void sample() {
        Dataset dataset = dataset();
        Contents contents = dataset.parts().contents();
        boolean known = contents.equals(sampled)
                && dataset.columns().stream().map(SourceColumn::original).allMatch(examples.get()::containsKey);
        if (document.tab().get() != TabName.COLUMNS) {
            searching.abandon();
        } else if (!known) {
            searching.abandon();
            searched.set(false);
            sampling.run(
                    "Reading example values",
                    job -> trials.examples(dataset, job),
                    found -> {
                        if (dataset.checked()) {
                            searchAllRows(dataset, found);
                        }
                        examples.set(found);
                    },
                    // The rows fail for the same reason, and the window explains that.
                    failure -> examples.set(Map.of()));
        }
    }

    /** Where reading everything is slow, it is done only for columns that would otherwise show nothing. */
    private void searchAllRows(Dataset dataset, Map<String, List<String>> first) {
        int enough = document.scansAllowed().get() ? ColumnTrials.EXAMPLES : 1;
        List<SourceColumn> wanting = dataset.columns().stream()
                .filter(column ->
                        first.getOrDefault(column.original(), List.of()).size() < enough)
                .toList();
        searching.run(
                "Looking for example values",
                job -> wanting.isEmpty()
                        ? Map.<String, List<String>>of()
                        : trials.examplesFromAllRows(dataset, wanting, job),
                found -> {
                    Map<String, List<String>> all = new HashMap<>(first);
                    found.forEach((name, more) -> all.merge(
                            name,
                            more,
                            (early, late) -> Stream.concat(early.stream(), late.stream())
                                    .distinct()
                                    .limit(ColumnTrials.EXAMPLES)
                                    .toList()));
                    sampled = dataset.parts().contents();
                    searched.set(true);
                    examples.set(all);
                },
                failure -> {});
    }

    private Dataset dataset() {
        return document.source().dataset().get();
    }
}

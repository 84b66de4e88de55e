package wigeon.ui.convert;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import wigeon.engine.convert.Consent;
import wigeon.engine.convert.Conversion;
import wigeon.engine.convert.Destination;
import wigeon.engine.convert.Layout;
import wigeon.engine.format.OutputFormat;
import wigeon.engine.plan.Plan;
import wigeon.engine.problem.Problem;
import wigeon.engine.project.Project;
import wigeon.engine.remote.LocalNames;
import wigeon.engine.words.Words;
import wigeon.ui.document.Document;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;
import wigeon.ui.kit.Dialogs;

/** The choices in the Export window, which saves the result of the steps as one file. */
final class ExportModel {
    private static final long SPREADSHEET_ROWS = 1_000_000;

    final ObjectProperty<OutputFormat> format;
    final StringProperty table;
    final WritingModel writing;

    private final Document document;
    private final Dialogs dialogs;
    private final Lane lane;

    ExportModel(Document document, Dialogs dialogs) {
        this.document = document;
        this.dialogs = dialogs;
        lane = document.lane(Urgency.URGENT);
        writing = new WritingModel(document, dialogs);
        table = new SimpleStringProperty(stem().replaceAll("[^\\p{L}\\p{N}]+", "_"));
        // Most results are bound for a spreadsheet, where only Excel's own format keeps text as text.
        boolean small = rows().filter(count -> count <= SPREADSHEET_ROWS).isPresent();
        format = new SimpleObjectProperty<>((small ? Stream.of("xlsx", "csv") : Stream.of("parquet"))
                .flatMap(ending ->
                        formats().stream().filter(known -> known.extensions().contains(ending)))
                .findFirst()
                .orElseThrow());
        format.subscribe(writing::forget);
    }

    List<OutputFormat> formats() {
        return document.engine().converter().formats();
    }

    /** "The result of your steps: 36 rows × 3 columns". */
    String summary() {
        Plan plan = document.plan().get();
        return (plan.isAllTheData() ? "All the data: " : "The result of your steps: ")
                + rows().map(count -> Words.roughCount(count, "row") + " × ").orElse("")
                + Words.count(plan.after(plan.steps().size()).schema().size(), "column");
    }

    /** Why the result cannot be exported yet. */
    Optional<Problem> obstacle() {
        try {
            document.plan().get().finished();
            return Optional.empty();
        } catch (Problem unfinished) {
            return Optional.of(unfinished);
        }
    }

    void export() {
        Path source = document.project().get().source().paths().get(0);
        String name = stem() + "." + format.get().extensions().get(0);
        lane.run(
                "Finding a place to save",
                job -> Destination.folderNear(source),
                folder -> dialogs.chooseFileToSave("Export result", folder.resolve(name))
                        .ifPresent(this::exportTo),
                dialogs::show);
    }

    private void exportTo(Path chosen) {
        // The ending that the user typed wins over the format they had picked.
        Optional<OutputFormat> named = document.engine().converter().formatOf(chosen);
        named.ifPresent(format::set);
        Layout layout = Layout.of(format.get());
        Path file = named.isPresent() ? chosen : chosen.resolveSibling(chosen.getFileName() + "." + layout.ending());
        Conversion conversion = Conversion.of(document.project().get(), layout, file);
        if (layout.format().holdsTables()) {
            writing.start(
                    table.get().isBlank()
                            ? conversion
                            : conversion.named(table.get().strip()));
        } else {
            // The system's dialog has asked about replacing the name it returned, but not one with an ending added.
            writing.start(named.isPresent() ? conversion.allowing(Consent.REPLACE) : conversion);
        }
    }

    private Optional<Long> rows() {
        return Optional.ofNullable(
                document.rowCounts().known().get(document.plan().get().steps().size()));
    }

    private String stem() {
        Project project = document.project().get();
        return (project.tables().size() > 1
                        ? LocalNames.safe(project.current())
                        : Conversion.stem(project.source().paths().get(0)))
                + "-result";
    }
}

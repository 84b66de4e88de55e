package wigeon.ui.files;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.binding.StringBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import wigeon.engine.compare.Race;
import wigeon.engine.duckdb.Cost;
import wigeon.engine.inspect.FileNode;
import wigeon.engine.inspect.ParquetLayout;
import wigeon.engine.plan.Plan;
import wigeon.engine.result.Result;
import wigeon.engine.source.DataFile;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.words.Words;
import wigeon.ui.document.Document;
import wigeon.ui.document.DocumentState;
import wigeon.ui.document.TabName;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;

/** The dataset's files, which of them the last query read, and the inside of the chosen one. */
final class FilesModel {
    final ObjectProperty<Optional<FileNode>> tree = new SimpleObjectProperty<>(Optional.empty());
    final ObjectProperty<Optional<ParquetLayout>> layout = new SimpleObjectProperty<>(Optional.empty());
    /** What to say where the inside of a file would be. */
    final StringProperty instead = new SimpleStringProperty("");

    /** The path of the file that {@link #layout} is of, within the data. */
    final StringProperty chosen = new SimpleStringProperty("");

    /** How many of the files the selected step needed. */
    final StringBinding summary;

    /** Whether it takes {@link #measure} to know which files the steps need. */
    final BooleanBinding canMeasure;

    private final ObjectProperty<Optional<Cost>> measured = new SimpleObjectProperty<>(Optional.empty());
    private final Document document;
    private final Lane measuring;
    private final Lane listing;
    private final Lane looking;
    private List<DataFile> listed = List.of();

    FilesModel(Document document) {
        this.document = document;
        measuring = document.lane(Urgency.PATIENT);
        javafx.beans.Observable[] inputs = {
            document.state(), document.selected(), document.rowCounts().known(), measured, measuring.busy()
        };
        summary = Bindings.createStringBinding(this::summarise, inputs);
        canMeasure = Bindings.createBooleanBinding(
                () -> unmeasured().isPresent() && !measuring.busy().get(), inputs);
        document.state().map(DocumentState::currentRows).subscribe((before, after) -> {
            measuring.abandon();
            measured.set(Optional.empty());
            measureIfQuick();
        });
        document.tab().subscribe(tab -> measureIfQuick());
        listing = document.lane(Urgency.URGENT);
        looking = document.lane(Urgency.URGENT);
        document.source().dataset().subscribe(dataset -> list());
        document.tab().subscribe(tab -> list());
    }

    /** "read", "skipped" or "3 of 12 read"; nothing unless a query of the user's says so. */
    String use(FileNode node) {
        return cost().map(cost -> {
                    int read = node.filesRead(cost);
                    if (read == 0) {
                        return "skipped";
                    }
                    return read == node.files()
                            ? "read"
                            : Words.number(read) + " of " + Words.number(node.files()) + " read";
                })
                .orElse("");
    }

    boolean passedOver(FileNode node) {
        return cost().filter(cost -> node.filesRead(cost) == 0).isPresent();
    }

    private String summarise() {
        List<DataFile> files = document.source().dataset().get().files();
        if (files.size() < 2) {
            return "";
        }
        if (readsFastCopy()) {
            return "A fast copy answers your steps, so none of these files is opened.";
        }
        if (result().isEmpty()) {
            return "A filter on a column that comes from the folders’ names skips whole files.";
        }
        if (cost().isEmpty()) {
            return measuring.busy().get()
                    ? "Finding out which files your steps need…"
                    : "The rows on show do not tell which files your steps need.";
        }
        long read = files.stream()
                .filter(file -> cost().orElseThrow().read(file.path()))
                .count();
        String share = Words.number(read) + " of " + Words.count(files.size(), "file");
        return "Your steps read " + share + (read < files.size() ? " and skipped the rest." : ".");
    }

    private Optional<Result> result() {
        return document.state()
                .get()
                .currentRows()
                .filter(result -> document.selected().get() > 0);
    }

    /** Only a whole answer tells: the files that its first rows did not reach would pass for skipped. */
    private Optional<Cost> cost() {
        return result().filter(result -> !readsFastCopy())
                .flatMap(result -> measured.get().or(result::wholeCost));
    }

    private boolean readsFastCopy() {
        return document.source().dataset().get().hasFastCopy();
    }

    private Optional<Result> unmeasured() {
        return result().filter(result -> cost().isEmpty()
                && !readsFastCopy()
                && document.source().dataset().get().files().size() > 1);
    }

    private void measureIfQuick() {
        if (document.tab().get() != TabName.FILES) {
            measuring.abandon();
        } else if (document.scansAllowed().get() && unmeasured().isPresent()) {
            measure();
        }
    }

    /** Runs the steps over all the rows. */
    void measure() {
        Plan plan = document.plan().get();
        int steps = document.selected().get();
        measuring.run(
                "Finding the files that your steps need",
                job -> Race.on(document.engine()).measure(plan, steps, job),
                cost -> measured.set(Optional.of(cost)),
                failure -> failure.unlessCancelled().ifPresent(problem -> instead.set(problem.getMessage())));
    }

    void choose(FileNode node) {
        looking.abandon();
        layout.set(Optional.empty());
        Dataset dataset = document.source().dataset().get();
        if (!dataset.isParquet()) {
            instead.set(
                    "A Parquet file stores each column by itself, so a question reads only the columns it needs. Convert this "
                            + dataset.format() + " data to Parquet and open the result to see its inside here.");
        } else if (node.isFolder()) {
            instead.set("Open a folder and click a file to see how its columns are stored.");
        } else {
            instead.set("");
            Path root = tree.get()
                    .filter(FileNode::isFolder)
                    .map(FileNode::place)
                    .orElse(node.place().resolveSibling(""));
            chosen.set(
                    node.place().startsWith(root)
                            ? root.relativize(node.place()).toString()
                            : node.name());
            looking.run(
                    "Looking inside " + node.name(),
                    job -> ParquetLayout.read(document.engine().database(), node.path(), job),
                    read -> layout.set(Optional.of(read)),
                    problem -> instead.set(problem.getMessage()));
        }
    }

    private void list() {
        List<DataFile> files = document.source().dataset().get().files();
        if (document.source().dataset().get().remote().isPresent()) {
            listing.abandon();
            listed = List.of();
            tree.set(Optional.empty());
            layout.set(Optional.empty());
            instead.set("This table is on a server, so it has no files on this computer.");
        } else if (document.tab().get() == TabName.FILES && !files.equals(listed)) {
            listing.run(
                    "Listing files",
                    job -> FileNode.of(files),
                    root -> {
                        listed = files;
                        tree.set(Optional.of(root));
                        choose(root);
                    },
                    problem -> instead.set(problem.getMessage()));
        }
    }
}

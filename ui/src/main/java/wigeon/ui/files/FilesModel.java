package wigeon.ui.files;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.StringBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import wigeon.engine.duckdb.Cost;
import wigeon.engine.inspect.FileNode;
import wigeon.engine.inspect.ParquetLayout;
import wigeon.engine.result.Result;
import wigeon.engine.source.DataFile;
import wigeon.engine.source.Dataset;
import wigeon.engine.words.Words;
import wigeon.ui.document.Document;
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

    private final Document document;
    private final Lane listing;
    private final Lane looking;
    private List<DataFile> listed = List.of();

    FilesModel(Document document) {
        this.document = document;
        summary = Bindings.createStringBinding(
                this::summarise,
                document.state(),
                document.selected(),
                document.rowCounts().known());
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
        if (cost().isEmpty()) {
            return result().map(
                            result -> result.cost().bytesByFile().isEmpty()
                                    ? "This answer came from rows that were already read, so no file was opened."
                                    : "Only the first rows have been read. Add a Summarise step to see which files the whole answer needs.")
                    .orElse("A filter on a column that comes from the folders’ names skips whole files.");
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

    private Optional<Cost> cost() {
        return result().flatMap(Result::wholeCost)
                .filter(cost -> !cost.bytesByFile().isEmpty());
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
        if (document.tab().get() == TabName.FILES && !files.equals(listed)) {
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

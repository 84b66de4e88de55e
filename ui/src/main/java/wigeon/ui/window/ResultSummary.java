package wigeon.ui.window;

import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.binding.StringBinding;
import wigeon.engine.duckdb.Cost;
import wigeon.engine.result.Origin;
import wigeon.engine.result.Result;
import wigeon.engine.source.DataFile;
import wigeon.engine.words.Words;
import wigeon.ui.document.Document;

/** The status bar's words about the rows on show. */
final class ResultSummary {
    private final Document document;
    private final StringBinding size;
    private final StringBinding cost;
    private final BooleanBinding canCount;

    ResultSummary(Document document) {
        this.document = document;
        javafx.beans.Observable[] inputs = {
            document.state(), document.rowCounts().known(), document.rowCounts().counting(), document.selected()
        };
        size = Bindings.createStringBinding(() -> current().map(this::size).orElse(""), inputs);
        cost = Bindings.createStringBinding(() -> current().map(this::cost).orElse(""), inputs);
        canCount = Bindings.createBooleanBinding(
                () -> current().isPresent()
                        && rows().isEmpty()
                        && !document.rowCounts().counting().get()
                        && !document.source().checking().get(),
                inputs);
    }

    StringBinding size() {
        return size;
    }

    StringBinding cost() {
        return cost;
    }

    BooleanBinding canCount() {
        return canCount;
    }

    private Optional<Result> current() {
        return document.state().get().currentRows();
    }

    private Optional<Long> rows() {
        return Optional.ofNullable(
                document.rowCounts().known().get(document.selected().get()));
    }

    private String size(Result result) {
        return rows().map(rows -> Words.count(rows, "row") + " × ").orElse("")
                + Words.count(result.schema().size(), "column");
    }

    /** The files behind the first rows are not counted: a class would take the rest for skipped. */
    private String cost(Result result) {
        List<DataFile> files = document.plan().get().dataset().files();
        String copy = result.origin() == Origin.FAST_COPY ? " · from a fast copy" : "";
        if (result.wholeCost().isEmpty()) {
            return (result.origin() == Origin.STORED_ROWS ? "" : "first rows in ")
                    + Words.time(result.cost().time())
                    + copy;
        }
        Cost whole = result.wholeCost().get();
        long read = files.stream().filter(file -> whole.read(file.path())).count();
        return Words.time(whole.time())
                + (read == 0 || files.size() == 1
                        ? copy
                        : " · read " + Words.number(read) + " of " + Words.count(files.size(), "file"));
    }
}

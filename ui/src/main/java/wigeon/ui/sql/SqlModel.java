package wigeon.ui.sql;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.ObjectBinding;
import javafx.beans.binding.StringBinding;
import wigeon.engine.pipeline.Plan;
import wigeon.engine.pipeline.Status;
import wigeon.engine.words.Words;
import wigeon.ui.document.Document;

/** The SQL that gives the rows after the selected step, if they can be worked out. */
final class SqlModel {
    /** Empty while a step is broken: the SQL of the steps before it would pass for the answer. */
    final ObjectBinding<Optional<String>> sql;

    final StringBinding about;

    private final Document document;

    SqlModel(Document document) {
        this.document = document;
        javafx.beans.Observable[] inputs = {document.plan(), document.selected(), document.planProblem()};
        sql = Bindings.createObjectBinding(this::sql, inputs);
        about = Bindings.createStringBinding(this::about, inputs);
    }

    private Optional<String> sql() {
        Plan plan = document.plan().get();
        int steps = document.selected().get();
        return document.planProblem().get().or(() -> plan.obstacle(steps)).isPresent()
                ? Optional.empty()
                : Optional.of(plan.after(steps).sql() + ";");
    }

    private String about() {
        if (sql().isEmpty()) {
            return "There is no SQL until every step up to the selected one can run.";
        }
        Plan plan = document.plan().get();
        List<String> unfinished = IntStream.rangeClosed(
                        1, Math.min(document.selected().get(), plan.steps().size()))
                .filter(number -> plan.status(number) instanceof Status.Incomplete)
                .mapToObj(number -> "step " + number)
                .toList();
        return unfinished.isEmpty()
                ? "This is what Wigeon asks DuckDB. Paste it into DuckDB to get the same rows."
                : "Unfinished, and so left out of this SQL: " + Words.list(unfinished) + ".";
    }
}

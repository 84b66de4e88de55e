package wigeon.ui.sql;

import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.ObjectBinding;
import javafx.beans.binding.StringBinding;
import wigeon.engine.plan.Plan;
import wigeon.engine.render.sql.SqlRenderer;
import wigeon.ui.document.Document;
import wigeon.ui.document.Phase;

/** The SQL that gives the rows after the selected step, if they can be worked out. */
final class SqlModel {
    /** Empty while a step is broken: the SQL of the steps before it would pass for the answer. */
    final ObjectBinding<Optional<String>> sql;

    final StringBinding about;

    private final Document document;

    SqlModel(Document document) {
        this.document = document;
        javafx.beans.Observable[] inputs = {document.state(), document.selected()};
        sql = Bindings.createObjectBinding(this::sql, inputs);
        about = Bindings.createStringBinding(this::about, inputs);
    }

    private Optional<String> sql() {
        Plan plan = document.plan().get();
        int steps = document.selected().get();
        return document.state().get().phase() instanceof Phase.Unplanned
                        || plan.obstacle(steps).isPresent()
                ? Optional.empty()
                : Optional.of(SqlRenderer.render(plan.after(steps)).sql() + ";");
    }

    private String about() {
        return sql().isEmpty()
                ? "There is no SQL until every step up to the selected one can run."
                : "This is what Wigeon asks DuckDB. Paste it into DuckDB to get the same rows.";
    }
}

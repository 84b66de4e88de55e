package wigeon.ui.sql;

import atlantafx.base.theme.Styles;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.StringBinding;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.layout.VBox;
import wigeon.ui.document.Document;
import wigeon.ui.kit.Controls;

/** The SQL behind the selected step, to read and to copy. */
public final class SqlTab extends VBox {

    public SqlTab(Document document) {
        StringBinding sql = Bindings.createStringBinding(
                () -> document.plan().get().after(document.selected().get()).sql() + ";",
                document.plan(),
                document.selected());
        TextArea text = Controls.growing(Controls.styled(new TextArea(), "code"));
        text.setId("sql-text");
        text.setEditable(false);
        text.setAccessibleText("The SQL for your steps");
        text.textProperty().bind(sql);
        Label about = Controls.growing(Controls.paragraph(
                "This is what Wigeon asks DuckDB. Paste it into DuckDB to get the same rows.", Styles.TEXT_MUTED));
        getChildren().addAll(Controls.row(about, Controls.button("Copy SQL", () -> Controls.copy(sql.get()))), text);
        setStyle("-fx-padding: 0.9em; -fx-spacing: 0.7em;");
    }
}

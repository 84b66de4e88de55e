package wigeon.ui.table;

import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.StackPane;
import wigeon.ui.document.Document;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Shell;

/** The rows after the selected step. */
public final class TableTab extends StackPane {
    public TableTab(Document document, Shell shell) {
        Label rows = Controls.label("", "code");
        rows.textProperty()
                .bind(document.preview()
                        .result()
                        .map(result -> result.stream()
                                .flatMap(shown -> shown.firstRows().stream())
                                .limit(30)
                                .map(row -> row.cells().toString())
                                .collect(Collectors.joining("\n"))));
        getChildren().add(rows);
    }

    /** The table's part of the Edit menu. */
    public List<MenuItem> menuItems() {
        return List.of();
    }
}

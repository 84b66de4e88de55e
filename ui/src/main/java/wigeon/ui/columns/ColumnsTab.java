package wigeon.ui.columns;

import javafx.scene.layout.StackPane;
import wigeon.ui.document.Document;
import wigeon.ui.kit.Shell;

/** The schema editor. */
public final class ColumnsTab extends StackPane {
    public ColumnsTab(Document document, Shell shell) {}
}

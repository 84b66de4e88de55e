package wigeon.ui.connect;

import javafx.scene.layout.VBox;
import wigeon.ui.document.Document;
import wigeon.ui.kit.Shell;

/** A line above the tabs' content for choosing a sheet or table, or refreshing fetched data. */
public final class SourceBar extends VBox {
    public SourceBar(Document document, Shell shell) {}
}

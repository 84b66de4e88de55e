package wigeon.ui.columns;

import javafx.scene.layout.VBox;
import wigeon.ui.document.Document;
import wigeon.ui.kit.Shell;

/** What was set aside or needs deciding, in lines above the tabs' content. */
public final class ReadingNotices extends VBox {
    public ReadingNotices(Document document, Shell shell) {}
}

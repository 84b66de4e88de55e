package wigeon.ui.files;

import javafx.scene.layout.StackPane;
import wigeon.ui.document.Document;

/** The folder tree beside the details of one file. */
public final class FilesTab extends StackPane {
    public FilesTab(Document document) {}
}

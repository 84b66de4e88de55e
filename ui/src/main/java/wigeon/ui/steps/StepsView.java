package wigeon.ui.steps;

import java.util.List;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.VBox;
import wigeon.ui.document.Document;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Shell;

/** The source's card and the steps' cards. */
public final class StepsView extends VBox {
    public StepsView(Document document, Shell shell) {
        getChildren().add(Controls.label(document.project().get().source().name(), "strong"));
    }

    /** The Steps menu. */
    public List<MenuItem> menuItems() {
        return List.of();
    }
}

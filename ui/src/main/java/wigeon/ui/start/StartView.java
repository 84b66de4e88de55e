package wigeon.ui.start;

import javafx.scene.layout.StackPane;
import wigeon.ui.kit.Controls;

/** A drop target, recent files and examples. */
public final class StartView extends StackPane {
    public StartView(Runnable chooseFiles) {
        getChildren().add(Controls.button("Open file…", chooseFiles));
    }
}

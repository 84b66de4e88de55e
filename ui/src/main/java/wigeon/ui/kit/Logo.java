package wigeon.ui.kit;

import javafx.scene.image.Image;
import javafx.scene.image.ImageView;

/** Wigeon's icon. */
public final class Logo {
    private Logo() {}

    public static Image image() {
        return new Image(Theme.resource(Logo.class, "wigeon.png").toExternalForm());
    }

    public static ImageView view(double size) {
        ImageView view = new ImageView(
                new Image(Theme.resource(Logo.class, "wigeon.png").toExternalForm(), size * 2, size * 2, true, true));
        view.setFitWidth(size);
        view.setFitHeight(size);
        return view;
    }
}

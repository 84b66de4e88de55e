package wigeon.ui.kit;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import atlantafx.base.theme.Styles;
import java.net.URL;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.text.Font;

/** Light or dark, and the size of text, for all windows. Style sheets give sizes in em so that they follow it. */
public final class Theme {
    public static final String FONT = "Inter";
    public static final double USUAL_TEXT_SIZE = 13;
    public static final int SMALLEST_TEXT_SIZE = 11;
    public static final int LARGEST_TEXT_SIZE = 24;

    private final BooleanProperty dark = new SimpleBooleanProperty();
    private final DoubleProperty textSize = new SimpleDoubleProperty(USUAL_TEXT_SIZE);

    public Theme() {
        for (URL file : fontFiles()) {
            Font.loadFont(file.toExternalForm(), USUAL_TEXT_SIZE);
        }
        dark.subscribe(isDark -> Application.setUserAgentStylesheet(
                (isDark ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet()));
    }

    /** The regular, bold and italic files of {@link #FONT}. */
    public static List<URL> fontFiles() {
        return Stream.of("Regular", "Bold", "Italic")
                .map(style -> resource(Theme.class, "fonts/Inter-" + style + ".otf"))
                .toList();
    }

    /** Gives a view the style sheet of that name in its own package. */
    public static void style(Parent view, String file) {
        view.getStylesheets().add(resource(view.getClass(), file).toExternalForm());
    }

    /** Gives a pop-up's content the size of text of the window that {@code owner} is in. */
    static void sizeLike(Node owner, Node content) {
        content.setStyle(owner.getScene().getRoot().getStyle());
    }

    static URL resource(Class<?> neighbour, String name) {
        return Objects.requireNonNull(neighbour.getResource(name), name);
    }

    public BooleanProperty dark() {
        return dark;
    }

    /** In pixels. */
    public DoubleProperty textSize() {
        return textSize;
    }

    public void apply(Scene scene) {
        scene.getStylesheets().add(resource(Theme.class, "wigeon.css").toExternalForm());
        if (!Platform.isSupported(ConditionalFeature.TRANSPARENT_WINDOW)) {
            scene.getStylesheets()
                    .add(resource(Theme.class, "opaque-popups.css").toExternalForm());
        }
        scene.getRoot().styleProperty().bind(textSize.map(size -> "-fx-font-size: " + size + "px;"));
        // The icon font takes no sizes in em. Listening to the root, not the theme, lets a closed window go.
        scene.getRoot().styleProperty().subscribe(style -> {
            scene.getStylesheets().removeIf(sheet -> sheet.startsWith("data:"));
            scene.getStylesheets()
                    .add(Styles.toDataURI(".ikonli-font-icon { -fx-icon-size: " + (textSize.intValue() + 1) + "px; }"));
        });
    }
}

package wigeon.ui.window;

import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.util.Subscription;
import wigeon.ui.preferences.Preferences;

/** Sizes and places windows so that they always fit the screen. */
final class WindowPlacement {
    private static final double TITLE_BAR = 28;
    private static final double CASCADE = 36;
    private static final int MOST_CASCADED = 8;

    private WindowPlacement() {}

    static void remember(Stage stage, ObjectProperty<Preferences.WindowSize> remembered, DoubleProperty em) {
        List<Rectangle2D> others = Window.getWindows().stream()
                .filter(window -> window instanceof Stage other && other.getOwner() == null && !other.isIconified())
                .map(WindowPlacement::bounds)
                .toList();
        Rectangle2D screen =
                others.isEmpty() ? Screen.getPrimary().getVisualBounds() : screenOf(others.get(others.size() - 1));
        Preferences.WindowSize size = remembered.get();
        Rectangle2D usual = centred(screen, screen, size.width(), size.height());
        Rectangle2D first = clearOf(others, usual, screen);
        place(stage, first);
        stage.setMaximized(size.maximised() && others.isEmpty());
        Subscription least = em.subscribe(text -> {
            stage.setMinWidth(Math.min(Math.max(860, 55 * text.doubleValue()), screen.getWidth() - 2 * CASCADE));
            stage.setMinHeight(Math.min(Math.max(520, 29 * text.doubleValue()), screen.getHeight() - 2 * CASCADE));
            if (stage.getWidth() < stage.getMinWidth() || stage.getHeight() < stage.getMinHeight()) {
                place(
                        stage,
                        centred(
                                bounds(stage),
                                screenOf(bounds(stage)),
                                Math.max(stage.getWidth(), stage.getMinWidth()),
                                Math.max(stage.getHeight(), stage.getMinHeight())));
            }
        });
        stage.setOnHiding(event -> {
            least.unsubscribe();
            // A window that was made smaller to clear another says nothing of the size that the user likes.
            boolean asPlaced = !others.isEmpty() && stage.getWidth() == first.getWidth();
            if (stage.isMaximized()) {
                remembered.set(new Preferences.WindowSize(size.width(), size.height(), true));
            } else if (!asPlaced) {
                remembered.set(new Preferences.WindowSize(stage.getWidth(), stage.getHeight(), false));
            }
        });
    }

    /** Moves a window down and to the right until it leaves the others' title bars in view, shrinking it to fit. */
    static Rectangle2D clearOf(List<Rectangle2D> others, Rectangle2D wanted, Rectangle2D screen) {
        double shift = IntStream.range(0, MOST_CASCADED)
                .mapToDouble(steps -> steps * CASCADE)
                .filter(by -> others.stream()
                        .allMatch(other -> Math.abs(other.getMinY() - wanted.getMinY() - by) >= TITLE_BAR))
                .findFirst()
                .orElse(CASCADE / 2);
        double x = wanted.getMinX() + shift;
        double y = wanted.getMinY() + shift;
        return new Rectangle2D(
                x,
                y,
                Math.min(wanted.getWidth(), screen.getMaxX() - x),
                Math.min(wanted.getHeight(), screen.getMaxY() - y));
    }

    static void over(Stage owner, Stage popup, double width, double height) {
        place(popup, centred(bounds(owner), screenOf(bounds(owner)), width, height + TITLE_BAR));
    }

    private static Rectangle2D centred(Rectangle2D on, Rectangle2D screen, double wantedWidth, double wantedHeight) {
        double width = Math.min(wantedWidth, screen.getWidth());
        double height = Math.min(wantedHeight, screen.getHeight());
        double x = on.getMinX() + (on.getWidth() - width) / 2;
        double y = on.getMinY() + (on.getHeight() - height) / 2;
        return new Rectangle2D(
                Math.max(screen.getMinX(), Math.min(x, screen.getMaxX() - width)),
                Math.max(screen.getMinY(), Math.min(y, screen.getMaxY() - height)),
                width,
                height);
    }

    private static Rectangle2D bounds(Window window) {
        return new Rectangle2D(window.getX(), window.getY(), window.getWidth(), window.getHeight());
    }

    private static Rectangle2D screenOf(Rectangle2D area) {
        return Screen.getScreensForRectangle(area).stream()
                .findFirst()
                .orElse(Screen.getPrimary())
                .getVisualBounds();
    }

    private static void place(Stage stage, Rectangle2D area) {
        stage.setX(area.getMinX());
        stage.setY(area.getMinY());
        stage.setWidth(area.getWidth());
        stage.setHeight(area.getHeight());
    }
}

package wigeon.ui.window;

import javafx.beans.property.ObjectProperty;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import wigeon.ui.preferences.Preferences;

/** Sizes and places windows so that they always fit the screen. */
final class WindowPlacement {
    private static final double TITLE_BAR = 28;

    private WindowPlacement() {}

    static void remember(Stage stage, ObjectProperty<Preferences.WindowSize> remembered) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        Preferences.WindowSize size = remembered.get();
        stage.setMinWidth(Math.min(860, screen.getWidth()));
        stage.setMinHeight(Math.min(520, screen.getHeight()));
        place(stage, screen, screen, size.width(), size.height());
        stage.setMaximized(size.maximised());
        stage.setOnHiding(event -> remembered.set(
                stage.isMaximized()
                        ? new Preferences.WindowSize(size.width(), size.height(), true)
                        : new Preferences.WindowSize(stage.getWidth(), stage.getHeight(), false)));
    }

    static void over(Stage owner, Stage popup, double width, double height) {
        Rectangle2D area = new Rectangle2D(owner.getX(), owner.getY(), owner.getWidth(), owner.getHeight());
        Screen screen = Screen.getScreensForRectangle(area).stream().findFirst().orElse(Screen.getPrimary());
        place(popup, area, screen.getVisualBounds(), width, height + TITLE_BAR);
    }

    private static void place(Stage stage, Rectangle2D centredOn, Rectangle2D screen, double width, double height) {
        stage.setWidth(Math.min(width, screen.getWidth()));
        stage.setHeight(Math.min(height, screen.getHeight()));
        double x = centredOn.getMinX() + (centredOn.getWidth() - stage.getWidth()) / 2;
        double y = centredOn.getMinY() + (centredOn.getHeight() - stage.getHeight()) / 2;
        stage.setX(Math.max(screen.getMinX(), Math.min(x, screen.getMaxX() - stage.getWidth())));
        stage.setY(Math.max(screen.getMinY(), Math.min(y, screen.getMaxY() - stage.getHeight())));
    }
}

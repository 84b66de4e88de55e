package wigeon.app;

import com.sun.glass.ui.Application;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.application.Platform;

/** A Mac passes opened files as events rather than arguments, and JavaFX has no public way to hear them. */
final class FinderEvents extends Application.EventHandler {
    private final Application.EventHandler usual;
    private final Consumer<List<Path>> open;

    private FinderEvents(Application.EventHandler usual, Consumer<List<Path>> open) {
        this.usual = usual;
        this.open = open;
    }

    static void listen(Consumer<List<Path>> open) {
        if (System.getProperty("os.name").startsWith("Mac")) {
            Application glass = Application.GetApplication();
            glass.setEventHandler(new FinderEvents(glass.getEventHandler(), open));
        }
    }

    @Override
    public void handleOpenFilesAction(Application application, long time, String[] files) {
        // Started from a terminal, Java's own arguments arrive here too.
        List<Path> paths = Arrays.stream(files)
                .map(Path::of)
                .filter(path -> path.isAbsolute() && !path.toString().endsWith(".jar"))
                .toList();
        if (!paths.isEmpty()) {
            Platform.runLater(() -> open.accept(paths));
        }
    }

    @Override
    public void handleQuitAction(Application application, long time) {
        usual.handleQuitAction(application, time);
    }

    @Override
    public void handlePreferencesChanged(Map<String, Object> preferences) {
        usual.handlePreferencesChanged(preferences);
    }
}

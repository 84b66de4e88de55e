package wigeon.app;

import com.sun.glass.ui.Application;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import javafx.application.Platform;
import wigeon.engine.os.OperatingSystem;

/** A Mac passes opened files as events rather than arguments, and JavaFX has no public way to hear them. */
final class FinderEvents extends Application.EventHandler {
    private final Application.EventHandler usual;
    private final Set<Path> arguments;
    private final Consumer<List<Path>> open;

    private FinderEvents(Application.EventHandler usual, Set<Path> arguments, Consumer<List<Path>> open) {
        this.arguments = arguments;
        this.usual = usual;
        this.open = open;
    }

    /** {@code arguments} have been opened already. */
    static void listen(List<Path> arguments, Consumer<List<Path>> open) {
        if (OperatingSystem.current().opensFilesByEvent()) {
            Application glass = Application.GetApplication();
            Set<Path> absolute = new HashSet<>(arguments.stream()
                    .map(path -> path.toAbsolutePath().normalize())
                    .toList());
            glass.setEventHandler(new FinderEvents(glass.getEventHandler(), absolute, open));
        }
    }

    @Override
    public void handleOpenFilesAction(Application application, long time, String[] files) {
        List<Path> paths = filesToOpen(files, arguments);
        if (!paths.isEmpty()) {
            Platform.runLater(() -> open.accept(paths));
        }
    }

    /** Started from a terminal, every argument arrives here once too, even Java's own. Each is struck off as it does. */
    static List<Path> filesToOpen(String[] files, Set<Path> arguments) {
        List<Path> paths = new ArrayList<>();
        for (String file : files) {
            Path path = Path.of(file);
            if (!arguments.remove(path.toAbsolutePath().normalize()) && path.isAbsolute() && !file.endsWith(".jar")) {
                paths.add(path);
            }
        }
        return paths;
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

package wigeon.app;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.Window;
import wigeon.engine.problem.Problem;
import wigeon.ui.window.MainWindow;

/** Opens the first window at once, while DuckDB starts beside it. */
public final class WigeonApplication {
    private WigeonApplication() {}

    /** Returns when the last window has closed and its work has stopped. */
    static void launch(Home home, List<Path> paths) {
        Windows.Services services = Windows.Services.start(home);
        CountDownLatch closed = new CountDownLatch(1);
        try {
            Platform.startup(() -> {
                Platform.setImplicitExit(false);
                Window.getWindows().subscribe(() -> {
                    if (Window.getWindows().isEmpty()) {
                        closed.countDown();
                    }
                });
                Windows windows = new Windows(services);
                MainWindow first = windows.open(new Stage(), paths);
                var unused = windows.rehearse(first).exceptionally(onlySlower -> {
                    Logger.getLogger("wigeon").log(Level.FINE, "The rehearsal stopped", onlySlower);
                    return null;
                });
                FinderEvents.listen(paths, files -> {
                    if (first.isEmpty()) {
                        first.open(files);
                    } else {
                        windows.openWindow(files);
                    }
                });
            });
            closed.await();
        } catch (UnsupportedOperationException noDisplay) {
            throw new Problem(
                    "Wigeon could not open its window, because there is no desktop here. “wigeon --help” lists the commands that work without one.",
                    noDisplay);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        } finally {
            services.close();
        }
    }
}

package wigeon.ui.connect;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.control.MenuItem;
import wigeon.engine.Engine;
import wigeon.engine.disk.Places;
import wigeon.ui.job.Jobs;
import wigeon.ui.job.Urgency;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Shell;

/** The commands that fetch data from elsewhere. */
public final class ConnectMenu {
    private ConnectMenu() {}

    /** {@code engine} may wait for DuckDB to start, so it is called only from background work. */
    public static List<MenuItem> items(Supplier<Engine> engine, Jobs jobs, Shell shell) {
        return List.of(
                Controls.item(
                        "PostgreSQL…",
                        () -> withDownloads(
                                jobs,
                                shell,
                                downloads -> PostgresWindow.show(
                                        new PostgresModel(engine, jobs, shell.dialogs(), downloads, System.getenv()),
                                        shell))),
                Controls.item(
                        "Web or S3 address…",
                        () -> withDownloads(
                                jobs,
                                shell,
                                downloads -> DownloadWindow.show(
                                        new DownloadModel(jobs, downloads, System.getenv()), shell))));
    }

    private static void withDownloads(Jobs jobs, Shell shell, Consumer<Path> show) {
        jobs.lane(Urgency.URGENT)
                .run(
                        "Finding a place to save",
                        job -> Places.documents().resolve("Wigeon downloads"),
                        show,
                        shell.dialogs()::show);
    }
}

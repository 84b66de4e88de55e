package wigeon.ui.connect;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.MenuItem;
import wigeon.engine.Engine;
import wigeon.engine.disk.Places;
import wigeon.engine.project.TableEdits;
import wigeon.engine.remote.server.Login;
import wigeon.engine.remote.server.ServerKind;
import wigeon.engine.source.SourceSpec;
import wigeon.ui.document.Document;
import wigeon.ui.job.Jobs;
import wigeon.ui.job.Urgency;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Shell;

/** The commands that reach data that is elsewhere. */
public final class ConnectMenu {
    private ConnectMenu() {}

    /** {@code engine} may wait for DuckDB to start, so it is called only from background work. */
    public static List<MenuItem> items(Supplier<Engine> engine, Jobs jobs, Shell shell) {
        Stream<MenuItem> servers = Stream.of(ServerKind.values())
                .map(kind ->
                        Controls.item(kind.label() + "…", () -> chooseTable(kind, engine, jobs, shell, shell::open)));
        MenuItem download = Controls.item(
                "Web or S3 address…",
                () -> withDownloads(
                        jobs,
                        shell,
                        downloads -> DownloadWindow.show(new DownloadModel(jobs, downloads, System.getenv()), shell)));
        return Stream.concat(servers, Stream.of(download)).toList();
    }

    /** Has the user sign in to a server and choose a table on it, or a copy of one. */
    public static void chooseTable(
            ServerKind kind, Supplier<Engine> engine, Jobs jobs, Shell shell, Consumer<SourceSpec> chosen) {
        withDownloads(
                jobs,
                shell,
                downloads -> ServerWindow.show(
                        new ServerModel(kind, engine, jobs, shell.dialogs(), downloads, System.getenv()),
                        shell,
                        chosen));
    }

    /** Shows a server's tables, to add one to the open project. */
    static void addTable(Login login, Document document, Shell shell) {
        withDownloads(document.jobs(), shell, downloads -> {
            ServerModel model = new ServerModel(
                    login.server().kind(),
                    document::engine,
                    document.jobs(),
                    shell.dialogs(),
                    downloads,
                    System.getenv());
            ServerWindow.show(model, shell, data -> document.edit(project -> TableEdits.add(project, data)));
            model.browse(login);
        });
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

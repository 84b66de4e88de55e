package wigeon.ui.window;

import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import wigeon.engine.remote.server.ServerKind;
import wigeon.engine.source.SourceSpec;
import wigeon.ui.document.Document;
import wigeon.ui.job.Jobs;
import wigeon.ui.kit.Shell;

/** How the window gets its contents. */
public interface Features {
    Node startScreen(WindowModel model, Shell shell);

    Workbench workbench(Document document, Shell shell);

    /** Ways to get data other than from a file, for the File and Open menus. */
    List<MenuItem> otherSources(Jobs jobs, Shell shell);

    /** Has the user sign in to a server and choose a table on it, or a copy of one. */
    void chooseOnServer(ServerKind kind, Jobs jobs, Shell shell, Consumer<SourceSpec> chosen);

    void showSettings(Jobs jobs, Shell shell);

    void showPracticeData(Jobs jobs, Shell shell);
}

package wigeon.ui.connect;

import java.util.List;
import java.util.function.Supplier;
import javafx.scene.control.MenuItem;
import wigeon.engine.Engine;
import wigeon.ui.job.Jobs;
import wigeon.ui.kit.Shell;

/** The commands that fetch data from elsewhere. */
public final class ConnectMenu {
    private ConnectMenu() {}

    /** {@code engine} may wait for DuckDB to start, so it is called only from background work. */
    public static List<MenuItem> items(Supplier<Engine> engine, Jobs jobs, Shell shell) {
        return List.of();
    }
}

package wigeon.ui.window;

import java.util.List;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import wigeon.ui.document.TabName;

/**
 * The features' views and commands for one document, which the window arranges without knowing the features.
 *
 * @param notices lines above the tabs' content; each takes no room while it has nothing to say
 * @param newTab asked for each tab once, when it is first shown
 */
public record Workbench(
        Node steps,
        List<Node> notices,
        Function<TabName, Node> newTab,
        List<MenuItem> tableMenu,
        List<MenuItem> stepsMenu,
        Runnable convert,
        Runnable export,
        Runnable compare) {}

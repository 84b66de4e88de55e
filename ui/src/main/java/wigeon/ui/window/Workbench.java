package wigeon.ui.window;

import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import wigeon.ui.document.TabName;

/**
 * The features' views and commands for one document, which the window arranges without knowing the features.
 *
 * @param notices lines above the tabs' content; each takes no room while it has nothing to say
 */
public record Workbench(
        Node steps,
        List<Node> notices,
        Map<TabName, Node> tabs,
        List<MenuItem> tableMenu,
        List<MenuItem> stepsMenu,
        Runnable convert,
        Runnable export,
        Runnable compare) {}

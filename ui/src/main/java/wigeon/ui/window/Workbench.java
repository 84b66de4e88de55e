package wigeon.ui.window;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import wigeon.ui.document.TabName;

/**
 * The features' views and commands for one document, which the window arranges without knowing the features.
 *
 * @param tableStrip goes at the top of the steps' pane
 * @param sheetChooser goes above the steps, and takes no room while there is nothing to choose
 * @param newReportCards asked once, when the report is first shown
 * @param tabTools goes at the end of the tabs
 * @param newTab  asked for each tab once, when it is first shown
 */
public record Workbench(
        Node tableStrip,
        Node steps,
        Node sheetChooser,
        Supplier<Node> newReportCards,
        Node tabTools,
        Function<TabName, Node> newTab,
        List<MenuItem> editMenu,
        List<MenuItem> tablesMenu,
        List<MenuItem> stepsMenu,
        Runnable convert,
        Runnable export,
        Runnable exportReport,
        Runnable compare) {}

package wigeon.ui.chart;

import javafx.scene.layout.StackPane;
import wigeon.ui.document.Document;
import wigeon.ui.kit.Shell;

/** A chart of the rows after the selected step. */
public final class ChartTab extends StackPane {
    public ChartTab(Document document, Shell shell) {}
}

package wigeon.ui.kit;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;

/** Controls in one line if there is room, and otherwise in several. */
public final class WrappingRow extends FlowPane {
    public WrappingRow(Node... children) {
        super(8, 5, children);
    }

    /** A plain flow pane would ask for a fixed width, whatever it holds. */
    @Override
    protected double computePrefWidth(double height) {
        List<Node> shown = getManagedChildren();
        return snappedLeftInset()
                + snappedRightInset()
                + shown.stream()
                        .mapToDouble(child -> snapSizeX(child.prefWidth(-1)))
                        .sum()
                + Math.max(0, shown.size() - 1) * snapSpaceX(getHgap());
    }
}

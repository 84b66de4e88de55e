package wigeon.ui.steps.form;

import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import wigeon.ui.kit.Controls;

/** Controls that read as a sentence: they wrap like words, and those that can grow share what is left of each line. */
public final class Line extends Pane {
    private static final double GAP = 6;

    public Line(Node... children) {
        super(children);
        setMinWidth(0);
        Controls.growing(this);
        VBox.setVgrow(this, Priority.NEVER);
    }

    /** For a line within a line. */
    Line onItsOwnRow() {
        setPrefWidth(Integer.MAX_VALUE / 2.0);
        return this;
    }

    public Line add(Node... more) {
        getChildren().addAll(more);
        return this;
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefWidth(double height) {
        return 100;
    }

    @Override
    protected double computeMinHeight(double width) {
        return computePrefHeight(width);
    }

    @Override
    protected double computePrefHeight(double width) {
        double available = width < 0 ? getWidth() : width;
        return Math.max(
                0,
                rows(available).stream()
                                .mapToDouble(row -> height(row, available) + GAP)
                                .sum()
                        - GAP);
    }

    @Override
    protected void layoutChildren() {
        double y = 0;
        for (List<Node> row : rows(getWidth())) {
            double spare = getWidth()
                    + GAP
                    - row.stream()
                            .mapToDouble(node -> width(node, getWidth()) + GAP)
                            .sum();
            long growing = row.stream().filter(Line::grows).count();
            double height = height(row, getWidth());
            double x = 0;
            for (Node node : row) {
                double width = width(node, getWidth()) + (grows(node) ? spare / growing : 0);
                double left = snapPositionX(x);
                double own = height(node, getWidth());
                node.resizeRelocate(left, snapPositionY(y + (height - own) / 2), snapPositionX(x + width) - left, own);
                x += width + GAP;
            }
            y += height + GAP;
        }
    }

    private List<List<Node>> rows(double width) {
        List<List<Node>> rows = new ArrayList<>();
        double used = Double.POSITIVE_INFINITY;
        for (Node node : getManagedChildren()) {
            if (used + width(node, width) > width) {
                rows.add(new ArrayList<>());
                used = 0;
            }
            rows.get(rows.size() - 1).add(node);
            used += width(node, width) + GAP;
        }
        return rows;
    }

    private double width(Node node, double available) {
        return Math.min(available, snapSizeX(node.prefWidth(-1)));
    }

    private double height(List<Node> row, double available) {
        return row.stream().mapToDouble(node -> height(node, available)).max().orElse(0);
    }

    /** Words that are longer than a whole line wrap. */
    private double height(Node node, double available) {
        return snapSizeY(node.prefHeight(available > 0 && node.prefWidth(-1) > available ? available : -1));
    }

    private static boolean grows(Node node) {
        return HBox.getHgrow(node) == Priority.ALWAYS;
    }
}

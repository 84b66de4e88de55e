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
        return Math.max(
                0,
                rows(width < 0 ? getWidth() : width).stream()
                                .mapToDouble(row -> height(row) + GAP)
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
            double height = height(row);
            double x = 0;
            for (Node node : row) {
                double width = width(node, getWidth()) + (grows(node) ? spare / growing : 0);
                double left = snapPositionX(x);
                double own = snapSizeY(node.prefHeight(-1));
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

    private double height(List<Node> row) {
        return row.stream()
                .mapToDouble(node -> snapSizeY(node.prefHeight(-1)))
                .max()
                .orElse(0);
    }

    private static boolean grows(Node node) {
        return HBox.getHgrow(node) == Priority.ALWAYS;
    }
}

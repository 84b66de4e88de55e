package wigeon.ui.kit;

import javafx.geometry.HPos;
import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.geometry.VPos;
import javafx.scene.layout.Region;

/** A row with a lead on the left and a tail on the right. Where the tail would squeeze the lead, it goes beneath. */
public final class FoldingRow extends Region {
    private static final double GAP = 8;

    private final Region lead;
    private final Region tail;
    private final double leadShare;

    /** For a lead that cannot be narrowed. */
    public FoldingRow(Region lead, Region tail) {
        this(lead, tail, 1);
    }

    /** For a lead that wraps, and is content with {@code leadShare} of the width. */
    public FoldingRow(Region lead, Region tail, double leadShare) {
        this.lead = lead;
        this.tail = tail;
        this.leadShare = leadShare;
        getChildren().addAll(lead, tail);
        setMinWidth(0);
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefWidth(double height) {
        return snappedLeftInset() + lead.prefWidth(-1) + GAP + tailWidth() + snappedRightInset();
    }

    @Override
    protected double computeMinHeight(double width) {
        return computePrefHeight(width);
    }

    @Override
    protected double computePrefHeight(double width) {
        double room = room(width < 0 ? computePrefWidth(-1) : width);
        double content = folds(room)
                ? lead.prefHeight(room) + GAP / 2 + tail.prefHeight(Math.min(room, tailWidth()))
                : Math.max(lead.prefHeight(beside(room)), tail.prefHeight(tailWidth()));
        return snappedTopInset() + snapSizeY(content) + snappedBottomInset();
    }

    @Override
    protected void layoutChildren() {
        double left = snappedLeftInset();
        double top = snappedTopInset();
        double room = room(getWidth());
        double height = getHeight() - top - snappedBottomInset();
        double tailWidth = Math.min(room, tailWidth());
        double leadHeight = folds(room) ? snapSizeY(lead.prefHeight(room)) : height;
        double tailTop = folds(room) ? leadHeight + GAP / 2 : 0;
        layoutInArea(
                lead,
                left,
                top,
                folds(room) ? room : beside(room),
                leadHeight,
                0,
                Insets.EMPTY,
                true,
                false,
                HPos.LEFT,
                VPos.CENTER);
        layoutInArea(
                tail,
                left + room - tailWidth,
                top + tailTop,
                tailWidth,
                height - tailTop,
                0,
                Insets.EMPTY,
                true,
                false,
                HPos.RIGHT,
                VPos.CENTER);
    }

    private double room(double width) {
        return width - snappedLeftInset() - snappedRightInset();
    }

    private double tailWidth() {
        return snapSizeX(tail.prefWidth(-1));
    }

    private double beside(double room) {
        return tailWidth() == 0 ? room : room - tailWidth() - GAP;
    }

    private boolean folds(double room) {
        return tailWidth() > 0 && beside(room) + 1 < Math.min(lead.prefWidth(-1), leadShare * room);
    }
}

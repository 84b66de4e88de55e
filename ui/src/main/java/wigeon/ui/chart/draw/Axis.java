package wigeon.ui.chart.draw;

import java.util.List;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.data.Range;
import wigeon.engine.chart.Scale;

/**
 * The stretch of a scale that is in view along one side of a panel.
 *
 * @param reversed whether it runs from the top down, as lists of categories do
 * @param ruled whether its ticks have grid lines
 */
record Axis(Scale scale, Range range, String title, boolean reversed, boolean ruled) {
    /** A labelled place on an axis. */
    record Tick(double place, List<String> lines) {
        Tick(double place, String label) {
            this(place, List.of(label));
        }
    }

    /** How far along the side a place is, from 0 at the left or bottom to 1. */
    double share(double place) {
        double share = (place - range.getLowerBound()) / range.getLength();
        return reversed ? 1 - share : share;
    }

    /** The places between two shares of the side; all that is in view if they are too close to tell apart. */
    Range between(double oneShare, double otherShare) {
        double one = place(oneShare);
        double other = place(otherShare);
        boolean distinct = Math.abs(one - other) > Math.max(Math.abs(one) * 1e-12, range.getLength() * 1e-3);
        return distinct ? new Range(Math.min(one, other), Math.max(one, other)) : range;
    }

    private double place(double share) {
        return range.getLowerBound() + (reversed ? 1 - share : share) * range.getLength();
    }

    /** JFreeChart places the marks by it. Its own labels are off: they are per plot, and may overlap. */
    NumberAxis unlabelled() {
        NumberAxis axis = new NumberAxis();
        axis.setVisible(false);
        axis.setRange(range);
        axis.setInverted(reversed);
        return axis;
    }
}

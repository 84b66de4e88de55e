package wigeon.ui.chart.draw;

import org.jfree.data.Range;
import wigeon.engine.chart.Mark;
import wigeon.engine.chart.Scale;

/**
 * The room that a mark takes, in the units of the axes: on a log scale, powers of ten. A point has ranges of no
 * length, and a point of an area reaches from what it is stacked on.
 *
 * @param tip the end of {@code y} that shows the value
 */
record Piece(Mark mark, Range x, Range y, double tip) {
    static double along(Scale scale, double position) {
        return scale.log() ? Math.log10(position) : position;
    }
}

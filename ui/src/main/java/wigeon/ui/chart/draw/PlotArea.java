package wigeon.ui.chart.draw;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;

/** The part of a figure that holds the marks. It knows what it last drew where. */
sealed interface PlotArea permits AxisPlot, DonutPlot, MapPlot {
    /** What to say instead, if there is nothing that can be drawn. */
    Optional<String> excuse();

    void draw(Graphics2D surface, Rectangle2D room);

    /** The mark under the pointer, or the nearest one close by. */
    Optional<Figure.Hit> markAt(double x, double y);

    /** The panels that can be zoomed into. */
    List<Rectangle2D> panels();

    /** What a drag within a panel selects. */
    default Rectangle2D selection(Rectangle2D dragged, Rectangle2D panel) {
        return dragged;
    }

    /** The view between shares of the present width, and of the present height counted from the bottom. */
    Optional<Zoom> zoom(double left, double right, double bottom, double top);

    /** The height that one row of panels needs. */
    double rowHeight();
}

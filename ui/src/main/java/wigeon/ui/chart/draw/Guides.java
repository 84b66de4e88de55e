package wigeon.ui.chart.draw;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.jfree.chart.util.LineUtils;
import org.jfree.data.Range;
import wigeon.engine.chart.ChartData;
import wigeon.engine.chart.Mark;

/** The dashed lines over a chart's marks: trends, and the reference line, which the legend names. */
record Guides(Wording wording, Look look, Palette palette, Axes axes, List<Rectangle2D> panels) {
    void draw(Graphics2D surface) {
        ChartData data = wording.data();
        for (Mark.Trend trend : wording.trends()) {
            Rectangle2D panel = panels.get(trend.panel());
            Line2D line = new Line2D.Double(
                    at(Piece.along(data.x(), trend.x()), Piece.along(data.y(), trend.y()), panel),
                    at(Piece.along(data.x(), trend.endX()), Piece.along(data.y(), trend.endY()), panel));
            dash(
                    surface,
                    line,
                    panel,
                    Look.blend(
                            List.of(palette.series(trend.series()), look.ink()), data.firstSeries() == 1 ? 0.75 : 0.3),
                    0.55f);
        }
        Axes.referenceLevel(wording)
                .filter(axes.y().range()::contains)
                .ifPresent(
                        level -> panels.forEach(panel -> dash(surface, across(level, panel), panel, look.ink(), 0.2f)));
    }

    private Line2D across(double level, Rectangle2D panel) {
        Rectangle2D line = axes.onPanel(axes.x().range(), new Range(level, level), panel);
        return new Line2D.Double(line.getX(), line.getY(), line.getMaxX(), line.getMaxY());
    }

    private Point2D at(double x, double y, Rectangle2D panel) {
        Rectangle2D point = axes.onPanel(new Range(x, x), new Range(y, y), panel);
        return new Point2D.Double(point.getX(), point.getY());
    }

    private void dash(Graphics2D surface, Line2D line, Rectangle2D panel, Color colour, float dashInEm) {
        float em = (float) look.em();
        if (LineUtils.clipLine(line, panel)) {
            surface.setPaint(colour);
            surface.setStroke(new BasicStroke(
                    em * 0.12f,
                    BasicStroke.CAP_BUTT,
                    BasicStroke.JOIN_ROUND,
                    1,
                    new float[] {em * dashInEm, em * 0.25f},
                    0));
            surface.draw(line);
            surface.setStroke(new BasicStroke(1));
        }
    }
}

package wigeon.ui.chart.draw;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import org.jfree.chart.util.LineUtils;
import org.jfree.data.Range;
import wigeon.engine.chart.ChartData;
import wigeon.engine.chart.Mark;

/** The dashed lines over a chart's marks: trends, and the reference line with its label. */
record Guides(Wording wording, Look look, Palette palette, Axes axes, List<Rectangle2D> panels) {
    void drawLines(Graphics2D surface) {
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
        level().ifPresent(
                        level -> panels.forEach(panel -> dash(surface, across(level, panel), panel, look.ink(), 0.2f)));
    }

    /** Above the line's far end, in the first panel, where bars sorted by size leave most room. */
    void drawLabel(Graphics2D surface) {
        level().ifPresent(level -> {
            Rectangle2D panel = panels.get(0);
            ChartPen pen = look.text().sized(look.em() * 0.85);
            String text = pen.fit(wording.reference(), panel.getWidth() * 0.45);
            double width = pen.width(text) + pen.size() * 0.5;
            double height = pen.lineHeight();
            Point2D end = across(level, panel).getP2();
            double left = axes.horizontal() && end.getX() + width + 2 < panel.getMaxX()
                    ? end.getX() + 2
                    : end.getX() - width - 2;
            double top = end.getY() - height - 2 >= panel.getY() ? end.getY() - height - 2 : end.getY() + 2;
            surface.setPaint(Look.faded(look.background(), 0.9));
            surface.fill(new Rectangle2D.Double(left, top, width, height));
            pen.write(surface, text, left + width / 2, top + height / 2, 0.5);
        });
    }

    private Optional<Double> level() {
        return Axes.referenceLevel(wording).filter(axes.y().range()::contains);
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

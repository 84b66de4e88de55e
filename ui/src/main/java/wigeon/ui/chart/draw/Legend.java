package wigeon.ui.chart.draw;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import org.jfree.data.Range;
import wigeon.engine.chart.ChartKind;
import wigeon.engine.chart.ChartSpec;
import wigeon.engine.chart.ChartSplit;
import wigeon.engine.chart.Role;

/** The one key to the colours of all panels, in lines above them. */
record Legend(Wording wording, Look look) {
    private static final int SHADES = 48;

    /** Draws it from {@code top} down, and returns the height it took. */
    double draw(Graphics2D surface, double left, double top, double width) {
        ChartSpec spec = wording.spec();
        boolean heat = spec.kind() == ChartKind.HEAT_MAP;
        if (!heat && spec.column(Role.COLOUR).isEmpty()) {
            return 0;
        }
        String name = look.heading().fit(wording.legend(), width * 0.4);
        look.heading().write(surface, name, left, top + lineHeight() / 2, 0);
        double start = left + look.heading().width(name) + look.em();
        return look.em() * 0.4
                + (heat
                        ? shades(surface, start, top, left + width)
                        : swatches(surface, left, start, top, left + width));
    }

    private double swatches(Graphics2D surface, double left, double start, double top, double right) {
        ChartSplit series = wording.data().series();
        ChartPen pen = look.text();
        double side = Math.rint(look.em() * 0.8);
        double x = start;
        double y = top;
        for (int index = 0; index < series.size(); index++) {
            String label = pen.fit(series.label(index), Math.min(look.em() * 18, (right - left) / 2 - 3 * side));
            double width = side * 1.45 + pen.width(label);
            if (x + width > right) {
                x = left;
                y += lineHeight();
            }
            surface.setPaint(look.series(series, index));
            surface.fill(new RoundRectangle2D.Double(x, y + (lineHeight() - side) / 2, side, side, 3, 3));
            pen.write(surface, label, x + side * 1.45, y + lineHeight() / 2, 0);
            x += width + look.em();
        }
        return y + lineHeight() - top;
    }

    private double shades(Graphics2D surface, double start, double top, double right) {
        Range values = Layers.heatRange(wording.data());
        ChartPen pen = look.small();
        String least = ShortNumbers.rounded(values.getLowerBound());
        String most = ShortNumbers.rounded(values.getUpperBound());
        double left = Math.rint(start + pen.width(least) + look.em() * 0.4);
        double step = Math.max(1, Math.floor(Math.min(look.em() * 15, right - left - pen.width(most)) / SHADES));
        for (int shade = 0; shade < SHADES; shade++) {
            surface.setPaint(look.heat(values.getLowerBound() + values.getLength() * shade / (SHADES - 1), values));
            surface.fill(new Rectangle2D.Double(
                    left + shade * step, top + lineHeight() * 0.22, step + 0.5, lineHeight() * 0.56));
        }
        pen.write(surface, least, start, top + lineHeight() / 2, 0);
        pen.write(surface, most, left + SHADES * step + look.em() * 0.4, top + lineHeight() / 2, 0);
        return lineHeight();
    }

    private double lineHeight() {
        return look.em() * 1.5;
    }
}

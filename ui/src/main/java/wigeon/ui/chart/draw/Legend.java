package wigeon.ui.chart.draw;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wigeon.engine.chart.ChartData;
import wigeon.engine.chart.ChartKind;
import wigeon.engine.chart.Role;

/** The one key to the colours of all panels, in lines above them. */
record Legend(Wording wording, Look look, Palette palette) {
    private static final int SHADES = 48;

    private enum Sign {
        SQUARE,
        LINE,
        DOTS
    }

    private record Entry(String label, Color colour, Sign sign) {}

    /** Draws it from {@code top} down, and returns the height it took. */
    double draw(Graphics2D surface, double left, double top, double width) {
        List<Entry> entries = entries();
        if (!palette.isShaded() && entries.isEmpty()) {
            return 0;
        }
        String name = look.heading()
                .fit(
                        palette.isShaded()
                                ? wording.measure() + (palette.isLog() ? " (log scale)" : "")
                                : wording.legend(),
                        width * 0.4);
        look.heading().write(surface, name, left, top + lineHeight() / 2, 0);
        double start = name.isEmpty() ? left : left + look.heading().width(name) + look.em();
        return look.em() * 0.4
                + (palette.isShaded()
                        ? shades(surface, start, top, left + width)
                        : swatches(surface, entries, left, start, top, left + width));
    }

    private List<Entry> entries() {
        ChartData data = wording.data();
        if (wording.spec().kind() == ChartKind.DONUT) {
            return DonutPlot.namesParts(data)
                    ? List.of()
                    : data.marks().stream()
                            .map(mark -> (int) mark.x())
                            .distinct()
                            .sorted()
                            .map(index -> new Entry(data.x().describe(index), palette.category(index), Sign.SQUARE))
                            .toList();
        }
        boolean split = wording.spec().column(Role.COLOUR).isPresent()
                || data.measures().size() > 1;
        Stream<Entry> series = IntStream.range(0, split ? data.series().size() : 0)
                .mapToObj(index -> new Entry(
                        wording.series(index),
                        palette.series(index),
                        data.measureOf(index).line() && wording.spec().kind() != ChartKind.LINE
                                ? Sign.LINE
                                : Sign.SQUARE));
        Optional<Entry> reference =
                Axes.referenceLevel(wording).map(level -> new Entry(wording.reference(), look.ink(), Sign.DOTS));
        return Stream.concat(series, reference.stream()).toList();
    }

    private double swatches(
            Graphics2D surface, List<Entry> entries, double left, double start, double top, double right) {
        ChartPen pen = look.text();
        double side = Math.rint(look.em() * 0.8);
        double x = start;
        double y = top;
        for (Entry entry : entries) {
            String label = pen.fit(
                    entry.label(),
                    entries.size() <= 3
                            ? right - left - 2 * side
                            : Math.min(look.em() * 18, (right - left) / 2 - 3 * side));
            double width = side * 1.45 + pen.width(label);
            if (x + width > right && x > left) {
                x = left;
                y += lineHeight();
            }
            surface.setPaint(entry.colour());
            sign(entry.sign(), x, y + lineHeight() / 2, side).forEach(surface::fill);
            pen.write(surface, label, x + side * 1.45, y + lineHeight() / 2, 0);
            x += width + look.em();
        }
        return y + lineHeight() - top;
    }

    private static List<Shape> sign(Sign sign, double left, double middle, double side) {
        return switch (sign) {
            case SQUARE -> List.of(new RoundRectangle2D.Double(left, middle - side / 2, side, side, 3, 3));
            case LINE -> List.of(new RoundRectangle2D.Double(left, middle - 1.5, side, 3, 3, 3));
            case DOTS ->
                IntStream.range(0, 3)
                        .<Shape>mapToObj(
                                dot -> new Rectangle2D.Double(left + dot * side * 0.44, middle - 1, side * 0.24, 2))
                        .toList();
        };
    }

    private double shades(Graphics2D surface, double start, double top, double right) {
        ChartPen pen = look.small();
        ShortNumbers numbers = new ShortNumbers(wording.data().measure().numbers());
        String least = numbers.rounded(palette.values().getLowerBound());
        String most = numbers.rounded(palette.values().getUpperBound());
        double left = Math.rint(start + pen.width(least) + look.em() * 0.4);
        double step = Math.max(
                1, Math.floor(Math.min(look.em() * 15, right - left - pen.width(most) - look.em() * 0.4) / SHADES));
        for (int shade = 0; shade < SHADES; shade++) {
            surface.setPaint(palette.shadeAt(shade / (SHADES - 1.0)));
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

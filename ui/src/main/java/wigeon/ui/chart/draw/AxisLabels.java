package wigeon.ui.chart.draw;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wigeon.engine.chart.Scale;
import wigeon.ui.chart.draw.Axis.Tick;

/**
 * The labels of one axis, chosen so that none touches another: wrapped, turned, cut short or thinned, in that order.
 *
 * @param degrees how far labels below a panel are turned
 */
record AxisLabels(Axis axis, List<Tick> ticks, ChartPen pen, double degrees) {
    private static final double SMALLEST_TEXT = 9;
    private static final double SLANT = 45;

    /** For the foot of a panel {@code length} wide, taking no more than about {@code depth} below it. */
    static AxisLabels below(Axis axis, double length, double depth, ChartPen pen) {
        if (!(axis.scale() instanceof Scale.Categories)) {
            boolean everyValue = !axis.ruled() && countsInOnes(axis);
            int most = (int)
                    Math.max(2, Math.min(axis.ruled() ? 10 : 40, length / (pen.size() * (everyValue ? 1.3 : 4.5))));
            return new AxisLabels(
                    axis, enough(axis, most, ticks -> new AxisLabels(axis, ticks, pen, 0).apart(length)), pen, 0);
        }
        double slot = length / axis.range().getLength();
        if (slot < pen.size()) {
            return upright(axis, slot, depth, pen);
        }
        List<Tick> wrapped =
                categories(axis, 1, label -> pen.wrap(label, Math.min(length, slot) - pen.size() * 0.5, 3));
        if (wrapped.stream().flatMap(tick -> tick.lines().stream()).noneMatch(line -> line.contains("…"))
                || slot > pen.size() * 6) {
            return new AxisLabels(axis, wrapped, pen, 0);
        }
        if (slot >= pen.lineHeight() * 1.3) {
            return new AxisLabels(axis, categories(axis, 1, label -> List.of(pen.fit(label, depth * 1.2))), pen, SLANT);
        }
        return upright(axis, slot, depth, pen);
    }

    private static AxisLabels upright(Axis axis, double slot, double depth, ChartPen pen) {
        ChartPen small = shrunk(pen, slot);
        return new AxisLabels(
                axis, categories(axis, stride(small, slot), label -> List.of(small.fit(label, depth))), small, 90);
    }

    /** For the side of a panel {@code length} high, taking no more than {@code width} beside it. */
    static AxisLabels beside(Axis axis, double length, double width, ChartPen pen) {
        if (!(axis.scale() instanceof Scale.Categories)) {
            boolean everyValue = !axis.ruled() && countsInOnes(axis);
            int most =
                    (int) Math.max(3, Math.min(everyValue ? 40 : 9, length / (pen.size() * (everyValue ? 1.25 : 2.4))));
            List<Tick> ticks = enough(axis, most, choice -> closest(axis, choice) * length >= pen.size() * 1.1).stream()
                    .map(tick -> new Tick(tick.place(), String.join(" ", tick.lines())))
                    .toList();
            return new AxisLabels(axis, ticks, pen, 0);
        }
        double slot = length / axis.range().getLength();
        ChartPen small = shrunk(pen, slot);
        int lines = (int) Math.max(1, Math.min(3, slot / small.lineHeight() - 0.3));
        return new AxisLabels(
                axis, categories(axis, stride(small, slot), label -> small.wrap(label, width, lines)), small, 0);
    }

    double width() {
        return ticks.stream().mapToDouble(tick -> pen.width(tick.lines())).max().orElse(0) + gap();
    }

    double depth() {
        if (degrees > 0) {
            return width() * Math.sin(Math.toRadians(degrees)) + pen.size() * 0.6;
        }
        return ticks.stream().mapToInt(tick -> tick.lines().size()).max().orElse(0) * pen.lineHeight() + gap();
    }

    /** How far slanting labels reach to the left of a panel {@code length} wide. */
    double overhang(double length) {
        return degrees != SLANT
                ? 0
                : ticks.stream()
                        .mapToDouble(tick -> pen.width(tick.lines()) * Math.cos(Math.toRadians(SLANT))
                                - axis.share(tick.place()) * length)
                        .max()
                        .orElse(0);
    }

    void drawBelow(Graphics2D surface, Rectangle2D panel) {
        double top = panel.getMaxY() + gap();
        for (Tick tick : ticks) {
            if (degrees == 0) {
                pen.writeLines(surface, tick.lines(), panel.getX() + centre(tick, panel.getWidth()), top, 0.5);
            } else {
                double x = panel.getX() + axis.share(tick.place()) * panel.getWidth();
                pen.writeTurned(surface, tick.lines().get(0), x, top + (degrees == SLANT ? 3 : 0), 1, degrees);
            }
        }
    }

    void drawBeside(Graphics2D surface, Rectangle2D panel) {
        for (Tick tick : ticks) {
            double y = panel.getMaxY() - axis.share(tick.place()) * panel.getHeight();
            pen.writeLines(
                    surface,
                    tick.lines(),
                    panel.getX() - gap(),
                    y - tick.lines().size() * pen.lineHeight() / 2,
                    1);
        }
    }

    private double gap() {
        return pen.size() * 0.55;
    }

    /** A label at either end moves inwards rather than reach the next panel or the picture's edge. */
    private double centre(Tick tick, double length) {
        double reach = pen.width(tick.lines()) / 2 - gap();
        return Math.max(reach, Math.min(length - reach, axis.share(tick.place()) * length));
    }

    private boolean apart(double length) {
        return IntStream.range(1, ticks.size()).allMatch(index -> {
            Tick left = ticks.get(index - 1);
            Tick right = ticks.get(index);
            double widths = pen.width(left.lines()) + pen.width(right.lines());
            return centre(right, length) - centre(left, length) >= widths / 2 + Math.max(gap(), widths / 8);
        });
    }

    private static double closest(Axis axis, List<Tick> ticks) {
        return IntStream.range(1, ticks.size())
                .mapToDouble(index -> Math.abs(axis.share(ticks.get(index).place())
                        - axis.share(ticks.get(index - 1).place())))
                .min()
                .orElse(1);
    }

    /** Months, years and the like, where there are few enough to label each. */
    private static boolean countsInOnes(Axis axis) {
        if (axis.scale() instanceof Scale.Times times) {
            return axis.range().getLength() < 26 * times.step().milliseconds();
        }
        return axis.range().getLength() < 34
                && numbers(axis.scale()).whole()
                && !axis.scale().log();
    }

    private static Scale.Numbers numbers(Scale scale) {
        if (scale instanceof Scale.Bins bins) {
            return bins.numbers();
        }
        return scale instanceof Scale.Numbers numbers ? numbers : new Scale.Numbers(false, false, false, null);
    }

    /** One or two ticks hardly give a scale, so closer ones than usual are then tried. */
    private static List<Tick> enough(Axis axis, int most, Predicate<List<Tick>> fits) {
        List<Tick> usual = choices(axis, most).filter(fits).findFirst().orElse(List.of());
        return usual.size() > 2
                ? usual
                : choices(axis, most + 5).filter(fits).findFirst().orElse(usual);
    }

    private static Stream<List<Tick>> choices(Axis axis, int most) {
        return axis.scale() instanceof Scale.Times times
                ? TimeTicks.choices(times, axis.range(), countsInOnes(axis) ? most : Math.min(most + 3, 14))
                : NumberTicks.choices(numbers(axis.scale()), axis.range(), most);
    }

    private static List<Tick> categories(Axis axis, int stride, Function<String, List<String>> fitted) {
        int count = ((Scale.Categories) axis.scale()).categories().size();
        // Counted from the end, so that "Other" always has its label.
        Function<Function<String, List<String>>, List<Tick>> labelled = wording -> IntStream.range(0, count)
                .filter(index ->
                        (count - 1 - index) % stride == 0 && axis.range().contains(index))
                .mapToObj(index -> new Tick(index, wording.apply(axis.scale().describe(index))))
                .toList();
        List<Tick> ticks = labelled.apply(fitted);
        boolean distinct = ticks.stream().map(Tick::lines).distinct().count() == ticks.size();
        return distinct ? ticks : labelled.apply(label -> ending(label, fitted));
    }

    /** Labels that look the same when their ends are cut off lose their first words instead. */
    private static List<String> ending(String label, Function<String, List<String>> fitted) {
        List<String> lines = fitted.apply(label);
        String text = ChartPen.printable(label);
        for (int space = isCut(lines) ? text.lastIndexOf(' ') : -1;
                space > 0;
                space = text.lastIndexOf(' ', space - 1)) {
            List<String> longer = fitted.apply("…" + text.substring(space + 1));
            if (isCut(longer)) {
                break;
            }
            lines = longer;
        }
        return lines;
    }

    private static boolean isCut(List<String> lines) {
        return lines.stream().anyMatch(line -> line.endsWith("…"));
    }

    private static ChartPen shrunk(ChartPen pen, double slot) {
        return pen.sized(Math.min(pen.size(), Math.max(SMALLEST_TEXT, slot / 1.1)));
    }

    private static int stride(ChartPen pen, double slot) {
        return (int) Math.max(1, Math.ceil(pen.size() * 1.05 / slot));
    }
}

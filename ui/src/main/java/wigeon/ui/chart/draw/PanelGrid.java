package wigeon.ui.chart.draw;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import wigeon.engine.chart.Role;
import wigeon.engine.chart.Scale;
import wigeon.ui.chart.draw.Axis.Tick;

/** The panels of a chart in rows and columns of one size, with the axes' labels round the outside. */
final class PanelGrid {
    private static final double BEST_SHAPE = 1.25;

    private final Wording wording;
    private final Look look;
    private final Rectangle2D room;
    private final int columns;
    private final AxisLabels beside;
    private final AxisLabels below;
    private final List<Rectangle2D> panels = new ArrayList<>();

    PanelGrid(Wording wording, Look look, Axes axes, Rectangle2D room) {
        this.wording = wording;
        this.look = look;
        this.room = room;
        int count = wording.data().panels().size();
        boolean listed = axes.up().scale() instanceof Scale.Categories named
                && named.categories().size() > 8;
        columns = columns(count, room.getWidth() / room.getHeight() / (listed ? 0.5 : BEST_SHAPE));
        int rows = (count + columns - 1) / columns;
        double gap = Math.rint(look.em() * 1.4);
        double heading = wording.spec().column(Role.PANELS).isPresent() ? Math.rint(look.em() * 1.6) : 0;
        double top = room.getY() + look.em() * 0.5;

        // The labels at the side depend on the height, and those below on the width that the first leave over.
        double left;
        double width;
        double height;
        AxisLabels foot;
        int round = 0;
        AxisLabels side =
                AxisLabels.beside(axes.up(), room.getHeight() / rows * 0.7, room.getWidth() * 0.3, look.small());
        double overhang = 0;
        do {
            double right = room.getMaxX()
                    - secondLabels(side).stream()
                            .mapToDouble(label -> look.small().width(label) + look.em() * 0.6)
                            .max()
                            .orElse(0);
            left = Math.ceil(room.getX() + Math.max(overhang, titleRoom(axes.up()) + side.width()));
            width = Math.max(1, Math.floor((right - left + gap) / columns - gap));
            foot = AxisLabels.below(
                    axes.across(), width, Math.min(look.em() * 11, room.getHeight() * 0.28), look.small());
            overhang = Math.max(overhang, foot.overhang(width));
            double depth = foot.depth() + titleRoom(axes.across());
            height = Math.max(1, Math.floor((room.getMaxY() - depth - top + gap / 2) / rows - gap / 2 - heading));
            side = AxisLabels.beside(axes.up(), height, room.getWidth() * 0.3, look.small());
        } while (++round < 3);
        beside = side;
        below = foot;
        for (int index = 0; index < count; index++) {
            int row = index / columns;
            panels.add(new Rectangle2D.Double(
                    left + index % columns * (width + gap),
                    Math.floor(top + heading + row * (height + heading + gap / 2)),
                    width,
                    height));
        }
    }

    /** Lays out panels that have no axes, about {@code shape} times as wide as high, and writes their headings. */
    static List<Rectangle2D> withoutAxes(
            Graphics2D surface, Wording wording, Look look, Rectangle2D room, double shape) {
        int count = wording.data().panels().size();
        int columns = columns(count, room.getWidth() / room.getHeight() / shape);
        int rows = (count + columns - 1) / columns;
        double gap = look.em() * 0.7;
        double heading = wording.spec().column(Role.PANELS).isPresent() ? look.em() * 1.5 : 0;
        double width = (room.getWidth() + gap) / columns;
        double height = (room.getHeight() + gap) / rows;
        List<Rectangle2D> panels = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            int row = index / columns;
            Rectangle2D panel = new Rectangle2D.Double(
                    room.getX() + index % columns * width,
                    room.getY() + row * height + heading,
                    Math.max(1, width - gap),
                    Math.max(1, height - gap - heading));
            if (heading > 0) {
                look.heading()
                        .write(
                                surface,
                                look.heading().fit(wording.panel(index), panel.getWidth()),
                                panel.getCenterX(),
                                panel.getY() - heading / 2,
                                0.5);
            }
            panels.add(panel);
        }
        return panels;
    }

    /** The numbers of the second axis at each tick of the first; none if there is no such axis. */
    private List<String> secondLabels(AxisLabels first) {
        OptionalDouble factor = Pieces.lineFactor(wording.spec(), wording.data());
        return factor.isEmpty()
                ? List.of()
                : new ShortNumbers(wording.secondScale())
                        .alike(first.ticks().stream()
                                .map(tick -> BigDecimal.valueOf(tick.place())
                                        .multiply(BigDecimal.valueOf(factor.getAsDouble())))
                                .toList());
    }

    private void drawSecondAxis(Graphics2D surface, Rectangle2D panel) {
        List<String> labels = secondLabels(beside);
        for (int index = 0; index < labels.size(); index++) {
            double y = panel.getMaxY()
                    - beside.axis().share(beside.ticks().get(index).place()) * panel.getHeight();
            look.small().write(surface, labels.get(index), panel.getMaxX() + look.em() * 0.5, y, 0);
        }
    }

    /** The number that gives panels of the best shape and leaves the fewest holes. */
    private static int columns(int count, double shape) {
        return IntStream.rangeClosed(1, count)
                .boxed()
                .min(Comparator.comparingDouble(columns -> {
                    int rows = (count + columns - 1) / columns;
                    return Math.abs(Math.log(shape * rows / columns)) + 3.0 * (rows * columns - count) / count;
                }))
                .orElse(1);
    }

    List<Rectangle2D> panels() {
        return panels;
    }

    /** Everything but the marks, which go on top. */
    void draw(Graphics2D surface) {
        for (int index = 0; index < panels.size(); index++) {
            Rectangle2D panel = panels.get(index);
            rule(surface, panel);
            if (wording.spec().column(Role.PANELS).isPresent()) {
                String heading = look.heading().fit(wording.panel(index), panel.getWidth());
                look.heading().write(surface, heading, panel.getX(), panel.getY() - look.em() * 0.8, 0);
            }
            if (index % columns == 0) {
                beside.drawBeside(surface, panel);
            }
            if (index % columns == columns - 1) {
                drawSecondAxis(surface, panel);
            }
            if (index + columns >= panels.size()) {
                below.drawBelow(surface, panel);
            }
        }
        Rectangle2D all = panels.stream().reduce(Rectangle2D::createUnion).orElseThrow();
        ChartPen pen = look.text();
        double inset = pen.lineHeight() / 2;
        pen.write(
                surface, pen.fit(below.axis().title(), all.getWidth()), all.getCenterX(), room.getMaxY() - inset, 0.5);
        pen.writeTurned(
                surface,
                pen.fit(beside.axis().title(), all.getHeight()),
                room.getX() + inset,
                all.getCenterY(),
                0.5,
                90);
    }

    private void rule(Graphics2D surface, Rectangle2D panel) {
        surface.setStroke(new BasicStroke(1));
        for (Tick tick : beside.axis().ruled() ? beside.ticks() : List.<Tick>of()) {
            double y = Math.floor(panel.getMaxY() - beside.axis().share(tick.place()) * panel.getHeight()) + 0.5;
            surface.setPaint(isZero(beside, tick) ? look.baseline() : look.grid());
            surface.draw(new Line2D.Double(panel.getX(), y, panel.getMaxX(), y));
        }
        for (Tick tick : below.ticks()) {
            double x = Math.floor(panel.getX() + below.axis().share(tick.place()) * panel.getWidth() - 0.01) + 0.5;
            if (below.axis().ruled()) {
                surface.setPaint(isZero(below, tick) ? look.baseline() : look.grid());
                surface.draw(new Line2D.Double(x, panel.getY(), x, panel.getMaxY()));
            } else if (!(below.axis().scale() instanceof Scale.Categories)) {
                surface.setPaint(look.baseline());
                surface.draw(new Line2D.Double(x, panel.getMaxY() + 1, x, panel.getMaxY() + look.em() * 0.3));
            }
        }
    }

    private static boolean isZero(AxisLabels labels, Tick tick) {
        return tick.place() == 0 && labels.axis().scale() instanceof Scale.Numbers numbers && !numbers.log();
    }

    private double titleRoom(Axis axis) {
        return axis.title().isBlank() ? 0 : look.em() * 1.8;
    }
}

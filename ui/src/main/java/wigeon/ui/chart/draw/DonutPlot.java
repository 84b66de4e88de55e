package wigeon.ui.chart.draw;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Arc2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wigeon.engine.chart.ChartData;
import wigeon.engine.chart.Mark;
import wigeon.engine.chart.Measured;

/** A ring for each panel, with its total inside and its parts clockwise from the top. */
final class DonutPlot implements PlotArea {
    private static final double HOLE = 0.58;
    private static final double WIDEST_EMS = 28;

    private final Wording wording;
    private final Look look;
    private final Palette palette;
    private final List<Mark.Amount> parts;
    private final List<Slice> slices = new ArrayList<>();

    private record Slice(Mark mark, Shape outline, Point2D middle) {}

    DonutPlot(Wording wording, Look look, Palette palette) {
        this.wording = wording;
        this.look = look;
        this.palette = palette;
        parts = Stacking.parts(wording.data()).toList();
    }

    /** A single ring lists its parts beside it, and needs no legend. */
    static boolean namesParts(ChartData data) {
        return data.panels().size() == 1;
    }

    @Override
    public Optional<String> excuse() {
        Measured measure = wording.data().measure();
        if (!measure.additive()) {
            return Optional.of("Figures such as averages are not parts of a whole. "
                    + (measure.statistic() ? "Use bars, or a column of totals." : "Choose Sum or Count, or use bars."));
        }
        if (parts.stream().anyMatch(part -> part.value() < 0)) {
            return Optional.of("A donut cannot show values below zero. Use bars.");
        }
        return parts.stream().allMatch(part -> part.value() == 0) ? Optional.of(Wording.NOTHING) : Optional.empty();
    }

    @Override
    public void draw(Graphics2D surface, Rectangle2D room) {
        slices.clear();
        List<Rectangle2D> panels = PanelGrid.withoutAxes(surface, wording, look, room, 1);
        for (int index = 0; index < panels.size(); index++) {
            int panel = index;
            List<Mark.Amount> own =
                    parts.stream().filter(part -> part.panel() == panel).toList();
            double total = own.stream().mapToDouble(Mark.Amount::value).sum();
            if (total > 0) {
                Rectangle2D place = panels.get(index);
                ring(surface, own, total, namesParts(wording.data()) ? list(surface, own, total, place) : place);
            }
        }
    }

    private void ring(Graphics2D surface, List<Mark.Amount> own, double total, Rectangle2D room) {
        double radius = Math.min(room.getWidth(), room.getHeight()) / 2;
        double start = 90;
        for (Mark.Amount part : own) {
            double sweep = 360 * part.value() / total;
            Path2D outline = new Path2D.Double(arc(room, radius, start, -sweep));
            outline.append(arc(room, radius * HOLE, start - sweep, sweep), true);
            outline.closePath();
            surface.setPaint(palette.of(part));
            surface.fill(outline);
            if (sweep < 360) {
                surface.setPaint(look.background());
                surface.setStroke(new BasicStroke(1.5f));
                surface.draw(outline);
            }
            Point2D middle =
                    arc(room, radius * (1 + HOLE) / 2, start - sweep / 2, 0).getStartPoint();
            slices.add(new Slice(part, outline, middle));
            ChartPen pen = ChartPen.of(false, look.em() * 0.9, Look.inkOn(palette.of(part)));
            String share = ShortNumbers.share(part.value() / total);
            if (outline.contains(
                    middle.getX() - pen.width(share) / 2 - 1,
                    middle.getY() - pen.size() / 2,
                    pen.width(share) + 2,
                    pen.size())) {
                pen.write(surface, share, middle.getX(), middle.getY(), 0.5);
            }
            start -= sweep;
        }
        ChartPen large = radius > look.em() * 6 ? look.title() : look.heading();
        String sum = numbers().rounded(total);
        if (Math.max(large.width(sum), look.em() * 3) < radius * HOLE * 1.6) {
            large.write(surface, sum, room.getCenterX(), room.getCenterY() - large.size() * 0.35, 0.5);
            look.small().write(surface, "in all", room.getCenterX(), room.getCenterY() + look.em() * 0.75, 0.5);
        }
    }

    /** Writes each part's name, value and share, and returns the room that is left for the ring. */
    private Rectangle2D list(Graphics2D surface, List<Mark.Amount> own, double total, Rectangle2D room) {
        double em = look.em();
        double line = Math.min(em * 1.8, room.getHeight() / own.size());
        ChartPen pen = look.text().sized(Math.min(look.text().size(), line * 0.85));
        double largest = own.stream().mapToDouble(Mark.Amount::value).max().orElse(0);
        List<String> names =
                own.stream().map(part -> wording.data().x().describe(part.x())).toList();
        List<String> values = own.stream()
                .map(part -> wording.data().measure().numbers().whole() && largest < 10_000
                        ? numbers().rounded(part.value())
                        : numbers().beside(part.value(), largest))
                .toList();
        double shareWidth = pen.width(">99%") + em * 0.6;
        double figures = em * 2.2 + pen.width(values) + shareWidth;
        double nameWidth = Math.min(pen.width(names), Math.max(em * 2, room.getWidth() * 0.6 - figures));
        double side = Math.max(
                1,
                Math.min(
                        Math.min(em * WIDEST_EMS, room.getHeight() - em * 0.5),
                        room.getWidth() - nameWidth - figures - em * 1.5));
        double left = room.getCenterX() - (side + em * 1.5 + nameWidth + figures) / 2;
        double x = left + side + em * 1.5;
        for (int index = 0; index < own.size(); index++) {
            double y = room.getCenterY() + (index + 0.5 - own.size() / 2.0) * line;
            surface.setPaint(palette.of(own.get(index)));
            surface.fill(
                    new RoundRectangle2D.Double(x, y - pen.size() * 0.42, pen.size() * 0.84, pen.size() * 0.84, 3, 3));
            pen.write(surface, pen.fit(names.get(index), nameWidth), x + em * 1.2, y, 0);
            pen.write(surface, values.get(index), x + nameWidth + figures - shareWidth, y, 1);
            look.small()
                    .sized(pen.size())
                    .write(surface, ShortNumbers.share(own.get(index).value() / total), x + nameWidth + figures, y, 1);
        }
        return new Rectangle2D.Double(left, room.getY(), side, room.getHeight());
    }

    private ShortNumbers numbers() {
        return new ShortNumbers(wording.data().measure().numbers());
    }

    private static Arc2D arc(Rectangle2D room, double radius, double start, double sweep) {
        return new Arc2D.Double(
                room.getCenterX() - radius,
                room.getCenterY() - radius,
                2 * radius,
                2 * radius,
                start,
                sweep,
                Arc2D.OPEN);
    }

    @Override
    public Optional<Figure.Hit> markAt(double x, double y) {
        return slices.stream()
                .filter(slice -> slice.outline().contains(x, y))
                .findFirst()
                .map(slice -> new Figure.Hit(slice.outline(), wording.describe(slice.mark())));
    }

    @Override
    public List<Rectangle2D> panels() {
        return List.of();
    }

    @Override
    public Optional<Zoom> zoom(double left, double right, double bottom, double top) {
        return Optional.empty();
    }

    @Override
    public double rowHeight() {
        return 170;
    }
}

package wigeon.ui.chart.draw;

import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jfree.data.Range;
import wigeon.engine.chart.ChartData;
import wigeon.engine.chart.ChartKind;
import wigeon.engine.chart.ChartOption;
import wigeon.engine.chart.ChartSpec;
import wigeon.engine.chart.Scale;

/** The two axes that all panels share. With horizontal bars, x is the upright one. */
record Axes(Axis x, Axis y, boolean horizontal) {
    static Axes of(Wording wording, List<Piece> pieces, Optional<Zoom> zoom) {
        ChartSpec spec = wording.spec();
        ChartData data = wording.data();
        ChartKind kind = spec.kind();
        boolean horizontal = spec.has(ChartOption.HORIZONTAL);
        boolean tiled = kind == ChartKind.HEAT_MAP;
        Range x = zoom.map(Zoom::x).orElseGet(() -> xRange(kind, data, pieces));
        Stream<Range> inView = pieces.stream()
                .filter(piece -> piece.x().getUpperBound() >= x.getLowerBound()
                        && piece.x().getLowerBound() <= x.getUpperBound())
                .map(Piece::y);
        Stream<Range> heights =
                Stream.concat(inView, referenceLevel(wording).map(level -> new Range(level, level)).stream());
        // A horizontal bar needs room for its number, which is wider with a unit.
        double headroom = Stacking.of(spec, data) == Stacking.SHARES
                ? 1e-9
                : !horizontal ? 0.08 : data.measure().numbers().format() == null ? 0.1 : 0.2;
        Range y = Pieces.fromZero(kind)
                ? fromZero(heights, headroom)
                : zoom.map(Zoom::y).orElseGet(() -> padded(data.y(), heights, tiled ? 0 : 0.05));
        boolean xRuled = kind == ChartKind.SCATTER && !(data.x() instanceof Scale.Categories);
        return new Axes(
                new Axis(data.x(), x, wording.x(), horizontal, xRuled),
                new Axis(wording.yScale(), y, wording.y(), data.y() instanceof Scale.Categories, !tiled),
                horizontal);
    }

    /** Where on y the reference line stands, if there is one that the scale can show. */
    static Optional<Double> referenceLevel(Wording wording) {
        return Optional.ofNullable(wording.spec().reference())
                .filter(line -> wording.spec().kind().hasValueAxis())
                .map(line -> Piece.along(wording.data().y(), line.value()))
                .filter(Double::isFinite);
    }

    Axis across() {
        return horizontal ? y : x;
    }

    Axis up() {
        return horizontal ? x : y;
    }

    /** Where a stretch of x and a stretch of y meet in a panel. */
    Rectangle2D onPanel(Range xs, Range ys, Rectangle2D panel) {
        Rectangle2D box = new Rectangle2D.Double();
        Range sideways = horizontal ? ys : xs;
        Range upwards = horizontal ? xs : ys;
        box.setFrameFromDiagonal(
                panel.getX() + across().share(sideways.getLowerBound()) * panel.getWidth(),
                panel.getMaxY() - up().share(upwards.getLowerBound()) * panel.getHeight(),
                panel.getX() + across().share(sideways.getUpperBound()) * panel.getWidth(),
                panel.getMaxY() - up().share(upwards.getUpperBound()) * panel.getHeight());
        return box;
    }

    private static Range xRange(ChartKind kind, ChartData data, List<Piece> pieces) {
        Scale scale = data.x();
        boolean slotted = kind != ChartKind.LINE && kind != ChartKind.AREA && kind != ChartKind.SCATTER;
        // Places whose value is missing keep their room, so that the gap shows.
        Stream<Range> places = data.marks().stream()
                .map(mark -> slotted
                        ? new Range(Piece.along(scale, scale.start(mark.x())), Piece.along(scale, scale.end(mark.x())))
                        : new Range(Piece.along(scale, mark.x()), Piece.along(scale, mark.x())));
        Range range = padded(scale, places, kind == ChartKind.HEAT_MAP ? 0 : slotted ? 0.01 : 0.025);
        long count = pieces.stream().map(piece -> piece.mark().x()).distinct().count();
        boolean fewSlots = slotted
                && kind != ChartKind.HEAT_MAP
                && count == 1
                && data.series().size() < 3;
        return fewSlots ? Range.expand(range, 0.8, 0.8) : range;
    }

    private static Range fromZero(Stream<Range> heights, double headroom) {
        Range range = heights.reduce(new Range(0, 0), Range::combine);
        return range.getLength() == 0
                ? new Range(0, 1)
                : Range.expand(
                        range, range.getLowerBound() < 0 ? headroom : 0, range.getUpperBound() > 0 ? headroom : 0);
    }

    private static Range padded(Scale scale, Stream<Range> parts, double margin) {
        if (scale instanceof Scale.Categories named) {
            return new Range(-0.5, Math.max(1, named.categories().size()) - 0.5);
        }
        Range range = parts.reduce(Range::combine).orElse(new Range(0, 1));
        double middle = range.getCentralValue();
        if (range.getLength() > Math.abs(middle) * 1e-13) {
            return Range.expand(range, margin, margin);
        }
        double reach = Math.abs(middle) / 10;
        if (scale instanceof Scale.Times times) {
            reach = times.step().milliseconds() * 1.5;
        } else if (reach == 0 || (scale instanceof Scale.Numbers numbers && numbers.whole() && reach < 1e6)) {
            reach = 1.5;
        }
        return new Range(middle - reach, middle + reach);
    }
}

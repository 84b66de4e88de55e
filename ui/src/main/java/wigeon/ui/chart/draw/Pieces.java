package wigeon.ui.chart.draw;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jfree.data.Range;
import wigeon.engine.chart.ChartData;
import wigeon.engine.chart.ChartKind;
import wigeon.engine.chart.ChartOption;
import wigeon.engine.chart.ChartSpec;
import wigeon.engine.chart.Mark;
import wigeon.engine.chart.RoundNumbers;
import wigeon.engine.chart.Scale;

/** Gives each mark its room: side by side, stacked or scattered across its box. */
final class Pieces {
    private final ChartSpec spec;
    private final ChartData data;
    private final Stacking stacking;
    private final double lineFactor;
    private final List<Integer> abreast;
    private final double breadth;
    private final Map<Stack, Double> totals;
    private final Map<Stack, Double> heights = new HashMap<>();
    private final Random jitter = new Random(1);

    private record Stack(int panel, double x, boolean below) {
        static Stack of(Mark.Amount amount) {
            return new Stack(amount.panel(), amount.x(), amount.value() < 0);
        }
    }

    private Pieces(ChartSpec spec, ChartData data) {
        this.spec = spec;
        this.data = data;
        stacking = Stacking.of(spec, data);
        lineFactor = lineFactor(spec, data).orElse(1);
        totals = totals(data);
        boolean sideBySide = stacking == Stacking.NONE
                && data.marks().stream()
                        .filter(mark -> !isLine(mark))
                        .collect(Collectors.groupingBy(
                                mark -> new Stack(mark.panel(), mark.x(), false),
                                Collectors.mapping(Mark::series, Collectors.toSet())))
                        .values()
                        .stream()
                        .anyMatch(series -> series.size() > 1);
        abreast = IntStream.range(0, sideBySide ? data.series().size() : 0)
                .filter(series -> !data.measureOf(series).line())
                .boxed()
                .toList();
        long places = data.marks().stream().map(Mark::x).distinct().count();
        // Gaps between hair-thin bars would only make stripes.
        breadth = places > 150 && !sideBySide ? 1 : places <= 5 && !sideBySide ? 0.58 : 0.78;
    }

    /** Missing values take no room, and so have no piece. */
    static List<Piece> of(ChartSpec spec, ChartData data) {
        Pieces pieces = new Pieces(spec, data);
        return data.marks().stream()
                .flatMap(mark -> pieces.place(mark).stream())
                .toList();
    }

    /** Where lines have a second axis, how many times as large its numbers are as the first's. Both have the same zero and grid. */
    static OptionalDouble lineFactor(ChartSpec spec, ChartData data) {
        if (!spec.has(ChartOption.SECOND_AXIS)
                || spec.has(ChartOption.HORIZONTAL)
                || data.y().log()) {
            return OptionalDouble.empty();
        }
        Stream<Double> first = Stacking.of(spec, data) == Stacking.NONE
                ? Stacking.parts(data).map(Mark.Amount::value)
                : totals(data).values().stream();
        Stream<Double> lines = data.marks(Mark.Amount.class).stream()
                .filter(amount -> data.measureOf(amount.series()).line())
                .map(Mark.Amount::value);
        double ratio = largest(lines) / largest(first);
        return ratio > 0 && Double.isFinite(ratio)
                ? OptionalDouble.of(RoundNumbers.atLeast(ratio))
                : OptionalDouble.empty();
    }

    static boolean fromZero(ChartKind kind) {
        return kind == ChartKind.BAR || kind == ChartKind.AREA || kind == ChartKind.HISTOGRAM;
    }

    private static double largest(Stream<Double> values) {
        return values.filter(value -> !value.isNaN())
                .mapToDouble(Math::abs)
                .max()
                .orElse(0);
    }

    private static Map<Stack, Double> totals(ChartData data) {
        return Stacking.parts(data)
                .collect(Collectors.groupingBy(Stack::of, Collectors.summingDouble(Mark.Amount::value)));
    }

    private boolean isLine(Mark mark) {
        return data.measureOf(mark.series()).line();
    }

    private Optional<Piece> place(Mark mark) {
        if (mark instanceof Mark.Amount amount) {
            return Double.isNaN(amount.value())
                    ? Optional.empty()
                    : Optional.of(isLine(mark) ? onLine(amount) : amount(amount));
        }
        if (mark instanceof Mark.Cell cell) {
            return Optional.of(new Piece(mark, slot(data.x(), cell.x()), slot(data.y(), cell.y()), cell.y()))
                    .filter(piece -> !Double.isNaN(cell.value()));
        }
        if (mark instanceof Mark.Box box) {
            Range whiskers = new Range(up(box.lowWhisker()), up(box.highWhisker()));
            return Optional.of(new Piece(mark, narrowed(share(mark), 0.92), whiskers, up(box.median())));
        }
        if (!(mark instanceof Mark.Point point)) {
            return Optional.empty();
        }
        double x = Piece.along(data.x(), mark.x());
        if (spec.kind() == ChartKind.BOX || data.x() instanceof Scale.Categories) {
            boolean spread = spec.kind() != ChartKind.BOX || spec.has(ChartOption.POINTS);
            Range room = share(mark);
            x = room.getCentralValue() + (spread ? (jitter.nextDouble() - 0.5) * 0.7 * room.getLength() : 0);
        }
        double y = up(point.y());
        return Optional.of(new Piece(mark, new Range(x, x), new Range(y, y), y));
    }

    private Piece onLine(Mark.Amount amount) {
        double x = spec.kind() == ChartKind.BAR ? slot(data.x(), amount.x()).getCentralValue() : amount.x();
        double y = up(amount.value() / lineFactor);
        return new Piece(amount, new Range(x, x), new Range(y, y), y);
    }

    private Piece amount(Mark.Amount amount) {
        Stack stack = Stack.of(amount);
        double value = stacking == Stacking.SHARES && amount.value() != 0
                ? amount.value() / totals.getOrDefault(stack, 1.0)
                : up(amount.value());
        double tip = stacking == Stacking.NONE ? value : heights.merge(stack, value, Double::sum);
        double base = fromZero(spec.kind()) ? tip - value : tip;
        Range x = spec.kind() == ChartKind.HISTOGRAM
                ? slot(data.x(), amount.x())
                : spec.kind() == ChartKind.BAR ? share(amount) : new Range(amount.x(), amount.x());
        return new Piece(amount, x, new Range(Math.min(base, tip), Math.max(base, tip)), tip);
    }

    /** The part of its place on the x axis that belongs to the mark's series. */
    private Range share(Mark mark) {
        Range room = narrowed(slot(data.x(), mark.x()), breadth);
        if (abreast.isEmpty()) {
            return room;
        }
        double width = room.getLength() / abreast.size();
        double start = room.getLowerBound() + width * abreast.indexOf(mark.series());
        return new Range(start, start + width);
    }

    private double up(double value) {
        return Piece.along(data.y(), value);
    }

    private static Range slot(Scale scale, double position) {
        return new Range(Piece.along(scale, scale.start(position)), Piece.along(scale, scale.end(position)));
    }

    static Range narrowed(Range range, double share) {
        double half = range.getLength() * share / 2;
        return new Range(range.getCentralValue() - half, range.getCentralValue() + half);
    }
}

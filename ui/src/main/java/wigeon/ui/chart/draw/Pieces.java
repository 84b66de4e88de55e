package wigeon.ui.chart.draw;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import org.jfree.data.Range;
import wigeon.engine.chart.ChartData;
import wigeon.engine.chart.ChartKind;
import wigeon.engine.chart.ChartOption;
import wigeon.engine.chart.ChartSpec;
import wigeon.engine.chart.Mark;
import wigeon.engine.chart.Scale;

/** Gives each mark its room: side by side, stacked or scattered across its box. */
final class Pieces {
    private final ChartSpec spec;
    private final ChartData data;
    private final boolean sideBySide;
    private final double breadth;
    private final Map<Stack, Double> heights = new HashMap<>();
    private final Random jitter = new Random(1);

    private record Stack(int panel, double x, boolean below) {}

    private Pieces(ChartSpec spec, ChartData data) {
        this.spec = spec;
        this.data = data;
        sideBySide = !stacked(spec)
                && data.marks().stream()
                        .collect(Collectors.groupingBy(
                                mark -> new Stack(mark.panel(), mark.x(), false),
                                Collectors.mapping(Mark::series, Collectors.toSet())))
                        .values()
                        .stream()
                        .anyMatch(series -> series.size() > 1);
        boolean few =
                !sideBySide && data.marks().stream().map(Mark::x).distinct().count() <= 5;
        breadth = few ? 0.58 : 0.78;
    }

    /** Missing values take no room, and so have no piece. */
    static List<Piece> of(ChartSpec spec, ChartData data) {
        Pieces pieces = new Pieces(spec, data);
        return data.marks().stream()
                .flatMap(mark -> pieces.place(mark).stream())
                .toList();
    }

    static boolean stacked(ChartSpec spec) {
        return spec.has(ChartOption.STACKED) || spec.kind() == ChartKind.HISTOGRAM;
    }

    static boolean fromZero(ChartKind kind) {
        return kind == ChartKind.BAR || kind == ChartKind.AREA || kind == ChartKind.HISTOGRAM;
    }

    private Optional<Piece> place(Mark mark) {
        if (mark instanceof Mark.Amount amount) {
            return Double.isNaN(amount.value()) ? Optional.empty() : Optional.of(amount(amount));
        }
        if (mark instanceof Mark.Cell cell) {
            return Optional.of(new Piece(mark, slot(data.x(), cell.x()), slot(data.y(), cell.y()), cell.y()))
                    .filter(piece -> !Double.isNaN(cell.value()));
        }
        if (mark instanceof Mark.Box box) {
            Range whiskers = new Range(up(box.lowWhisker()), up(box.highWhisker()));
            return Optional.of(new Piece(mark, narrowed(share(mark), 0.92), whiskers, up(box.median())));
        }
        double x = Piece.along(data.x(), mark.x());
        if (spec.kind() == ChartKind.BOX || data.x() instanceof Scale.Categories) {
            boolean spread = spec.kind() != ChartKind.BOX || spec.has(ChartOption.POINTS);
            Range room = share(mark);
            x = room.getCentralValue() + (spread ? (jitter.nextDouble() - 0.5) * 0.7 * room.getLength() : 0);
        }
        double y = up(((Mark.Point) mark).y());
        return Optional.of(new Piece(mark, new Range(x, x), new Range(y, y), y));
    }

    private Piece amount(Mark.Amount amount) {
        double value = up(amount.value());
        double tip = stacked(spec)
                ? heights.merge(new Stack(amount.panel(), amount.x(), value < 0), value, Double::sum)
                : value;
        double base = fromZero(spec.kind()) ? tip - value : tip;
        Range x = spec.kind() == ChartKind.HISTOGRAM
                ? slot(data.x(), amount.x())
                : spec.kind() == ChartKind.BAR ? share(amount) : new Range(amount.x(), amount.x());
        return new Piece(amount, x, new Range(Math.min(base, tip), Math.max(base, tip)), tip);
    }

    /** The part of its place on the x axis that belongs to the mark's series. */
    private Range share(Mark mark) {
        Range room = narrowed(slot(data.x(), mark.x()), breadth);
        if (!sideBySide) {
            return room;
        }
        double width = room.getLength() / data.series().size();
        double start = room.getLowerBound() + width * mark.series();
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

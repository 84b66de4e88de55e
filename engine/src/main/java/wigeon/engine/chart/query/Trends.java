package wigeon.engine.chart.query;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wigeon.engine.chart.Mark;
import wigeon.engine.chart.Role;
import wigeon.engine.chart.Scale;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Operation;
import wigeon.engine.relation.AggregateNode;
import wigeon.engine.relation.Output;

/** Straight lines of least squares. On a log scale they are fitted to the logarithms, and so are straight as drawn. */
final class Trends {
    private static final int FEWEST_POINTS = 3;

    private Trends() {}

    /** A scale brought to between -1 and 1, so that sums of squares neither overflow nor lose their digits. */
    private record Unit(boolean log, double middle, double reach) {
        static Unit of(boolean log, double least, double most) {
            double low = log ? Math.log10(least) : least;
            double high = log ? Math.log10(most) : most;
            return new Unit(log, (low + high) / 2, high > low ? (high - low) / 2 : 1);
        }

        double of(double position) {
            return ((log ? Math.log10(position) : position) - middle) / reach;
        }

        Expression of(Expression position) {
            return Operation.DIVIDE.of(
                    Operation.SUBTRACT.of(log ? Operation.LOG10.of(position) : position, Terms.number(middle)),
                    Terms.number(reach));
        }

        double position(double unit) {
            return log ? Math.pow(10, unit * reach + middle) : unit * reach + middle;
        }
    }

    /** The averages of x, y, x², xy and y² in their units, over points from {@code from} to {@code to}. */
    private record Moments(long count, double from, double to, double x, double y, double xx, double xy, double yy) {
        Optional<Mark> trend(int panel, int series, Unit across, Unit up) {
            double spread = xx - x * x;
            if (count < FEWEST_POINTS || from == to || spread <= 0) {
                return Optional.empty();
            }
            double slope = (xy - x * y) / spread;
            double fit = yy > y * y ? Math.min(1, slope * slope * spread / (yy - y * y)) : 1;
            return Optional.of(new Mark.Trend(
                    panel,
                    series,
                    from,
                    up.position(y + slope * (across.of(from) - x)),
                    to,
                    up.position(y + slope * (across.of(to) - x)),
                    fit));
        }
    }

    /** Through the bars or points of each series, except those of incomplete periods. */
    static List<Mark> through(List<Mark.Amount> amounts, Scale x, Scale y) {
        List<Mark> trends = new ArrayList<>();
        amounts.stream()
                .filter(amount ->
                        !(x instanceof Scale.Categories) && !Double.isNaN(amount.value()) && !amount.partial())
                .collect(Collectors.groupingBy(
                        amount -> List.of(amount.panel(), amount.series()), LinkedHashMap::new, Collectors.toList()))
                .forEach((key, line) -> {
                    DoubleSummaryStatistics xs =
                            line.stream().mapToDouble(Mark::x).summaryStatistics();
                    DoubleSummaryStatistics ys =
                            line.stream().mapToDouble(Mark.Amount::value).summaryStatistics();
                    Unit across = Unit.of(false, xs.getMin(), xs.getMax());
                    Unit up = Unit.of(y.log(), ys.getMin(), ys.getMax());
                    ToDoubleBiFunction<Integer, Integer> mean = (xPower, yPower) -> line.stream()
                            .mapToDouble(amount ->
                                    Math.pow(across.of(amount.x()), xPower) * Math.pow(up.of(amount.value()), yPower))
                            .average()
                            .orElseThrow();
                    new Moments(
                                    line.size(),
                                    xs.getMin(),
                                    xs.getMax(),
                                    mean.applyAsDouble(1, 0),
                                    mean.applyAsDouble(0, 1),
                                    mean.applyAsDouble(2, 0),
                                    mean.applyAsDouble(1, 1),
                                    mean.applyAsDouble(0, 2))
                            .trend(key.get(0), key.get(1), across, up)
                            .ifPresent(trends::add);
                });
        return trends;
    }

    /** Through all the rows of each series of a scatter plot, though only a sample may be drawn. */
    static List<Mark> ofRows(ChartQuery query, MarkPlaces places) {
        Field xField = query.chart().field(Role.X).orElseThrow();
        Field yField = query.chart().measure().orElseThrow();
        if (!xField.isOrdered()) {
            return List.of();
        }
        Unit across = unit(query, xField);
        Unit up = unit(query, yField);
        Expression x = across.of(xField.number());
        Expression y = up.of(yField.number());
        List<Expression> figures = new ArrayList<>(List.of(
                AggregateFunction.ROWS.of(),
                AggregateFunction.MINIMUM.of(xField.number()),
                AggregateFunction.MAXIMUM.of(xField.number())));
        Stream.of(x, y, Operation.MULTIPLY.of(x, x), Operation.MULTIPLY.of(x, y), Operation.MULTIPLY.of(y, y))
                .forEach(term -> figures.add(AggregateFunction.AVERAGE.of(term)));
        return query
                .rows(new AggregateNode(
                        query.chart().placed(), query.groupings().keys().subList(0, 2), Output.unnamed(figures)))
                .stream()
                .filter(row -> places.panel(row) >= 0 && places.series(row) >= 0)
                .flatMap(row -> new Moments(
                                row.whole(2),
                                row.number(3),
                                row.number(4),
                                row.number(5),
                                row.number(6),
                                row.number(7),
                                row.number(8),
                                row.number(9))
                        .trend(places.panel(row), places.series(row), across, up).stream())
                .toList();
    }

    private static Unit unit(ChartQuery query, Field field) {
        FirstLook.Extent extent = query.survey().extent(field);
        return Unit.of(field.log(), extent.least(), extent.most());
    }
}

package wigeon.engine.chart.query;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import wigeon.engine.chart.Scale;
import wigeon.engine.chart.TimeStep;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Row;
import wigeon.engine.expression.Aggregate;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.job.Job;
import wigeon.engine.query.Queries;
import wigeon.engine.relation.AggregateNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.Relation;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.words.Words;

/**
 * A first look at the rows, which settles how they are grouped.
 *
 * @param rows those that have a place on the chart
 * @param extents by the ids of their fields
 * @param notes on the rows that do not, or that have nothing to measure
 */
record FirstLook(long rows, Map<String, Extent> extents, List<String> notes) {
    private static final int FIGURES_A_FIELD = 5;
    private static final long MOST_EXACT_ROWS = 20_000_000;

    /**
     * The spread of a field of numbers or times.
     *
     * @param distinct an estimate
     * @param grain the longest period that all of the times are starts of
     * @param whole whether all of the numbers are whole, whatever their type
     */
    record Extent(double least, double most, long distinct, TimeStep grain, boolean whole) {
        private static final Extent NOTHING = new Extent(1, 1, 0, TimeStep.DAY, true);
    }

    private enum Reason {
        MISSING,
        BELOW_ZERO,
        BEYOND
    }

    static FirstLook of(Database database, ChartRows chart, Job job) {
        List<Field> placing = chart.placing();
        List<Field> ordered = chart.fields().stream().filter(Field::isOrdered).toList();
        Aggregate all = AggregateFunction.ROWS.of();
        List<Expression> figures = new ArrayList<>(List.of(
                all,
                chart.measure()
                        .map(field -> AggregateFunction.COUNT.of(field.value()))
                        .orElse(all),
                chart.measure()
                        .map(field -> AggregateFunction.COUNT.of(field.number()))
                        .orElse(all)));
        ordered.forEach(field -> figures.addAll(figures(field)));
        Relation byReason = new AggregateNode(
                chart.all(), List.of(new Output("reason", reasonForLeavingOut(placing))), Output.unnamed(figures));

        long rows = 0;
        Map<String, Extent> extents = new HashMap<>();
        List<String> leftOut = new ArrayList<>();
        for (Row group : Queries.rows(database, byReason, job)) {
            int reason = (int) group.whole(0);
            if (reason >= 0) {
                leftOut.add(why(group.whole(1), placing.get(reason / 3), Reason.values()[reason % 3]));
                continue;
            }
            rows = group.whole(1);
            if (group.whole(2) < rows) {
                leftOut.add(why(rows - group.whole(2), chart.measure().orElseThrow(), Reason.MISSING));
            }
            if (group.whole(3) < group.whole(2)) {
                leftOut.add(why(group.whole(2) - group.whole(3), chart.measure().orElseThrow(), Reason.BEYOND));
            }
            for (int index = 0; index < ordered.size(); index++) {
                extents.put(ordered.get(index).id(), extent(group, 4 + index * FIGURES_A_FIELD));
            }
        }
        return new FirstLook(
                rows,
                extents,
                leftOut.isEmpty() ? List.of() : List.of("Left out: " + String.join("; ", leftOut) + "."));
    }

    /** Exact quantiles hold every value in memory. */
    boolean allowsExactQuantiles() {
        return rows <= MOST_EXACT_ROWS;
    }

    /** Percentiles by the given function, or estimates if the rows are too many. */
    List<Aggregate> percentiles(AggregateFunction exact, Field field, String... fractions) {
        return (allowsExactQuantiles() ? exact : AggregateFunction.ESTIMATED_PERCENTILE)
                .ofFractions(field.number(), fractions);
    }

    /** What the reader must be told of "Medians" or the like. */
    Optional<String> estimateNote(String figures) {
        return Optional.of(figures + " are close estimates, as there are " + Words.roughCount(rows, "row") + ".")
                .filter(note -> !allowsExactQuantiles());
    }

    Extent extent(Field field) {
        return extents.getOrDefault(field.id(), Extent.NOTHING);
    }

    Scale.Numbers numbers(Field field) {
        return field.numbers(extent(field));
    }

    private static Extent extent(Row row, int first) {
        if (row.cell(first) == null) {
            return Extent.NOTHING;
        }
        double least = row.number(first);
        double most = row.number(first + 1);
        boolean aligned = row.number(first + 4) == 0;
        TimeStep grain = TimeStep.values()[(int) row.whole(first + 3)];
        if (grain.compareTo(TimeStep.DAY) >= 0 && least == most) {
            grain = TimeStep.DAY;
        } else if (grain == TimeStep.DAY && aligned) {
            grain = TimeStep.WEEK;
        }
        return new Extent(least, most, row.whole(first + 2), grain, aligned);
    }

    /** The least, the most, how many differ, the grain, and how far any is from a whole number or a Monday. */
    private static List<Expression> figures(Field field) {
        Expression number = field.number();
        Expression off = field.isTime()
                ? AxisPeriods.intoWeek(field)
                : field.source().kind() == ColumnType.WHOLE_NUMBER
                        ? Literal.of(0)
                        : Operation.SUBTRACT.of(number, Operation.FLOOR.of(number));
        return List.of(
                AggregateFunction.MINIMUM.of(number),
                AggregateFunction.MAXIMUM.of(number),
                AggregateFunction.ESTIMATED_DISTINCT_COUNT.of(number),
                AggregateFunction.MINIMUM.of(field.isTime() ? AxisPeriods.grain(field) : Literal.of(0)),
                AggregateFunction.MAXIMUM.of(Operation.ABSOLUTE.of(off)));
    }

    /** Each row counts under its first reason only, three to a field, or under -1 if it stays. */
    private static Expression reasonForLeavingOut(List<Field> placing) {
        Expression reason = Literal.of(-1);
        for (int index = placing.size() - 1; index >= 0; index--) {
            Field field = placing.get(index);
            Expression belowZero = field.log() ? Operation.AT_MOST.of(field.value(), Literal.of(0)) : Literal.NO;
            Expression which = Case.of(
                    List.of(Operation.IS_MISSING.of(field.value()), belowZero),
                    List.of(Literal.of(3L * index), Literal.of(3L * index + 1), Literal.of(3L * index + 2)));
            reason = Case.when(Operation.IS_MISSING.of(field.number()), which, reason);
        }
        return reason;
    }

    private static String why(long rows, Field field, Reason reason) {
        return Words.count(rows, "row")
                + switch (reason) {
                    case MISSING -> " with no " + field.name();
                    case BELOW_ZERO -> " where " + field.name() + " is zero or less, which a log scale cannot show";
                    case BEYOND -> " " + field.beyond();
                };
    }
}

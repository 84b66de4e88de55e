package wigeon.engine.profile;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Row;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.OrderKey;
import wigeon.engine.expression.Reference;
import wigeon.engine.expression.Window;
import wigeon.engine.job.Job;
import wigeon.engine.query.Queries;
import wigeon.engine.query.TemporaryTable;
import wigeon.engine.relation.AggregateNode;
import wigeon.engine.relation.FilterNode;
import wigeon.engine.relation.LimitNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.ProjectNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.SortNode;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.DataType;

/** Works out the {@link Details} of one column. */
record DetailsQuery(Database database, Relation rows, Profile profile) {
    private static final int QUARTERS = 4;

    /** Exact unless the column has more than about {@code exactValues} different values. */
    Details run(long exactValues, Job job) {
        boolean countable = profile.distinct() <= exactValues;
        if (Profile.isSpread(profile.column())) {
            return countable ? exactSpread(job) : estimatedSpread(job);
        }
        if (profile.approximate() && countable) {
            ValueCounts tally =
                    ValueCounts.of(database, rows, List.of(value()), job).get(0);
            return new Details(tally.distinct(), List.of(), Optional.empty(), tally.commonest(), false);
        }
        List<Bar.Value> frequent =
                profile.bars().stream().map(Bar.Value.class::cast).toList();
        return new Details(profile.distinct(), List.of(), Optional.empty(), frequent, profile.approximate());
    }

    /** Quartiles come from the counts of each value, which need far less memory than the values. */
    private Details exactSpread(Job job) {
        Output value = new Output("value", value());
        Output count = new Output("rows", AggregateFunction.ROWS.of());
        Relation filled = new FilterNode(rows, Operation.NOT.of(Operation.IS_MISSING.of(value())));
        try (TemporaryTable counts =
                TemporaryTable.inAnyOrder(database, new AggregateNode(filled, List.of(value), List.of(count)), job)) {
            List<OrderKey> commonestFirst =
                    List.of(new OrderKey(count.column(), true), new OrderKey(value.column(), false));
            List<Bar.Value> frequent = Queries.rows(
                            database,
                            new LimitNode(new SortNode(counts.rows(), commonestFirst), Profiler.MOST_VALUES, List.of()),
                            job.quiet())
                    .stream()
                    .map(row -> new Bar.Value(row.text(0), row.whole(1)))
                    .toList();
            Row figures = Queries.rows(database, ranked(counts.rows(), value.column(), count.column()), job.quiet())
                    .get(0);
            List<String> quartiles = IntStream.range(1, finite() == 0 ? 1 : QUARTERS)
                    .mapToObj(quarter -> between(
                            figures.text(2 * quarter),
                            figures.text(1 + 2 * quarter),
                            (finite() - 1) * quarter % QUARTERS))
                    .toList();
            return new Details(figures.whole(0), quartiles, Optional.ofNullable(figures.cell(1)), frequent, false);
        }
    }

    /** One row: how many values there are, their mean, and the two neighbours of each quartile. */
    private Relation ranked(Relation counts, Column value, Column count) {
        Output finite = new Output("finite", Operation.FINITE.of(new Reference(value)));
        Output soFar = new Output(
                "so_far",
                new Window(
                        AggregateFunction.SUM.of(new Reference(count)),
                        List.of(),
                        List.of(new OrderKey(finite.column(), false)),
                        Window.Frame.SO_FAR));
        Relation running = new ProjectNode(
                new ProjectNode(counts, List.of(finite, Output.of(count))),
                List.of(Output.of(finite.column()), Output.of(count), soFar));
        Expression number = new Reference(finite.column());
        List<Expression> figures =
                new ArrayList<>(List.of(AggregateFunction.ROWS.of(), mean(number, new Reference(count))));
        for (int quarter = 1; quarter < QUARTERS; quarter++) {
            long below = (finite() - 1) * quarter / QUARTERS;
            for (long rank : List.of(below, Math.min(below + 1, finite() - 1))) {
                figures.add(AggregateFunction.MINIMUM
                        .of(number)
                        .where(Operation.MORE.of(new Reference(soFar.column()), Literal.of(rank))));
            }
        }
        return new AggregateNode(running, List.of(), Output.unnamed(figures));
    }

    /** Numbers are interpolated, as spreadsheets and R do it. A date or time is the earlier of its two neighbours. */
    private String between(String lower, String upper, long quarters) {
        if (quarters == 0 || lower.equals(upper) || !profile.column().type().isNumber()) {
            return lower;
        }
        BigDecimal low = new BigDecimal(lower);
        BigDecimal share = BigDecimal.valueOf(25 * quarters, 2);
        return low.add(new BigDecimal(upper).subtract(low).multiply(share))
                .stripTrailingZeros()
                .toPlainString();
    }

    private Details estimatedSpread(Job job) {
        Expression finite = Operation.FINITE.of(value());
        List<Expression> wanted =
                new ArrayList<>(AggregateFunction.ESTIMATED_PERCENTILE.ofFractions(finite, "0.25", "0.5", "0.75"));
        wanted.add(mean(finite, Literal.of(1)));
        Row figures = Queries.rows(
                        database, new AggregateNode(rows, List.of(), Output.unnamed(wanted)), job.stage("", 0, 0.5))
                .get(0);
        List<Expression> common = ValueCounts.whereCommon(
                database, rows, profile.rows(), List.of(profile.column()), job.stage("", 0.5, 0.7));
        ValueCounts tally =
                ValueCounts.of(database, rows, common, job.stage("", 0.7, 1)).get(0);
        return new Details(
                profile.distinct(),
                List.of(figures.text(0), figures.text(1), figures.text(2)),
                Optional.ofNullable(figures.cell(3)),
                tally.commonest(),
                true);
    }

    /** Dividing before adding keeps a sum of huge numbers from overflowing. */
    private Expression mean(Expression value, Expression weight) {
        return profile.column().type().isNumber()
                ? AggregateFunction.SUM.of(Operation.MULTIPLY.of(
                        value.as(DataType.FLOATING), Operation.DIVIDE.of(weight, Literal.of(Math.max(1, finite())))))
                : Literal.missing(DataType.FLOATING);
    }

    private long finite() {
        return profile.filled() - profile.outsideBars();
    }

    private Expression value() {
        return new Reference(profile.column());
    }
}

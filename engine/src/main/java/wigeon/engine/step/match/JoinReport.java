package wigeon.engine.step.match;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wigeon.engine.duckdb.Row;
import wigeon.engine.expression.Aggregate;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Reference;
import wigeon.engine.relation.AggregateNode;
import wigeon.engine.relation.JoinNode;
import wigeon.engine.relation.LimitNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.Relation;
import wigeon.engine.schema.Column;
import wigeon.engine.step.input.Probe;

/**
 * How the rows on the two sides of a join find each other.
 *
 * @param multiplied my rows that match more than one row, and so come out more than once
 * @param extra how many more rows that makes
 * @param otherUnmatched the other data's rows that nothing matches; counted only where all keys are to be equal
 * @param examples a few of my keys that match nothing
 */
record JoinReport(
        long matched, long unmatched, long multiplied, long extra, long otherUnmatched, List<String> examples) {
    private static final int EXAMPLES = 3;

    /** Reads all the rows on both sides. */
    static JoinReport of(Relation mine, Relation theirs, List<JoinNode.Key> keys, Probe.Data data) {
        Relation left = counted(mine, keys.stream().map(JoinNode.Key::left).toList(), "mine");
        Relation right = counted(theirs, keys.stream().map(JoinNode.Key::right).toList(), "theirs");
        List<Column> myColumns = left.schema().columns();
        List<Column> theirColumns = right.schema().columns();
        boolean equal = keys.stream().allMatch(key -> key.test() == JoinNode.Test.EQUAL);
        Relation joined = new JoinNode(
                left,
                right,
                equal ? JoinNode.Kind.FULL : JoinNode.Kind.LEFT,
                IntStream.range(0, keys.size())
                        .mapToObj(index -> new JoinNode.Key(
                                myColumns.get(index),
                                theirColumns.get(index),
                                keys.get(index).test()))
                        .toList(),
                List.of(Output.of(theirColumns.get(keys.size()))));
        // One value of mine can lie in several different ranges.
        Relation both = equal
                ? joined
                : new AggregateNode(
                        joined,
                        Output.all(left.schema()),
                        List.of(new Output(
                                "theirs", AggregateFunction.SUM.of(new Reference(theirColumns.get(keys.size()))))));
        Expression myRows = new Reference(myColumns.get(keys.size()));
        Expression matches = new Reference(both.schema().columns().get(keys.size() + 1));
        Aggregate sum = AggregateFunction.SUM.of(myRows);
        List<Output> figures = List.of(
                new Output("matched", sum.where(Operation.MORE.of(matches, Literal.of(0)))),
                new Output("unmatched", sum.where(Operation.IS_MISSING.of(matches))),
                new Output("multiplied", sum.where(Operation.MORE.of(matches, Literal.of(1)))),
                new Output(
                        "extra",
                        AggregateFunction.SUM.of(
                                Operation.MULTIPLY.of(myRows, Operation.SUBTRACT.of(matches, Literal.of(1))))),
                new Output("unused", AggregateFunction.SUM.of(matches).where(Operation.IS_MISSING.of(myRows))));
        // One reading gives the first unmatched keys, with the totals beside each.
        Output example = new Output(
                "example",
                Case.when(
                        Operation.IS_MISSING.of(matches),
                        shown(keys.stream()
                                .map(JoinNode.Key::left)
                                .distinct()
                                .map(column -> both.schema()
                                        .columns()
                                        .get(keys.stream()
                                                .map(JoinNode.Key::left)
                                                .toList()
                                                .indexOf(column)))
                                .toList())));
        List<Output> totals = figures.stream()
                .map(figure -> new Output(
                        figure.name(),
                        Operation.FIRST_FILLED.of(
                                AggregateFunction.SUM.of(figure.value()).over(List.of()), Literal.of(0))))
                .toList();
        List<Row> rows =
                data.rows(new LimitNode(new AggregateNode(both, List.of(example), totals), EXAMPLES, List.of()));
        if (rows.isEmpty()) {
            return new JoinReport(0, 0, 0, 0, 0, List.of());
        }
        Row row = rows.get(0);
        List<String> examples =
                rows.stream().map(each -> each.cell(0)).filter(Objects::nonNull).toList();
        return new JoinReport(row.whole(1), row.whole(2), row.whole(3), row.whole(4), row.whole(5), examples);
    }

    /** The number of rows with each key, in columns whose names begin with {@code side}. */
    private static Relation counted(Relation rows, List<Column> keys, String side) {
        return new AggregateNode(
                rows,
                IntStream.range(0, keys.size())
                        .mapToObj(index -> Output.copy(keys.get(index), side + index))
                        .toList(),
                List.of(new Output(side, AggregateFunction.ROWS.of())));
    }

    private static Expression shown(List<Column> keys) {
        Stream<Expression> parts =
                keys.stream().map(key -> Operation.FIRST_FILLED.of(new Reference(key).asText(), Literal.of("missing")));
        return Operation.JOIN_TEXT.of(
                Stream.concat(Stream.of(Literal.of(" / ")), parts).toList());
    }
}

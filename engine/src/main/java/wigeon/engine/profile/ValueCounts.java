package wigeon.engine.profile;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Row;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.OrderKey;
import wigeon.engine.expression.Reference;
import wigeon.engine.expression.Window;
import wigeon.engine.job.Job;
import wigeon.engine.query.Queries;
import wigeon.engine.relation.FilterNode;
import wigeon.engine.relation.GroupingSetsNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.ProjectNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;

/** How many different values an expression takes, and the exact counts of the commonest. Missing is left out. */
record ValueCounts(long distinct, List<Bar.Value> commonest) {
    private static final int MOST_SETS = 30;

    /** Tallies each of the expressions, many in one pass. */
    static List<ValueCounts> of(Database database, Relation rows, List<Expression> keys, Job job) {
        if (keys.size() > MOST_SETS) {
            return Stream.of(keys.subList(0, MOST_SETS), keys.subList(MOST_SETS, keys.size()))
                    .flatMap(some -> of(database, rows, some, job).stream())
                    .toList();
        }
        List<Row> found = Queries.someRows(database, commonest(rows, keys), keys.size() * Ranges.MOST, job);
        return IntStream.range(0, keys.size())
                .mapToObj(key -> from(
                        key,
                        found.stream()
                                .filter(row -> row.whole(0) == key)
                                .sorted(Comparator.comparingLong(row -> row.whole(1)))
                                .toList()))
                .toList();
    }

    /**
     * For each column, its value where that is among the commonest in a sample of the rows. The sample only decides which
     * bars there are: the rows in them are then counted in full.
     */
    static List<Expression> whereCommon(Database database, Relation rows, long count, List<Column> columns, Job job) {
        if (columns.isEmpty()) {
            return List.of();
        }
        List<Expression> values =
                columns.stream().<Expression>map(Reference::new).toList();
        List<ValueCounts> sampled = of(database, new FilterNode(rows, Profiler.sampled(count)), values, job);
        return IntStream.range(0, values.size())
                .mapToObj(index -> sampled.get(index).among(values.get(index)))
                .toList();
    }

    private Expression among(Expression value) {
        Expression compared = !isWords(value)
                ? value
                : commonest.stream().anyMatch(Bar.Value::mayBeCut) ? cut(value) : value.asText();
        List<Expression> arguments = new ArrayList<>(List.of(compared));
        commonest.forEach(bar -> arguments.add(new Literal(bar.value(), compared.type())));
        return Case.when(commonest.isEmpty() ? Literal.NO : Operation.ONE_OF.of(arguments), value);
    }

    /** Rows of the expression's number, the value's rank, how many values there are, its rows, and a cell for each expression. */
    private static Relation commonest(Relation rows, List<Expression> keys) {
        Relation values = new ProjectNode(rows, Output.unnamed(keys));
        List<Column> columns = values.schema().columns();
        Output count = new Output("rows", AggregateFunction.ROWS.of());
        Relation counts = new GroupingSetsNode(
                values, columns, columns.stream().map(List::of).toList(), List.of(count));

        List<Expression> cells =
                columns.stream().<Expression>map(Reference::new).toList();
        Output text = new Output(
                "text",
                Operation.FIRST_FILLED
                        .of(cells.stream().map(cell -> cell.asText()).toList())
                        .as(DataType.TEXT));
        List<Output> named = Output.all(counts.schema());
        named.add(text);
        Relation filled = new FilterNode(
                new ProjectNode(counts, named),
                Operation.NOT.of(Operation.IS_MISSING.of(new Reference(text.column()))));

        List<Column> set = List.of(GroupingSetsNode.SET);
        Output rank = new Output(
                "rank",
                new Window(
                        AggregateFunction.RANK.of(),
                        set,
                        List.of(new OrderKey(count.column(), true), new OrderKey(text.column(), false)),
                        Window.Frame.GROUP));
        List<Output> outputs = new ArrayList<>(List.of(
                Output.of(GroupingSetsNode.SET),
                rank,
                new Output("values", AggregateFunction.ROWS.of().over(set)),
                Output.of(count.column())));
        outputs.addAll(Output.unnamed(
                cells.stream().map(cell -> isWords(cell) ? cut(cell) : cell).toList()));
        return new FilterNode(
                new ProjectNode(filled, outputs),
                Operation.AT_MOST.of(new Reference(rank.column()), Literal.of(Ranges.MOST)));
    }

    private static boolean isWords(Expression value) {
        return value.kind() == ColumnType.TEXT || value.kind() == ColumnType.OTHER;
    }

    private static Expression cut(Expression value) {
        return Operation.LEFT.of(value, Literal.of(Bar.LONGEST_VALUE));
    }

    private static ValueCounts from(int key, List<Row> rows) {
        return new ValueCounts(
                rows.isEmpty() ? 0 : rows.get(0).whole(2),
                rows.stream()
                        .map(row -> new Bar.Value(row.text(4 + key), row.whole(3)))
                        .toList());
    }
}

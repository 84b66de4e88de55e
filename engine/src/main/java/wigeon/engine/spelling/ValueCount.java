package wigeon.engine.spelling;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.duckdb.Database;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Coercion;
import wigeon.engine.expression.Comparisons;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.OrderKey;
import wigeon.engine.expression.Reference;
import wigeon.engine.job.Job;
import wigeon.engine.query.Queries;
import wigeon.engine.relation.AggregateNode;
import wigeon.engine.relation.FilterNode;
import wigeon.engine.relation.LimitNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.SortNode;
import wigeon.engine.relation.UnpivotNode;
import wigeon.engine.schema.Column;

/** One of the values in a column, in DuckDB's text form or null for missing, and the number of rows that have it. */
public record ValueCount(@Nullable String value, long rows) {
    /** The commonest values in some columns that hold {@code search}, ignoring capitals. It reads all the rows. */
    public static List<ValueCount> commonest(
            Relation table, List<Column> columns, String search, int limit, Database database, Job job) {
        Relation rows = columns.size() == 1 ? table : stacked(table, columns);
        Output value = Output.copy(
                columns.size() == 1 ? columns.get(0) : rows.schema().columns().get(1), "value");
        Output count = new Output("rows", AggregateFunction.ROWS.of());
        Relation matching = search.isEmpty()
                ? rows
                : new FilterNode(rows, Comparisons.ignoringCase(Operation.CONTAINS, value.value(), Literal.of(search)));
        Relation counted = new SortNode(
                new AggregateNode(matching, List.of(value), List.of(count)),
                List.of(new OrderKey(count.column(), true)));
        return Queries.rows(database, new LimitNode(counted, limit, List.of()), job).stream()
                .map(row -> new ValueCount(row.cell(0), row.whole(1)))
                .toList();
    }

    private static Relation stacked(Relation rows, List<Column> columns) {
        List<Expression> values =
                Coercion.alikeOrText(columns.stream().map(Reference::new).toList());
        return new UnpivotNode(
                rows,
                List.of(),
                IntStream.range(0, columns.size())
                        .mapToObj(place -> new Output(columns.get(place).name(), values.get(place)))
                        .toList(),
                "column",
                "value");
    }
}

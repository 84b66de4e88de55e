package wigeon.engine.step;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wigeon.engine.duckdb.Database;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Comparisons;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.OrderKey;
import wigeon.engine.job.Job;
import wigeon.engine.query.Queries;
import wigeon.engine.relation.AggregateNode;
import wigeon.engine.relation.FilterNode;
import wigeon.engine.relation.LimitNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.SortNode;
import wigeon.engine.schema.Column;

/** One of the values in a column, in DuckDB's text form or null for missing, and the number of rows that have it. */
public record ValueCount(@Nullable String value, long rows) {
    /** The commonest values that hold {@code search}, ignoring capitals. It reads all the rows. */
    public static List<ValueCount> commonest(
            Relation rows, Column column, String search, int limit, Database database, Job job) {
        Output value = Output.copy(column, "value");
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
}

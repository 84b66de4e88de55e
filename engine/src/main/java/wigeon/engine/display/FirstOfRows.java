package wigeon.engine.display;

import java.util.List;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Row;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.job.Job;
import wigeon.engine.query.Queries;
import wigeon.engine.relation.AggregateNode;
import wigeon.engine.relation.LimitNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.Relation;

/** The first rows of a relation, ready to be shown, and how many rows it has in all. */
public record FirstOfRows(DisplayTable table, long count) {
    public static FirstOfRows read(Database database, Relation rows, int most, Job job) {
        List<Row> first = Queries.rows(database, new LimitNode(rows, most + 1L, List.of()), job);
        long count =
                first.size() <= most ? first.size() : rows.bounds().exact().orElseGet(() -> count(database, rows, job));
        return new FirstOfRows(DisplayTable.of(rows.schema(), first.subList(0, Math.min(most, first.size()))), count);
    }

    private static long count(Database database, Relation rows, Job job) {
        Output all = new Output("rows", AggregateFunction.ROWS.of());
        return Queries.rows(database, new AggregateNode(rows, List.of(), List.of(all)), job)
                .get(0)
                .whole(0);
    }
}

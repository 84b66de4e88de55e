package wigeon.engine.query;

import java.util.List;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Row;
import wigeon.engine.job.Job;
import wigeon.engine.relation.FastScans;
import wigeon.engine.relation.Relation;
import wigeon.engine.render.sql.SqlRenderer;

/** Gives the rows of a relation, with each cell as text. */
public final class Queries {
    private Queries() {}

    /** All the rows, in order, of a relation that is known to be small. */
    public static List<Row> rows(Database database, Relation relation, Job job) {
        return database.rows(
                job,
                SqlRenderer.render(FastScans.in(ServerWork.fetched(relation, job)))
                        .sql());
    }

    /** Whichever rows come soonest, up to that many. */
    public static List<Row> someRows(Database database, Relation relation, int count, Job job) {
        return database.rows(
                job,
                SqlRenderer.renderUnordered(FastScans.in(ServerWork.firstFetched(relation, count, job)))
                                .sql() + "\nLIMIT " + count);
    }
}

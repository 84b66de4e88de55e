package wigeon.engine.result;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import wigeon.engine.duckdb.Cost;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Row;
import wigeon.engine.duckdb.Session;
import wigeon.engine.job.Job;
import wigeon.engine.pipeline.Plan;
import wigeon.engine.sql.Query;

/** Computes results. */
public record Results(Database database) {

    /** The result after the first {@code steps} steps of a plan, as soon as its first rows are there. */
    public Result compute(Plan plan, int steps, Job job) {
        Query query = plan.after(steps);
        try (Session session = database.session(job)) {
            List<Row> rows = new ArrayList<>();
            Cost cost = session.measure(() -> rows.addAll(session.rows(query.sql() + "\nLIMIT 100")));
            return new Result(
                    database,
                    query,
                    rows,
                    rows.size() < 100 ? OptionalLong.of(rows.size()) : OptionalLong.empty(),
                    cost);
        }
    }

    /** The number of rows after the first {@code steps} steps of a plan. */
    public long count(Plan plan, int steps, Job job) {
        return compute(plan, steps, job).count(job);
    }
}

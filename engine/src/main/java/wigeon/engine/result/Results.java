package wigeon.engine.result;

import wigeon.engine.duckdb.Database;
import wigeon.engine.job.Job;
import wigeon.engine.plan.Plan;

/** Computes results, and keeps recent ones so that nothing is computed twice. Any thread may call it. */
public final class Results {
    private static final long USUAL_BUDGET = 384_000_000;

    private final Database database;
    private final ResultCache cache;

    public Results(Database database) {
        this(database, USUAL_BUDGET);
    }

    /** {@code budget} bounds the stored rows, in bytes. DuckDB moves them to its spill folder when memory is short. */
    public Results(Database database, long budget) {
        this.database = database;
        cache = new ResultCache(database, budget);
    }

    /** The result after the first {@code steps} steps of a plan, as soon as its first rows are there. */
    public Result compute(Plan plan, int steps, Job job) {
        return new Result(new RowWindows(database, cache, plan, steps), job);
    }

    /** The number of rows after the first {@code steps} steps of a plan. */
    public long count(Plan plan, int steps, Job job) {
        return new RowWindows(database, cache, plan, steps).count(job);
    }

    long storedBytes() {
        return cache.bytes();
    }
}

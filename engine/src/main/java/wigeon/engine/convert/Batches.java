package wigeon.engine.convert;

import java.nio.file.Path;
import wigeon.engine.duckdb.Database;
import wigeon.engine.job.Job;
import wigeon.engine.sql.Sql;

/**
 * How many rows DuckDB gathers for a folder before writing them. It holds a batch for every folder at once, so batches
 * get shorter as folders are found: otherwise the whole table waits in memory, and then on disk, until the end.
 */
final class Batches {
    /** Parquet row groups shorter than this are slow to query. */
    private static final long SHORTEST_GOOD = 10_000;

    private static final long CELLS_HELD = 45_000_000;
    private static final long SHORTEST = 2048;

    /** DuckDB gathers at least twice this. While one core writes a long batch, the others read an even longer one. */
    private static final long LONGEST = 20_000;

    private final Database database;
    private final int columns;
    private volatile long length = Long.MAX_VALUE;

    Batches(Database database, int columns) {
        this.database = database;
        this.columns = columns;
    }

    /** The setting is all of {@code writing}'s, which lets it reach a statement that is already running. */
    void suit(long folders, Database writing) {
        long wanted = Math.max(SHORTEST, Math.min(LONGEST, CELLS_HELD / columns / Math.max(1, folders)));
        if ((double) wanted < 0.8 * (double) length) {
            length = wanted;
            writing.run(
                    new Job(),
                    "SET GLOBAL partitioned_write_flush_threshold = " + wanted
                            + "; SET GLOBAL partitioned_write_max_open_files = 1000");
        }
    }

    /** Forgets the setting, for a try on another database. */
    void reset() {
        length = Long.MAX_VALUE;
    }

    boolean areShort() {
        return length < SHORTEST_GOOD;
    }

    /** Whether a file of that many rows came out in row groups that are worth joining. */
    boolean leftScraps(Path file, long rows, Job job) {
        if (!areShort() || rows <= length) {
            return false;
        }
        long groups = database.rows(
                        job, "SELECT num_row_groups FROM parquet_file_metadata(" + Sql.pathToRead(file) + ")")
                .get(0)
                .whole(0);
        return groups > 2 && rows / groups < SHORTEST_GOOD;
    }
}

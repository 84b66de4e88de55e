package wigeon.engine.convert;

import java.nio.file.Path;
import wigeon.engine.disk.FileTrees;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Session;
import wigeon.engine.format.Compression;
import wigeon.engine.format.OutputFile;
import wigeon.engine.format.parquet.ParquetOutput;
import wigeon.engine.job.Job;
import wigeon.engine.plan.Plan;
import wigeon.engine.sql.Query;
import wigeon.engine.sql.Sql;

/**
 * What the first rows of a large conversion foretell, for a moment's work.
 *
 * @param rowBytes the size of a row as Parquet; 0 if unknown
 * @param folders how many folders they go to, which is about how many are being filled at any time
 */
record Head(double rowBytes, long folders) {
    private static final Head UNKNOWN = new Head(0, 0);
    private static final long WORTH_FORESEEING = 30_000_000;
    private static final int ROWS = 20_000;

    /** {@code file} is a working path that is free. */
    static Head of(Database database, Target target, Compression compression, Path file, Job job) {
        Plan plan = target.plan();
        // After a filter or a sort, finding the first rows could be most of the work.
        if (plan.dataset().bytes() < WORTH_FORESEEING
                || !plan.streams(plan.steps().size())
                || !plan.filteredColumns().isEmpty()) {
            return UNKNOWN;
        }
        Query rows = target.split().rows();
        try (Session session = database.session(job)) {
            long written = new ParquetOutput(database)
                    .write(
                            Query.of("head", "", rows.unorderedSql() + "\nLIMIT " + ROWS, rows.schema()),
                            new OutputFile(file, "parquet", compression, ""),
                            job);
            long folders = session.count("SELECT DISTINCT " + target.split().folderKey() + " FROM read_parquet("
                    + Sql.pathToRead(file) + ", hive_partitioning = false)");
            return new Head((double) file.toFile().length() / (double) Math.max(1, written), folders);
        } finally {
            FileTrees.deleteQuietly(file);
        }
    }
}

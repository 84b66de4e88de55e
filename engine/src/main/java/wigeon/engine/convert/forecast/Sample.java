package wigeon.engine.convert.forecast;

import java.nio.file.Path;
import java.util.Locale;
import wigeon.engine.duckdb.Database;
import wigeon.engine.format.Compression;
import wigeon.engine.format.OutputFile;
import wigeon.engine.format.parquet.ParquetOutput;
import wigeon.engine.job.Job;
import wigeon.engine.schema.Schema;
import wigeon.engine.sql.Query;
import wigeon.engine.sql.Sql;

/**
 * Runs of neighbouring rows from all through a result, kept in a working file. Neighbours matter because they compress
 * together; all through, because files are often sorted.
 *
 * @param size the rows in the sample
 * @param total the rows in the result
 */
record Sample(Path file, Query rows, long size, long total) {
    private static final long MOST_ROWS = 500_000;
    private static final long FEWEST_ROWS = 20_000;
    private static final long MOST_CELLS = 10_000_000;

    static Sample take(Database database, Query result, long total, Path file, Job job) {
        long wanted = Math.max(
                FEWEST_ROWS, Math.min(MOST_ROWS, MOST_CELLS / result.schema().size()));
        String all = "SELECT * FROM (\n" + result.sql() + "\n)";
        long size = write(
                database, total <= wanted ? all : all + share((double) wanted / (double) total), result, file, job);
        if (size == 0 && total > 0) {
            size = write(database, all + " LIMIT " + wanted, result, file, job);
        }
        Schema stored = new Schema(
                result.schema().columns().stream().map(ParquetOutput::stored).toList());
        String select = "SELECT * FROM read_parquet(" + Sql.pathToRead(file) + ", hive_partitioning = false)";
        return new Sample(file, Query.of("sampled", "A sample of the rows", select, stored), size, total);
    }

    private static String share(double fraction) {
        return String.format(Locale.ROOT, " USING SAMPLE %.8f PERCENT (system, 1)", 100 * fraction);
    }

    private static long write(Database database, String select, Query result, Path file, Job job) {
        return new ParquetOutput(database)
                .write(
                        Query.of("sampling", "", select, result.schema()),
                        new OutputFile(file, "parquet", Compression.SNAPPY, ""),
                        job);
    }

    /** Roughly the whole result's size as Parquet. */
    double wholeBytes() {
        return (double) file.toFile().length() * (double) total / (double) Math.max(1, size);
    }

    boolean isComplete() {
        return size == total;
    }
}

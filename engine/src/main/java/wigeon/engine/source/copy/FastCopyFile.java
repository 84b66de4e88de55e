package wigeon.engine.source.copy;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wigeon.engine.disk.Digest;
import wigeon.engine.disk.FileKinds;
import wigeon.engine.disk.FileTrees;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.QueryFailed;
import wigeon.engine.job.Job;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Schema;
import wigeon.engine.sql.Sql;

/**
 * The two places where a dataset's fast copy can be, and how it is read. The names follow from the source's files and
 * settings, so a copy made from others is never even found; and a file gets its name only once it is whole.
 *
 * @param temporary among the {@link Copies}
 * @param kept in the user's cache, called SOURCE-FILES-SETTINGS by the digests of those
 */
public record FastCopyFile(Path temporary, Path kept) {
    public static final String FOLDER = "fast-copies";
    public static final String ENDING = ".parquet";

    public static FastCopyFile of(Copies copies, Path cache, List<?> source, String stamp, List<?> settings) {
        String name = Digest.of(source) + "-" + stamp + "-" + Digest.of(settings) + ENDING;
        return new FastCopyFile(
                copies.folder(List.of(name)).resolve("rows" + ENDING),
                cache.resolve(FOLDER).resolve(name));
    }

    public Optional<Path> existing() {
        return Stream.of(kept, temporary).filter(FileKinds::isFile).findFirst();
    }

    /** Columns are stored by their positions, since Parquet's readers treat some names specially. */
    public static String storedName(int position) {
        return "c" + position;
    }

    /** A SELECT of all the rows, in the source's own types, a few of which Parquet lacks. */
    public static String select(Path file, Schema schema) {
        String columns = IntStream.range(0, schema.size())
                .mapToObj(position -> {
                    Column column = schema.columns().get(position);
                    return "CAST(" + storedName(position) + " AS " + column.sqlType() + ") AS "
                            + Sql.name(column.name());
                })
                .collect(Collectors.joining(", "));
        return "SELECT " + columns + "\n  FROM read_parquet(" + Sql.pathToRead(file)
                + ", hive_partitioning = false) AS stored";
    }

    /** A filter on the row number skips straight to the right row group. OFFSET 0 keeps a LIMIT around it from crashing DuckDB. */
    public static String slice(Path file, Schema schema, long first, long count) {
        return select(file, schema) + " WHERE stored.file_row_number BETWEEN " + first + " AND "
                + (first + Math.min(count, Long.MAX_VALUE - first) - 1) + " OFFSET 0";
    }

    /** Deletes a kept copy that has been damaged since it was made. */
    public void dropUnless(long rows, Database database, Job job) {
        try {
            if (!FileKinds.isFile(kept)
                    || database.rows(job, "SELECT num_rows FROM parquet_file_metadata(" + Sql.pathToRead(kept) + ")")
                                    .get(0)
                                    .whole(0)
                            == rows) {
                return;
            }
        } catch (QueryFailed damaged) {
            Logger.getLogger("wigeon").log(Level.FINE, "Dropped a damaged fast copy", damaged);
        }
        FileTrees.deleteQuietly(kept);
    }
}

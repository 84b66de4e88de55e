package wigeon.engine.remote.server;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.duckdb.DuckDBAppender;
import wigeon.engine.disk.FileTrees;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Row;
import wigeon.engine.duckdb.Session;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.sql.Sql;
import wigeon.engine.words.Words;

/** A server's rows as text in a database file of their own, on their way to typed Parquet. Closing removes them. */
final class StagedRows implements AutoCloseable {
    private final Database database;
    private final String id = "copy_" + UUID.randomUUID();
    private final Path folder;
    private final AtomicLong rows = new AtomicLong();
    private final AtomicLong bytes = new AtomicLong();

    StagedRows(Database database) {
        this.database = database;
        folder = database.scratch().resolve(id);
    }

    /** Its columns are {@link #column}s. */
    String table() {
        return Sql.name(id) + ".main.staged";
    }

    static String column(int index) {
        return "staged.c" + index;
    }

    long rows() {
        return rows.get();
    }

    /** Runs the SELECT, which gives about {@code expected} rows if that is positive, and stores them. */
    void receive(ServerConnection server, String select, int width, long expected, String activity, Job job) {
        try (Session session = database.session(job.quiet())) {
            Files.createDirectory(folder);
            session.execute("ATTACH " + Sql.pathToWrite(folder.resolve("rows.duckdb")) + " AS " + Sql.name(id));
            session.execute(IntStream.range(0, width)
                    .mapToObj(index -> "c" + index + " VARCHAR")
                    .collect(Collectors.joining(", ", "CREATE TABLE " + table() + " (", ")")));
            job.stage(activity, 0, 1);
            try (DuckDBAppender appender = session.connection().createAppender(id, "main", "staged")) {
                server.stream(select, work -> showWork(work, activity, job), batch -> {
                    append(batch, appender);
                    Job counted = job.stage(activity + ": received " + amount(rows.get(), bytes.get()), 0, 1);
                    if (expected > 0) {
                        counted.report((double) rows.get() / expected);
                    }
                });
                // Closing would flush too, but without reporting a failure.
                appender.flush();
            }
        } catch (SQLException | IOException failure) {
            throw notStaged(failure);
        }
    }

    private void showWork(ServerConnection.Work work, String activity, Job job) {
        if (rows.get() == 0 && work.rows() > 0) {
            Job reading = job.stage(activity + ": read " + amount(work.rows(), work.bytes()), 0, 1);
            work.fraction().ifPresent(reading::report);
        }
    }

    private static String amount(long rows, long bytes) {
        return Words.roughCount(rows, "row") + " (" + Words.size(bytes) + ")";
    }

    private void append(List<Row> batch, DuckDBAppender appender) {
        try {
            for (Row row : batch) {
                appender.beginRow();
                for (String cell : row.cells()) {
                    appender.append(cell);
                }
                appender.endRow();
                bytes.addAndGet(ServerConnection.characters(row));
            }
            rows.addAndGet(batch.size());
        } catch (SQLException failure) {
            throw notStaged(failure);
        }
    }

    private static Problem notStaged(Exception failure) {
        return new Problem(
                "Wigeon could not store the server's rows. Check that the disk has room, or ask for fewer columns.",
                failure);
    }

    /** The elements of an array's text. */
    static String list(String text) {
        return "from_json(" + text + ", '[\"VARCHAR\"]')";
    }

    /** Converts one value's text to {@code sqlType}, or to NULL if it does not fit. */
    static String converted(String text, String sqlType) {
        if (sqlType.equals("BLOB")) {
            return "unhex(substr(" + text + ", 3))";
        }
        String spelled = ColumnType.ofSql(sqlType).hasDate()
                ? "CASE WHEN ends_with(" + text + ", ' BC') THEN regexp_replace(" + text
                        + ", '^(\\S+)(.*) BC$', '\\1 (BC)\\2') ELSE " + text + " END"
                : text;
        return "TRY_CAST(" + spelled + " AS " + sqlType + ")";
    }

    @Override
    public void close() {
        database.run(new Job(), "DETACH DATABASE IF EXISTS " + Sql.name(id));
        FileTrees.deleteQuietly(folder);
    }
}

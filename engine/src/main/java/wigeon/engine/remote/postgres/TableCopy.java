package wigeon.engine.remote.postgres;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.duckdb.DuckDBAppender;
import wigeon.engine.disk.FileTrees;
import wigeon.engine.disk.Moves;
import wigeon.engine.disk.WriteAccess;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Row;
import wigeon.engine.duckdb.Session;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Schema;
import wigeon.engine.sql.Sql;
import wigeon.engine.words.Words;

/**
 * Copies a table to a Parquet file. The rows are first staged as text, because only all of them together show which
 * types are exact. The file appears, or replaces an earlier one, only once it is whole.
 */
public record TableCopy(Database database, Postgres postgres) {
    /** No {@code names} means every column. */
    public CopyNote copy(Table table, List<String> names, Path file, Job job) {
        WriteAccess.require(file);
        List<ServerColumn> columns = chosen(table, names);
        String id = "copy_" + UUID.randomUUID();
        Path stage = database.scratch().resolve(id);
        Path draft = file.toAbsolutePath().resolveSibling(".wigeon-" + id + ".tmp");
        try {
            Files.createDirectories(file.toAbsolutePath().resolveSibling(""));
            Files.createDirectory(stage);
            database.run(
                    job.quiet(), "ATTACH " + Sql.pathToWrite(stage.resolve("rows.duckdb")) + " AS " + Sql.name(id));
            String started = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
            fetch(table, columns, id, job.stage("Copying " + table.label(), 0, 0.8));
            CopyNote note;
            try (Session checking = database.session(job.quiet())) {
                Job writing = job.stage("Writing Parquet", 0.8, 1);
                ExactTypes types = new ExactTypes(checking, staged(id));
                String select = select(columns, types) + " FROM " + staged(id);
                note = new CopyNote(postgres.server(), table.schema(), table.name(), names, started, types.remarks());
                database.run(
                        writing,
                        "COPY (" + select + ") TO " + Sql.pathToWrite(draft)
                                + " (FORMAT parquet, COMPRESSION zstd, KV_METADATA {" + Sql.text(CopyNote.KEY) + ": "
                                + Sql.text(note.json()) + "})");
            }
            try (FileChannel written = FileChannel.open(draft, StandardOpenOption.WRITE)) {
                written.force(true);
            }
            Moves.replace(draft, file);
            return note;
        } catch (IOException failure) {
            throw Problem.ofFile("write", file, failure);
        } finally {
            database.run(new Job(), "DETACH DATABASE IF EXISTS " + Sql.name(id));
            FileTrees.deleteQuietly(stage);
            FileTrees.deleteQuietly(draft);
        }
    }

    /** Copies again what the note describes. */
    public CopyNote refresh(CopyNote note, Path file, Job job) {
        return copy(Table.find(postgres.tables(), note.schema() + "." + note.table()), note.columns(), file, job);
    }

    private List<ServerColumn> chosen(Table table, List<String> names) {
        List<ServerColumn> all = postgres.columns(table);
        if (all.isEmpty()) {
            throw new Problem(Words.quoted(table.label()) + " has no columns to copy.");
        }
        return names.isEmpty()
                ? all
                : names.stream()
                        .map(name -> all.stream()
                                .filter(column -> column.name().equals(name))
                                .findFirst()
                                .orElseThrow(() -> new Problem(
                                        Words.quoted(table.label()) + " no longer has the column " + Words.quoted(name)
                                                + ". Copy the table afresh and choose its columns again.")))
                        .toList();
    }

    private void fetch(Table table, List<ServerColumn> columns, String id, Job job) {
        try (Session session = database.session(job.quiet())) {
            session.execute(IntStream.range(0, columns.size())
                    .mapToObj(index -> "c" + index + " VARCHAR")
                    .collect(Collectors.joining(", ", "CREATE TABLE " + staged(id) + " (", ")")));
            try (DuckDBAppender appender = session.connection().createAppender(id, "main", "staged")) {
                AtomicLong rows = new AtomicLong();
                postgres.stream(table, columns, batch -> {
                    append(batch, appender);
                    long done = rows.addAndGet(batch.size());
                    Job counted = job.stage("Copying " + table.label() + ": " + Words.roughCount(done, "row"), 0, 1);
                    if (table.estimatedRows() > 0) {
                        counted.report((double) done / table.estimatedRows());
                    }
                });
                // Closing would flush too, but without reporting a failure.
                appender.flush();
            }
        } catch (SQLException failure) {
            throw notStaged(failure);
        }
    }

    private static void append(List<Row> batch, DuckDBAppender appender) {
        try {
            for (Row row : batch) {
                appender.beginRow();
                for (String cell : row.cells()) {
                    appender.append(cell);
                }
                appender.endRow();
            }
        } catch (SQLException failure) {
            throw notStaged(failure);
        }
    }

    private static Problem notStaged(SQLException failure) {
        return new Problem(
                "Wigeon could not store the copied rows. Check that the disk has room, or copy fewer columns.",
                failure);
    }

    private static String staged(String id) {
        return Sql.name(id) + ".main.staged";
    }

    private static String select(List<ServerColumn> columns, ExactTypes types) {
        List<Column> named = new ArrayList<>();
        StringJoiner select = new StringJoiner(", ", "SELECT ", "");
        for (ServerColumn column : columns) {
            // PostgreSQL tells "id" from "ID"; DuckDB does not.
            String name = new Schema(named).unusedName(column.name());
            select.add(types.expression(column, "staged.c" + named.size()) + " AS " + Sql.name(name));
            named.add(new Column(name, column.elementType()));
        }
        return select.toString();
    }
}

package wigeon.engine.remote.server;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wigeon.engine.disk.FileTrees;
import wigeon.engine.disk.Moves;
import wigeon.engine.disk.WriteAccess;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Session;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.sql.Sql;
import wigeon.engine.words.Words;

/**
 * Copies a table to a Parquet file. The rows are first staged as text, because only all of them together show which
 * types are exact. The file appears, or replaces an earlier one, only once it is whole.
 */
public record TableCopy(Database database, ServerConnection connection) {

    /** No {@code names} means every column. */
    public CopyNote copy(Table table, List<String> names, Path file, Job job) {
        WriteAccess.require(file);
        List<ServerColumn> columns = chosen(table, names);
        Path draft = file.toAbsolutePath().resolveSibling(".wigeon-copy_" + UUID.randomUUID() + ".tmp");
        try (StagedRows staged = new StagedRows(database)) {
            Files.createDirectories(file.toAbsolutePath().resolveSibling(""));
            String started = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
            String request = ServerColumn.requests(columns, connection.from(table));
            String activity = "Copying " + table.label();
            staged.receive(
                    connection, request, columns.size(), table.estimatedRows(), activity, job.stage(activity, 0, 0.8));
            CopyNote note;
            try (Session checking = database.session(job.quiet())) {
                Job writing = job.stage("Writing Parquet", 0.8, 1);
                ExactTypes types = new ExactTypes(checking, staged.table());
                String select = select(columns, types) + " FROM " + staged.table();
                note = new CopyNote(connection.server, table.schema(), table.name(), names, started, types.remarks());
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
            FileTrees.deleteQuietly(draft);
        }
    }

    /** Copies again what the note describes. */
    public CopyNote refresh(CopyNote note, Path file, Job job) {
        return copy(connection.find(note.schema() + "." + note.table()), note.columns(), file, job);
    }

    private List<ServerColumn> chosen(Table table, List<String> names) {
        List<ServerColumn> all = connection.columns(table);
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

    private static String select(List<ServerColumn> columns, ExactTypes types) {
        List<String> names = TableDescription.schema(columns).names();
        return IntStream.range(0, columns.size())
                .mapToObj(index -> types.expression(columns.get(index), StagedRows.column(index)) + " AS "
                        + Sql.name(names.get(index)))
                .collect(Collectors.joining(", ", "SELECT ", ""));
    }
}

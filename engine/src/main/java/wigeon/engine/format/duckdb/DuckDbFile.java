package wigeon.engine.format.duckdb;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.QueryFailed;
import wigeon.engine.duckdb.Row;
import wigeon.engine.duckdb.Session;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.Unreadable;
import wigeon.engine.sql.Sql;

/**
 * A database file, opened read-only in a DuckDB of its own that can touch no other file but those in one working
 * folder. A view is a stored query, and one in someone else's file must not be able to read this user's files.
 */
final class DuckDbFile {
    private static final long MOST_MEMORY_BYTES = 1_000_000_000;
    private static final int HEADER_BYTES = 3 * 4096;

    private final Session session;
    private final String catalog;
    private final Path file;

    private DuckDbFile(Session session, String catalog, Path file) {
        this.file = file;
        this.session = session;
        this.catalog = catalog;
    }

    /** The file is open, and so locked against writers, only while {@code work} runs. */
    static <T> T reading(
            Database main, Path file, String label, @Nullable Path workFolder, Job job, Function<DuckDbFile, T> work) {
        // Views may name their own database, which DuckDB calls after the file.
        String stem = String.valueOf(file.getFileName()).replaceFirst("(?s)\\..*", "");
        String catalog = stem.matches("(?i)|memory|main|system|temp") ? "opened" : stem;
        try (Database apart = main.apart(MOST_MEMORY_BYTES);
                Session session = apart.session(job)) {
            session.execute(
                    "ATTACH " + Sql.pathToWrite(file) + " AS " + Sql.name(catalog) + " (TYPE duckdb, READ_ONLY)");
            if (workFolder != null) {
                session.execute("SET allowed_directories = [" + Sql.pathToWrite(workFolder) + "]");
            }
            session.execute("SET enable_external_access = false");
            session.execute("USE " + Sql.name(catalog));
            return work.apply(new DuckDbFile(session, catalog, file));
        } catch (QueryFailed failure) {
            throw explain(label, failure);
        }
    }

    /** The names of the file's tables and views. */
    static List<String> tablesIn(Database main, Path file, Job job) {
        return List.copyOf(
                catalogOf(main, file, String.valueOf(file.getFileName()), job).keySet());
    }

    static Map<String, StoredTable> catalogOf(Database main, Path file, String label, Job job) {
        return reading(main, file, label, null, job.quiet(), DuckDbFile::tables);
    }

    /** Each table and then each view, by its name as people write it. */
    Map<String, StoredTable> tables() {
        String here = "database_name = " + Sql.text(catalog);
        // Copying a file that may be cut short finds out whether the table has lost anything.
        boolean whole = Files.notExists(Path.of(file + ".wal"))
                && file.toFile().length()
                        >= session.row("SELECT (total_blocks * block_size) + " + HEADER_BYTES
                                        + " FROM pragma_database_size() WHERE " + here)
                                .whole(0);
        Map<String, StoredTable> tables = new LinkedHashMap<>();
        for (Row row : session.rows("SELECT * FROM (SELECT schema_name, table_name, 0 AS kind,"
                + " CAST(regexp_matches(sql, 'COLLATE|GENERATED', 'i') AS INTEGER) FROM duckdb_tables() WHERE NOT internal AND "
                + here
                + " UNION ALL SELECT schema_name, view_name, 1, 1 FROM duckdb_views() WHERE NOT internal AND " + here
                + ") ORDER BY kind, schema_name <> 'main', schema_name, table_name")) {
            tables.putIfAbsent(
                    row.text(0).equals("main") ? row.text(1) : row.text(0) + "." + row.text(1),
                    new StoredTable(catalog, row.text(0), row.text(1), whole && row.whole(3) == 0));
        }
        return tables;
    }

    Session session() {
        return session;
    }

    static Problem explain(String label, QueryFailed failure) {
        String reason = failure.reason();
        if (failure.isLockedFile()) {
            return new Problem(label + " is in use by another program. Close it there, then try again.", failure);
        }
        if (reason.contains("Permission Error")) {
            return new Problem(
                    "That view in " + label + " reads other files, which Wigeon does not allow."
                            + " Choose a table, or open those files themselves.",
                    failure);
        }
        if (reason.contains("not a valid DuckDB") || reason.contains("Could not read") || reason.contains("Corrupt")) {
            return Unreadable.damaged(label, failure);
        }
        return new Problem("Wigeon could not read " + label + ": " + failure.getMessage(), failure);
    }
}

package wigeon.engine.format.duckdb;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Limits;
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

    private final Session session;
    private final String catalog;

    private DuckDbFile(Session session, String catalog) {
        this.session = session;
        this.catalog = catalog;
    }

    /** The file is open, and so locked against writers, only while {@code work} runs. */
    static <T> T reading(
            Database main, Path file, String label, @Nullable Path workFolder, Job job, Function<DuckDbFile, T> work) {
        Limits limits = new Limits(
                Math.min(MOST_MEMORY_BYTES, main.limits().memoryBytes()),
                main.limits().threads(),
                main.scratch().resolve("apart"));
        // Views may name their own database, which DuckDB calls after the file.
        String stem = String.valueOf(file.getFileName()).replaceFirst("(?s)\\..*", "");
        String catalog = stem.matches("(?i)|memory|main|system|temp") ? "opened" : stem;
        try (Database apart = Database.start(limits);
                Session session = apart.session(job)) {
            session.execute(
                    "ATTACH " + Sql.pathToWrite(file) + " AS " + Sql.name(catalog) + " (TYPE duckdb, READ_ONLY)");
            if (workFolder != null) {
                session.execute("SET allowed_directories = [" + Sql.pathToWrite(workFolder) + "]");
            }
            session.execute("SET enable_external_access = false");
            session.execute("USE " + Sql.name(catalog));
            return work.apply(new DuckDbFile(session, catalog));
        } catch (QueryFailed failure) {
            throw explain(label, failure);
        }
    }

    /** The names of the file's tables and views. */
    static List<String> tablesIn(Database main, Path file, Job job) {
        return reading(
                main,
                file,
                String.valueOf(file.getFileName()),
                null,
                job.quiet(),
                opened -> List.copyOf(opened.tables().keySet()));
    }

    /** For each table and then each view, its name as people write it and as SQL does. */
    Map<String, String> tables() {
        String here = " WHERE NOT internal AND database_name = " + Sql.text(catalog);
        Map<String, String> tables = new LinkedHashMap<>();
        for (Row row :
                session.rows("SELECT * FROM (SELECT schema_name, table_name, 0 AS kind FROM duckdb_tables()" + here
                        + " UNION ALL SELECT schema_name, view_name, 1 FROM duckdb_views()" + here
                        + ") ORDER BY kind, schema_name <> 'main', schema_name, table_name")) {
            tables.putIfAbsent(
                    row.text(0).equals("main") ? row.text(1) : row.text(0) + "." + row.text(1),
                    Sql.name(catalog) + "." + Sql.name(row.text(0)) + "." + Sql.name(row.text(1)));
        }
        return tables;
    }

    Session session() {
        return session;
    }

    static Problem explain(String label, QueryFailed failure) {
        String reason = failure.reason();
        if (reason.contains("Could not set lock")
                || reason.contains("already open in")
                || reason.contains("another process")) {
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

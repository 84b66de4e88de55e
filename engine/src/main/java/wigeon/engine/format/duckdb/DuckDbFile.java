package wigeon.engine.format.duckdb;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.QueryFailed;
import wigeon.engine.duckdb.Row;
import wigeon.engine.duckdb.Session;
import wigeon.engine.format.PlainNumbers;
import wigeon.engine.format.parquet.ParquetOutput;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.Contents;
import wigeon.engine.source.Unreadable;
import wigeon.engine.source.scan.Part;
import wigeon.engine.source.scan.Scan;
import wigeon.engine.sql.Sql;

/**
 * A database file, opened read-only in a DuckDB of its own that can touch no other file but those in one working
 * folder. A view is a stored query, and one in someone else's file must not be able to read this user's files.
 */
final class DuckDbFile {
    private static final long MOST_MEMORY_BYTES = 1_000_000_000;
    private static final int HEADER_BYTES = 3 * 4096;
    private static final Pattern USUAL_TYPE = Pattern.compile(
            "(?s)BOOLEAN|U?(TINYINT|SMALLINT|INTEGER|BIGINT)|HUGEINT|FLOAT|DOUBLE|DECIMAL\\(\\d+,\\d+\\)|VARCHAR|ENUM\\(.*'\\)|UUID|DATE|TIME|TIMESTAMP( WITH TIME ZONE)?");

    private final Session session;
    private final String catalog;

    private DuckDbFile(Session session, String catalog) {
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

    /**
     * The table, if Wigeon's own DuckDB can read it just as it would a copy: it holds stored values of the usual types,
     * with no formula or collation of its own, and no log of later changes lies beside the file.
     */
    Optional<Part> inPlace(String table, Path file) {
        List<Row> found = session.rows(
                "SELECT schema_name, table_name FROM duckdb_tables() WHERE database_name = " + Sql.text(catalog)
                        + " AND CASE WHEN schema_name = 'main' THEN '' ELSE schema_name || '.' END || table_name = "
                        + Sql.text(table)
                        + " AND NOT regexp_matches(sql, 'COLLATE|GENERATED', 'i')");
        if (found.size() != 1 || Files.exists(Path.of(file + ".wal")) || mayBeCutShort(file)) {
            return Optional.empty();
        }
        Row name = found.get(0);
        String all = "FROM " + Sql.name(catalog) + "." + Sql.name(name.text(0)) + "." + Sql.name(name.text(1));
        Schema schema = session.describe(all);
        if (schema.size() > Contents.MOST_COLUMNS
                || schema.names().stream().map(Contents::key).distinct().count() < schema.size()
                || !schema.columns().stream()
                        .allMatch(column -> USUAL_TYPE.matcher(column.sqlType()).matches())) {
            return Optional.empty();
        }
        return Optional.of(new Part(
                file,
                schema.columns().stream().map(ParquetOutput::stored).toList(),
                OptionalLong.of(session.count(all)),
                Scan.of("SELECT " + ParquetOutput.storedColumns(schema.columns(), PlainNumbers.NONE)
                        + " FROM read_duckdb("
                        + Sql.pathToRead(file) + ", schema_name = " + Sql.text(name.text(0)) + ", table_name = "
                        + Sql.text(name.text(1))
                        + ", hive_partitioning = false)")));
    }

    /** Copying such a file finds out whether the table has lost anything. */
    private boolean mayBeCutShort(Path file) {
        return file.toFile().length()
                < session.row("SELECT (total_blocks * block_size) + " + HEADER_BYTES
                                + " FROM pragma_database_size() WHERE database_name = " + Sql.text(catalog))
                        .whole(0);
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

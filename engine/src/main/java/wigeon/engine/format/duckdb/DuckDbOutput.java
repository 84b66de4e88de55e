package wigeon.engine.format.duckdb;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import wigeon.engine.disk.FileTrees;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Session;
import wigeon.engine.format.OutputFile;
import wigeon.engine.format.OutputFormat;
import wigeon.engine.format.metadata.CoordinateSystems;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.sql.Query;
import wigeon.engine.sql.Sql;

/** Saves rows as a table in a new or existing database file. */
public record DuckDbOutput(Database database) implements OutputFormat {
    @Override
    public String name() {
        return DuckDbFormat.NAME;
    }

    @Override
    public List<String> extensions() {
        return List.of("duckdb", "ddb");
    }

    @Override
    public String hint() {
        return "A DuckDB file holds several tables, so this one can be added to a file that you already have. R and Python read it with their duckdb packages.";
    }

    @Override
    public boolean holdsTables() {
        return true;
    }

    @Override
    public List<String> tables(Path file, Job job) {
        String label = String.valueOf(file.getFileName());
        try (InputStream bytes = Files.newInputStream(file)) {
            if (!DuckDbFormat.isDatabase(bytes.readNBytes(32))) {
                throw new Problem(
                        label + " is not a DuckDB database, so no table can be added to it. Choose another name.");
            }
        } catch (IOException failure) {
            throw Problem.ofFile("read", file, failure);
        }
        List<String> tables = DuckDbFile.tablesIn(database, file, job);
        // The table is added to a copy of the file, which would lack whatever is still in its log.
        if (Files.exists(file.resolveSibling(label + ".wal"))) {
            throw new Problem(label + " was not closed properly, and has changes waiting in " + label
                    + ".wal. Open and close it in DuckDB once, then try again.");
        }
        return tables;
    }

    @Override
    public long write(Query rows, OutputFile file, Job job) {
        CoordinateSystems.requireDefined(rows.schema().columns(), name());
        String name = Sql.name("saving_" + UUID.randomUUID());
        // The oldest layout, so that a colleague's older DuckDB can open a new file; but it has no coordinate systems.
        boolean projected = rows.schema().columns().stream()
                .anyMatch(column -> CoordinateSystems.of(column).isPresent());
        String layout = Files.exists(file.path()) ? "" : ", STORAGE_VERSION " + (projected ? "'v1.5.0'" : "'v1.0.0'");
        try (Session session = database.session(job)) {
            session.execute("ATTACH " + Sql.pathToWrite(file.path()) + " AS " + name + " (TYPE duckdb" + layout + ")");
            if (projected
                    && session.count(
                                    "SELECT 1 FROM duckdb_databases() WHERE " + Sql.text(name)
                                            + " = '\"' || database_name || '\"' AND regexp_matches(tags['storage_version'], '^v(0|1\\.[0-4])\\.')")
                            > 0) {
                throw new Problem(
                        "This DuckDB file has an older layout, which would lose the coordinate system of the shapes. Save to a new file.");
            }
            String table = name + ".main." + Sql.name(file.table());
            if (session.count(
                            "SELECT 1 FROM duckdb_views() WHERE " + Sql.text(name) + " = '\"' || database_name || '\"'"
                                    + " AND schema_name = 'main' AND NOT internal AND lower(view_name) = lower("
                                    + Sql.text(file.table()) + ")")
                    > 0) {
                session.execute("DROP VIEW " + table);
            }
            session.execute("CREATE OR REPLACE TABLE " + table + " AS SELECT * FROM (\n" + rows.sql() + "\n) LIMIT 0");
            long written = session.execute("INSERT INTO " + table + " SELECT * FROM (\n" + rows.sql() + "\n)");
            session.execute("CHECKPOINT " + name);
            return written;
        } finally {
            database.run(new Job(), "DETACH DATABASE IF EXISTS " + name);
            FileTrees.deleteQuietly(Path.of(file.path() + ".wal"));
        }
    }

    @Override
    public long count(OutputFile file, Job job) {
        return DuckDbFile.reading(
                database,
                file.path(),
                "The new file",
                null,
                job,
                opened -> opened.session().count("SELECT 1 FROM main." + Sql.name(file.table())));
    }
}

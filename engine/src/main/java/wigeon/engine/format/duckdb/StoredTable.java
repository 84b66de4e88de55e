package wigeon.engine.format.duckdb;

import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.QueryFailed;
import wigeon.engine.duckdb.Session;
import wigeon.engine.format.PlainNumbers;
import wigeon.engine.format.parquet.ParquetOutput;
import wigeon.engine.job.Job;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.Contents;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.source.scan.Part;
import wigeon.engine.source.scan.Scan;
import wigeon.engine.sql.Sql;

/**
 * A table or view in a database file.
 *
 * @param plain whether it holds stored values, with no formula or collation of its own, in a file that is whole and has
 *     no log of later changes beside it
 */
record StoredTable(String catalog, String schema, String name, boolean plain) {
    private static final Pattern USUAL_TYPE = Pattern.compile(
            "(?s)BOOLEAN|U?(TINYINT|SMALLINT|INTEGER|BIGINT)|HUGEINT|FLOAT|DOUBLE|DECIMAL\\(\\d+,\\d+\\)|VARCHAR|ENUM\\(.*'\\)|UUID|DATE|TIME|TIMESTAMP( WITH TIME ZONE)?");

    /** Its name inside the {@link DuckDbFile}. */
    String sql() {
        return Sql.name(catalog) + "." + Sql.name(schema) + "." + Sql.name(name);
    }

    /** The table, if Wigeon's own DuckDB can read it just as it would a copy. */
    Optional<Part> inPlace(Database database, FoundFile file, Job job) {
        if (!plain) {
            return Optional.empty();
        }
        String from = " FROM read_duckdb(" + Sql.pathToRead(file.path()) + ", schema_name = " + Sql.text(schema)
                + ", table_name = " + Sql.text(name) + ", hive_partitioning = false)";
        try (Session session = database.session(job)) {
            Schema found = session.describe("SELECT *" + from);
            if (found.size() > Contents.MOST_COLUMNS
                    || found.names().stream().map(Contents::key).distinct().count() < found.size()
                    || !found.columns().stream()
                            .allMatch(column ->
                                    USUAL_TYPE.matcher(column.sqlType()).matches())) {
                return Optional.empty();
            }
            return Optional.of(new Part(
                    file.path(),
                    found.columns().stream().map(ParquetOutput::stored).toList(),
                    OptionalLong.of(session.count("SELECT 1" + from)),
                    Scan.of("SELECT " + ParquetOutput.storedColumns(found.columns(), PlainNumbers.NONE) + from)));
        } catch (QueryFailed failure) {
            throw DuckDbFile.explain(file.label(), failure);
        }
    }
}

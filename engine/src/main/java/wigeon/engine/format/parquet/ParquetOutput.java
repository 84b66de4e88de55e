package wigeon.engine.format.parquet;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Session;
import wigeon.engine.format.Compression;
import wigeon.engine.format.OutputFile;
import wigeon.engine.format.OutputFormat;
import wigeon.engine.format.PlainNumbers;
import wigeon.engine.format.metadata.ArrowSchemas;
import wigeon.engine.format.metadata.CoordinateSystems;
import wigeon.engine.job.Job;
import wigeon.engine.schema.Column;
import wigeon.engine.sql.Query;
import wigeon.engine.sql.Sql;

/** Writes Parquet files. */
public record ParquetOutput(Database database) implements OutputFormat {
    private static final String ENDS_A_TYPE = "(?=$|[\\[,)])";
    private static final Pattern ROUNDED = Pattern.compile("\\bU?HUGEINT" + ENDS_A_TYPE);
    private static final Pattern CUT_SHORT =
            Pattern.compile("(\\bINTERVAL|\\bTIME WITH TIME ZONE|\"NULL\")" + ENDS_A_TYPE);

    @Override
    public String name() {
        return "Parquet";
    }

    @Override
    public List<String> extensions() {
        return List.of("parquet");
    }

    @Override
    public String hint() {
        return "Parquet is compact, keeps column types and is fast to query. R, Python and Spark read it; Excel does not.";
    }

    @Override
    public boolean splits() {
        return true;
    }

    @Override
    public boolean writesPlainNumbers() {
        return true;
    }

    @Override
    public List<Compression> compressions() {
        return List.of(Compression.SNAPPY, Compression.ZSTD, Compression.GZIP, Compression.NONE);
    }

    @Override
    public long write(Query rows, OutputFile file, Job job) {
        try (Session session = database.session(job)) {
            List<Column> columns = rows.schema().columns();
            return session.execute("COPY (SELECT " + storedColumns(columns, file.plainNumbers()) + " FROM (\n"
                    + rows.sql() + "\n)) TO " + Sql.pathToWrite(file.path()) + " (" + options(file, columns) + ")");
        }
    }

    @Override
    public long count(OutputFile file, Job job) {
        return database.rows(job, "SELECT num_rows FROM parquet_file_metadata(" + Sql.pathToRead(file.path()) + ")")
                .get(0)
                .whole(0);
    }

    /** COPY's options for a file with these columns. */
    public String options(OutputFile file, List<Column> columns) {
        Map<String, String> metadata = new TreeMap<>(file.plainNumbers().metadata(columns));
        if (columns.stream()
                .anyMatch(column -> column.isInstant() && !column.zone().equals(Column.UTC))) {
            try (Session session = database.session(new Job())) {
                metadata.put(
                        ArrowSchemas.KEY,
                        ArrowSchemas.encode(
                                session,
                                columns.stream()
                                        .map(column -> stored(column, file.plainNumbers()))
                                        .toList()));
            }
        }
        String entries = metadata.entrySet().stream()
                .map(entry -> Sql.text(entry.getKey()) + ": " + Sql.text(entry.getValue()))
                .collect(Collectors.joining(", ", ", KV_METADATA {", "}"));
        return "FORMAT parquet, COMPRESSION "
                + (file.compression() == Compression.NONE
                        ? "uncompressed"
                        : file.compression().name())
                + (CoordinateSystems.fitGeoParquet(columns) ? "" : ", GEOPARQUET_VERSION 'NONE'")
                + (metadata.isEmpty() ? "" : entries);
    }

    /**
     * The column in a type that Parquet holds without loss. Left to itself DuckDB writes the widest whole numbers, which
     * every sum is, as floating point, and drops an interval's microseconds and a time's offset.
     */
    public static Column stored(Column column) {
        String type = ROUNDED.matcher(column.sqlType()).replaceAll("DECIMAL(38,0)");
        return new Column(
                column.name(),
                type.contains("ENUM('") ? "VARCHAR" : CUT_SHORT.matcher(type).replaceAll("VARCHAR"),
                column.zone());
    }

    private static Column stored(Column column, PlainNumbers plain) {
        return plain.has(column) ? new Column(column.name(), PlainNumbers.storedType(column)) : stored(column);
    }

    /** The column as Wigeon reads it back from a file that it wrote. */
    public static Column restored(Column column, PlainNumbers plain) {
        return plain.has(column) ? new Column(column.name(), PlainNumbers.restoredType(column)) : stored(column);
    }

    /** A select list that gives each column the type in which it is stored. */
    public static String storedColumns(List<Column> columns, PlainNumbers plain) {
        return columns.stream()
                .map(column -> {
                    String name = Sql.name(column.name());
                    if (plain.has(column)) {
                        return PlainNumbers.sql(column) + " AS " + name;
                    }
                    Column stored = stored(column);
                    return stored.equals(column) ? name : "CAST(" + name + " AS " + stored.sqlType() + ") AS " + name;
                })
                .collect(Collectors.joining(", "));
    }
}

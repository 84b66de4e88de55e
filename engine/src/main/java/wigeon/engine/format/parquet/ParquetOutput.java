package wigeon.engine.format.parquet;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Session;
import wigeon.engine.format.Compression;
import wigeon.engine.format.OutputFile;
import wigeon.engine.format.OutputFormat;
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
    public List<Compression> compressions() {
        return List.of(Compression.SNAPPY, Compression.ZSTD, Compression.GZIP, Compression.NONE);
    }

    @Override
    public long write(Query rows, OutputFile file, Job job) {
        try (Session session = database.session(job)) {
            return session.execute("COPY (SELECT " + storedColumns(rows.schema().columns()) + " FROM (\n" + rows.sql()
                    + "\n)) TO " + Sql.pathToWrite(file.path()) + " (" + options(file.compression()) + ")");
        }
    }

    @Override
    public long count(OutputFile file, Job job) {
        return database.rows(job, "SELECT num_rows FROM parquet_file_metadata(" + Sql.pathToRead(file.path()) + ")")
                .get(0)
                .whole(0);
    }

    /** COPY's options for this format. */
    public static String options(Compression compression) {
        return "FORMAT parquet, COMPRESSION " + (compression == Compression.NONE ? "uncompressed" : compression.name());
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

    /** A select list that gives each column its {@link #stored} type. */
    public static String storedColumns(List<Column> columns) {
        return columns.stream()
                .map(column -> {
                    String name = Sql.name(column.name());
                    Column stored = stored(column);
                    return stored.equals(column) ? name : "CAST(" + name + " AS " + stored.sqlType() + ") AS " + name;
                })
                .collect(Collectors.joining(", "));
    }
}

package wigeon.engine.remote.server;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wigeon.engine.disk.FileTrees;
import wigeon.engine.duckdb.Database;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.DataType;
import wigeon.engine.schema.Schema;
import wigeon.engine.sql.Sql;
import wigeon.engine.words.Words;

/** The answer to a query on a server, in a Parquet file whose columns are called c0, c1 and so on. */
public record FetchedRows(Path file, Schema schema, long rows) {

    boolean has(Schema wanted) {
        return Set.copyOf(schema.names()).containsAll(wanted.names());
    }

    /** DuckDB's SELECT of these columns. Any that was not fetched is missing in every row. */
    public String select(Schema wanted) {
        List<String> names = schema.names();
        return wanted.columns().stream()
                        .map(column -> {
                            int place = names.indexOf(column.name());
                            return "CAST(" + (place < 0 ? "NULL" : "fetched.c" + place) + " AS " + column.sqlType()
                                    + ") AS " + Sql.name(column.name());
                        })
                        .collect(Collectors.joining(", ", "SELECT ", "\n  FROM read_parquet("))
                + Sql.pathToRead(file) + ", hive_partitioning = false) AS fetched";
    }

    /** A value that its column's type does not hold exactly stops the work. */
    static FetchedRows write(Database database, StagedRows staged, Schema schema, Job job) {
        Path file = database.scratch().resolve("fetched-" + UUID.randomUUID() + ".parquet");
        String values = IntStream.range(0, schema.size())
                .mapToObj(index ->
                        value(StagedRows.column(index), schema.columns().get(index)) + " AS c" + index)
                .collect(Collectors.joining(", "));
        try {
            database.run(
                    job.quiet(),
                    "COPY (SELECT " + values + " FROM " + staged.table() + ") TO " + Sql.pathToWrite(file)
                            + " (FORMAT parquet)");
        } catch (Problem failure) {
            FileTrees.deleteQuietly(file);
            throw failure;
        }
        return new FetchedRows(file, schema, staged.rows());
    }

    private static String value(String text, Column column) {
        String type = column.sqlType();
        return type.endsWith("[]")
                ? "list_transform(" + StagedRows.list(text) + ", lambda v: "
                        + exactly("v", DataType.of(type.substring(0, type.length() - 2)), column) + ")"
                : exactly(text, column.dataType(), column);
    }

    private static String exactly(String text, DataType type, Column column) {
        if (type.isPlainText()) {
            return text;
        }
        // Parquet would get the widest whole numbers as doubles.
        DataType stored = type.equals(DataType.HUGE_WHOLE) ? DataType.decimal(DataType.MOST_DIGITS, 0) : type;
        String unrounded = type.kind().isNumber() && !type.isFloating()
                ? "CASE WHEN length(rtrim(split_part(" + text + ", '.', 2), '0')) <= " + type.places() + " THEN " + text
                        + " END"
                : text;
        String refusal = "error('The server sent “' || left(" + text + ", 80) || "
                + Sql.text("” for " + Words.quoted(column.name()) + ", whose type cannot hold it exactly."
                        + " If the table has changed, refresh it. Otherwise hide the column, or copy the table.")
                + ")";
        String value = StagedRows.converted(unrounded, stored.sqlName());
        return "CASE WHEN " + text + " IS NOT NULL AND " + value + " IS NULL THEN " + refusal + " ELSE " + value
                + " END";
    }
}

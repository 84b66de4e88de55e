package wigeon.engine.remote.server;

import java.nio.file.Path;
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
public record FetchedRows(Path file, long rows) {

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
        return new FetchedRows(file, staged.rows());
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

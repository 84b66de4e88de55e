package wigeon.engine.remote.server;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import wigeon.engine.duckdb.Row;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.DataType;
import wigeon.engine.sql.Sql;

/** What PostgreSQL's types become in DuckDB. */
final class PostgresTypes {
    private static final String TEXT = DataType.TEXT.sqlName();

    /** Stands in the error of a query that meets a number unlike those that were measured. */
    static final String OUTGROWN = "outgrown";

    private PostgresTypes() {}

    /**
     * @param type PostgreSQL's short name for the type or, in an array, for its elements' type
     * @param precision for numeric, the declared digits, or 0 if any number of them is allowed
     */
    static ServerColumn column(String name, String type, boolean array, int precision, int scale) {
        String stored = Sql.name(name) + (type.equals("money") ? (array ? "::numeric[]" : "::numeric") : "");
        String local = localType(type, precision, scale);
        if (array) {
            // DuckDB can take apart a JSON list of text.
            String list = "to_json(" + stored + "::text[])::text";
            return new ServerColumn(name, local, true, list, list);
        }
        return new ServerColumn(name, local, false, stored, value(stored, type, local));
    }

    /** Intervals and times with a zone stay text, as Parquet cannot hold them exactly. */
    private static String localType(String type, int precision, int scale) {
        return switch (type) {
            case "bool" -> "BOOLEAN";
            case "int2", "smallserial" -> "SMALLINT";
            case "int4", "serial" -> "INTEGER";
            case "int8", "bigserial", "oid" -> "BIGINT";
            case "float4" -> "FLOAT";
            case "float8" -> "DOUBLE";
            case "numeric" ->
                precision > 0 && precision <= DataType.MOST_DIGITS && scale >= 0 && scale <= precision
                        ? DataType.decimal(precision, scale).sqlName()
                        : ServerColumn.OPEN_DIGITS;
            case "money" -> ServerColumn.OPEN_DIGITS;
            case "date" -> "DATE";
            case "time" -> "TIME";
            case "timestamp" -> "TIMESTAMP";
            case "timestamptz" -> Column.INSTANT;
            case "uuid" -> "UUID";
            case "bytea" -> "BLOB";
            default -> TEXT;
        };
    }

    private static String value(String stored, String type, String local) {
        if (type.equals("text") || type.equals("varchar") || type.equals("uuid")) {
            // A column's own collation may take different texts for equal. The database's never does.
            return stored + "::text COLLATE \"default\"";
        }
        if (local.equals(TEXT)) {
            // As a copy has it. A cast would drop padding, and add a mask to a network address.
            return "CASE WHEN num_nulls(" + stored + ") = 0 THEN format('%s', " + stored + ") END COLLATE \"default\"";
        }
        if (type.equals("oid")) {
            return stored + "::bigint";
        }
        return local.startsWith("DECIMAL") && !local.equals(ServerColumn.OPEN_DIGITS)
                ? "nullif(" + stored + ", 'NaN')"
                : stored;
    }

    /**
     * Gives numbers with open digits the type that a copy would have, by one pass over the table.
     *
     * @param recent whether the server can tell the places of a number without the zeros at its end
     * @param ask gives the one row of some figures of the table
     */
    static List<ServerColumn> measured(List<ServerColumn> columns, boolean recent, Function<String, Row> ask) {
        List<ServerColumn> open = columns.stream()
                .filter(column -> column.hasOpenDigits() && !column.array())
                .toList();
        String places = recent ? "min_scale($)" : "length(rtrim(split_part($::text, '.', 2), '0'))";
        Row figures = open.isEmpty()
                ? Row.of()
                : ask.apply(open.stream()
                        .map(column -> ("coalesce(trunc(max(abs($))), 0), coalesce(max(" + places + "), 0)")
                                .replace("$", column.value()))
                        .collect(Collectors.joining(", ")));
        return columns.stream()
                .map(column -> {
                    int place = 2 * open.indexOf(column);
                    if (place < 0) {
                        return column.hasOpenDigits() ? column.as(TEXT, column.value()) : column;
                    }
                    String largest = figures.text(place).replaceFirst("^0$", "");
                    int scale = (int) figures.whole(place + 1);
                    return largest.matches("\\d*") && largest.length() + scale <= DataType.MOST_DIGITS
                            ? column.as(ServerColumn.decimal(largest.length(), scale), guarded(column.value(), scale))
                            : column.as(TEXT, column.value() + "::text");
                })
                .toList();
    }

    /** A later row may have more places, which must not be rounded away. Reading a word as a number is what fails. */
    private static String guarded(String number, int places) {
        return ("CASE WHEN $ <> round($, " + places + ") OR $ = 'NaN' THEN CAST('" + OUTGROWN
                        + " ' || $ AS numeric) ELSE $ END")
                .replace("$", number);
    }
}

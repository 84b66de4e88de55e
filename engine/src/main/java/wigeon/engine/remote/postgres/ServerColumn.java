package wigeon.engine.remote.postgres;

import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.sql.Sql;

/**
 * A column on the server, and how its values, sent as text, become DuckDB's.
 *
 * @param serverType PostgreSQL's short name for the type or, in an array, for its elements' type
 * @param precision for numeric, the declared digits, or 0 if any number of them is allowed
 */
public record ServerColumn(String name, String serverType, boolean array, int precision, int scale) {
    static final int MOST_DIGITS = 38;

    public ColumnType type() {
        if (array) {
            return ColumnType.OTHER;
        }
        return isNumeric() && !hasFixedDigits() ? ColumnType.DECIMAL_NUMBER : ColumnType.ofSql(elementType());
    }

    boolean isNumeric() {
        return serverType.equals("numeric") || serverType.equals("money");
    }

    boolean hasFixedDigits() {
        return serverType.equals("numeric")
                && precision > 0
                && precision <= MOST_DIGITS
                && scale >= 0
                && scale <= precision;
    }

    /** Intervals and times with a zone stay text, as Parquet cannot hold them exactly. */
    String elementType() {
        return switch (serverType) {
            case "bool" -> "BOOLEAN";
            case "int2", "smallserial" -> "SMALLINT";
            case "int4", "serial" -> "INTEGER";
            case "int8", "bigserial", "oid" -> "BIGINT";
            case "float4" -> "FLOAT";
            case "float8" -> "DOUBLE";
            case "numeric", "money" -> "DECIMAL(" + precision + "," + scale + ")";
            case "date" -> "DATE";
            case "time" -> "TIME";
            case "timestamp" -> "TIMESTAMP";
            case "timestamptz" -> Column.INSTANT;
            case "uuid" -> "UUID";
            case "bytea" -> "BLOB";
            default -> "VARCHAR";
        };
    }

    /** What to ask the server for. Arrays come as JSON lists of text, which DuckDB can take apart. */
    String request() {
        String value = Sql.name(name) + (serverType.equals("money") ? (array ? "::numeric[]" : "::numeric") : "");
        return array ? "to_json(" + value + "::text[])" : value;
    }

    /** Converts one value's text to {@code sqlType}, or to NULL if it does not fit. */
    String converted(String text, String sqlType) {
        if (sqlType.equals("BLOB")) {
            return "unhex(substr(" + text + ", 3))";
        }
        String spelled = ColumnType.ofSql(sqlType).hasDate()
                ? "CASE WHEN ends_with(" + text + ", ' BC') THEN regexp_replace(" + text
                        + ", '^(\\S+)(.*) BC$', '\\1 (BC)\\2') ELSE " + text + " END"
                : text;
        return "TRY_CAST(" + spelled + " AS " + sqlType + ")";
    }
}

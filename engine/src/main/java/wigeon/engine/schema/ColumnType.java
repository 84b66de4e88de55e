package wigeon.engine.schema;

/** What a column holds, as the user thinks of it. Each covers several of DuckDB's types. */
public enum ColumnType {
    TEXT("Text", "VARCHAR"),
    WHOLE_NUMBER("Whole number", "BIGINT"),
    DECIMAL_NUMBER("Decimal number", "DOUBLE"),
    YES_NO("Yes/no", "BOOLEAN"),
    DATE("Date", "DATE"),
    TIME("Time", "TIME"),
    DATE_AND_TIME("Date and time", "TIMESTAMP"),
    /** Lists, nested records, bytes and the like: carried along and shown as text. */
    OTHER("Other", "BLOB");

    private final String label;
    private final String usualSqlType;

    ColumnType(String label, String usualSqlType) {
        this.label = label;
        this.usualSqlType = usualSqlType;
    }

    public static ColumnType ofSql(String sqlType) {
        if (sqlType.endsWith("]")) {
            return OTHER;
        }
        return switch (sqlType.split("\\(", 2)[0]) {
            case "VARCHAR", "ENUM", "UUID", "JSON" -> TEXT;
            case "TINYINT", "SMALLINT", "INTEGER", "BIGINT", "HUGEINT" -> WHOLE_NUMBER;
            case "UTINYINT", "USMALLINT", "UINTEGER", "UBIGINT", "UHUGEINT" -> WHOLE_NUMBER;
            case "DECIMAL" -> sqlType.endsWith(",0)") ? WHOLE_NUMBER : DECIMAL_NUMBER;
            case "FLOAT", "DOUBLE" -> DECIMAL_NUMBER;
            case "BOOLEAN" -> YES_NO;
            case "DATE" -> DATE;
            case "TIME", "TIME_NS" -> TIME;
            case "TIMESTAMP", "TIMESTAMP_S", "TIMESTAMP_MS", "TIMESTAMP_NS", Column.INSTANT -> DATE_AND_TIME;
            default -> OTHER;
        };
    }

    public String label() {
        return label;
    }

    public String usualSqlType() {
        return usualSqlType;
    }

    public boolean isNumber() {
        return this == WHOLE_NUMBER || this == DECIMAL_NUMBER;
    }

    /** Whether the two can be compared, or share a column, without turning one into something else. */
    public boolean goesWith(ColumnType other) {
        return this == other || (isNumber() && other.isNumber()) || (hasDate() && other.hasDate());
    }

    public boolean hasDate() {
        return this == DATE || this == DATE_AND_TIME;
    }
}

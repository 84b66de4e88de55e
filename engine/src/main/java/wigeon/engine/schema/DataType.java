package wigeon.engine.schema;

import java.math.BigDecimal;
import java.util.List;

/**
 * Exactly what a column or an expression holds.
 *
 * @param sqlName spelled as DuckDB's {@code DESCRIBE} spells it
 * @param zone for moments in time, the zone whose clocks they are shown and compared in; otherwise UTC
 * @param order for text such as the names of months, its values in their own order; otherwise empty
 */
public record DataType(String sqlName, String zone, List<String> order) {
    /** The most digits of an exact number. */
    public static final int MOST_DIGITS = 38;
    /** The most digits that 64 bits always hold. */
    public static final int NARROW_DIGITS = 18;

    /** A number of up to this many digits comes back from a double unchanged. */
    public static final int FLOATING_DIGITS = 15;

    public static final DataType TEXT = of("VARCHAR");
    public static final DataType SMALL_WHOLE = of("INTEGER");
    public static final DataType WHOLE = of("BIGINT");
    public static final DataType HUGE_WHOLE = of("HUGEINT");
    public static final DataType FLOATING = of("DOUBLE");
    public static final DataType SINGLE_FLOATING = of("FLOAT");
    public static final DataType YES_NO = of("BOOLEAN");
    public static final DataType DATE = of("DATE");
    public static final DataType TIME = of("TIME");
    public static final DataType DATE_AND_TIME = of("TIMESTAMP");
    public static final DataType NANOSECOND_DATE_AND_TIME = of("TIMESTAMP_NS");
    public static final DataType NANOSECOND_TIME = of("TIME_NS");
    /** That of the bare missing value, which fits wherever any type does. */
    public static final DataType NONE = of("\"NULL\"");

    public DataType {
        order = List.copyOf(order);
    }

    public static DataType of(String sqlName) {
        return new DataType(sqlName, Column.UTC, List.of());
    }

    public static DataType of(ColumnType kind) {
        return of(kind.usualSqlType());
    }

    public static DataType decimal(int digits, int places) {
        return of("DECIMAL(" + digits + "," + places + ")");
    }

    /** The decimal type with room for such numbers, in 64 bits if they allow it, since DuckDB is much faster so. */
    public static DataType decimalHolding(int wholeDigits, int places) {
        return decimal(wholeDigits + places <= NARROW_DIGITS ? NARROW_DIGITS : MOST_DIGITS, places);
    }

    public static DataType textInOrder(List<String> values) {
        return new DataType(TEXT.sqlName, Column.UTC, values);
    }

    public ColumnType kind() {
        return ColumnType.ofSql(sqlName);
    }

    public boolean isInstant() {
        return sqlName.equals(Column.INSTANT);
    }

    public boolean isFloating() {
        return equals(FLOATING) || equals(SINGLE_FLOATING);
    }

    public boolean isDecimal() {
        return sqlName.startsWith("DECIMAL(") && kind().isNumber();
    }

    public boolean isPlainText() {
        return sqlName.equals(TEXT.sqlName);
    }

    /** The digits after the point of an exact number. */
    public int places() {
        return isDecimal() ? Integer.parseInt(sqlName.substring(sqlName.indexOf(',') + 1, sqlName.length() - 1)) : 0;
    }

    /** The most digits before the point of an exact number. */
    public int wholeDigits() {
        if (isDecimal()) {
            return Integer.parseInt(sqlName.substring(sqlName.indexOf('(') + 1, sqlName.indexOf(','))) - places();
        }
        return switch (sqlName) {
            case "TINYINT", "UTINYINT" -> 3;
            case "SMALLINT", "USMALLINT" -> 5;
            case "INTEGER", "UINTEGER" -> 10;
            case "BIGINT" -> 19;
            case "UBIGINT" -> 20;
            default -> MOST_DIGITS;
        };
    }

    /** The size below which every exact number of this type comes back from a double unchanged, as an SQL number. */
    public String safeSize() {
        return BigDecimal.ONE.scaleByPowerOfTen(FLOATING_DIGITS - places()).toPlainString();
    }

    /** Whether every value is a whole number that 64 bits hold, with its sign. */
    public boolean fitsWhole() {
        return kind() == ColumnType.WHOLE_NUMBER && (wholeDigits() <= NARROW_DIGITS || equals(WHOLE));
    }
}

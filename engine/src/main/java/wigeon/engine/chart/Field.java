package wigeon.engine.chart;

import java.util.Locale;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.sql.Sql;

/**
 * A column in its role, and the names under which {@link ChartRows} offers it to SQL.
 *
 * @param least the lowest position that its axis can show, and {@code most} the highest
 */
record Field(Role role, Column column, boolean log, double least, double most) {
    /** Ranges of larger numbers would overflow. The limit also keeps out NaN, which DuckDB sorts last. */
    private static final double LIMIT = 1e290;

    private static final Column POSITION = new Column("position", "DOUBLE");

    Field(Role role, Column column, boolean log) {
        this(role, column, log, log ? 1 / LIMIT : -LIMIT, LIMIT);
    }

    Field between(double newLeast, double newMost) {
        return new Field(role, column, log, newLeast, newMost);
    }

    boolean isTrimmed() {
        return most < LIMIT;
    }

    /** The value as it is. */
    String value() {
        return role.name().toLowerCase(Locale.ROOT) + "_value";
    }

    /** The value as a position on an axis; missing for text, and for numbers that no axis can show. */
    String number() {
        return role.name().toLowerCase(Locale.ROOT) + "_number";
    }

    String name() {
        return column.name();
    }

    boolean isTime() {
        return column.type().hasDate() || column.type() == ColumnType.TIME;
    }

    boolean isOrdered() {
        return isTime() || column.type().isNumber();
    }

    /** Years are known by their column's name, or else by their size. */
    Scale.Numbers numbers(FirstLook.Extent extent) {
        boolean years = extent.whole() && extent.least() >= 1700 && extent.most() <= 2100;
        return new Scale.Numbers(extent.whole(), years || Meaning.of(column).isPlain(), log);
    }

    Scale.Times times(TimeStep step) {
        return new Scale.Times(step, column.type().hasDate(), true);
    }

    String definitions() {
        String value = column.type() == ColumnType.TIME
                ? "DATE '1970-01-01' + CAST(" + Sql.local(column) + " AS TIME)"
                : isTime() ? "TRY_CAST(" + Sql.local(column) + " AS TIMESTAMP)" : Sql.local(column);
        String position = isTime()
                ? "CASE WHEN isfinite(%1$s) THEN epoch_ms(%1$s) END".formatted(value)
                : "CAST(" + (isOrdered() ? value : "NULL") + " AS DOUBLE)";
        return "%s AS %s, CASE WHEN %3$s BETWEEN %4$s AND %5$s THEN %3$s END AS %6$s"
                .formatted(
                        value,
                        value(),
                        position,
                        Sql.value(Double.toString(least), POSITION),
                        Sql.value(Double.toString(most), POSITION),
                        number());
    }
}

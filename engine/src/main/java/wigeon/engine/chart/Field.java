package wigeon.engine.chart;

import java.util.Locale;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.sql.Sql;

/** A column in its role, and the names under which {@link ChartRows} offers it to SQL. */
record Field(Role role, Column column, boolean log) {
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
    Scale.Numbers numbers(Survey.Extent extent) {
        boolean years = extent.whole() && extent.least() >= 1700 && extent.most() <= 2100;
        return new Scale.Numbers(extent.whole(), years || Meaning.of(column).isPlain(), log);
    }

    Scale.Times times(TimeStep step) {
        return new Scale.Times(step, column.type().hasDate());
    }

    String definitions() {
        String value = column.type() == ColumnType.TIME
                ? "DATE '1970-01-01' + CAST(" + Sql.local(column) + " AS TIME)"
                : isTime() ? "TRY_CAST(" + Sql.local(column) + " AS TIMESTAMP)" : Sql.local(column);
        String number = "CAST(NULL AS DOUBLE)";
        if (isTime()) {
            number = "CASE WHEN isfinite(%1$s) THEN epoch_ms(%1$s) END".formatted(value);
        } else if (isOrdered()) {
            // The bounds also keep out NaN, which DuckDB sorts last, and numbers whose range would overflow.
            number = "CASE WHEN %1$s > %2$s AND %1$s < 1e290 THEN %1$s END"
                    .formatted("CAST(" + value + " AS DOUBLE)", log ? "1e-290" : "-1e290");
        }
        return value + " AS " + value() + ", " + number + " AS " + number();
    }
}

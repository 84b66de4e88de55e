package wigeon.engine.step.measure;

import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.relation.Output;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Rename;

/**
 * A column whose values make the groups. It keeps its name in the summary.
 *
 * @param by for a date, the stretch of time that makes one group, shown as its start; null for each value
 */
public record GroupKey(String column, @Nullable Unit by) {
    /** A stretch of time. Weeks start on Monday. */
    public enum Unit {
        YEAR,
        QUARTER,
        MONTH,
        WEEK,
        DAY,
        HOUR;

        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }

        public boolean fits(ColumnType type) {
            return this == HOUR ? type == ColumnType.DATE_AND_TIME : type.hasDate();
        }
    }

    public GroupKey {
        Objects.requireNonNull(column, "column");
    }

    public static GroupKey of(String column) {
        return new GroupKey(column, null);
    }

    public Output output(Input input) {
        Column key = input.column(column);
        if (by == null) {
            return Output.of(key);
        }
        Expression date = input.value(column, by::fits, by == Unit.HOUR ? "dates with times" : "dates");
        Expression start = Operation.START_OF.of(date, Literal.of(by.label()));
        return new Output(key.name(), by == Unit.HOUR ? start : start.as(DataType.DATE));
    }

    public String sentence() {
        return by == null ? column : by.label() + " of " + column;
    }

    public GroupKey renamed(Rename rename) {
        return new GroupKey(rename.apply(column), by);
    }
}

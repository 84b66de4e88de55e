package wigeon.engine.pivot;

import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import wigeon.engine.expression.CalendarNames;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.relation.Output;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.measure.GroupKey;

/**
 * A column whose values head a pivot table's rows or columns.
 *
 * @param by for a date, what makes one group; null for each value
 */
public record PivotField(String column, @Nullable By by) {
    /** The first five follow the calendar. The rest repeat, so that one year can be set beside another. */
    public enum By {
        YEAR,
        QUARTER,
        MONTH,
        WEEK,
        DAY,
        QUARTER_OF_THE_YEAR,
        MONTH_OF_THE_YEAR,
        DAY_OF_THE_WEEK;

        public String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    public PivotField {
        Objects.requireNonNull(column, "column");
    }

    public static PivotField of(String column) {
        return new PivotField(column, null);
    }

    /** Lists and records cannot head anything, as equal ones may be spelled differently. */
    public static boolean fits(ColumnType type) {
        return type != ColumnType.OTHER;
    }

    /** "shop", or "date (month)". */
    public String label() {
        return by == null ? column : column + " (" + by.label() + ")";
    }

    Output output(String name, Input input) {
        if (by == null) {
            return new Output(name, input.value(column, PivotField::fits, "text, numbers or dates"));
        }
        Expression date = input.value(column, ColumnType::hasDate, "dates");
        return switch (by) {
            case YEAR, QUARTER, MONTH, WEEK, DAY -> {
                Output start = new GroupKey(column, GroupKey.Unit.valueOf(by.name())).output(input);
                yield new Output(name, start.value(), start.column().format());
            }
            case QUARTER_OF_THE_YEAR -> new Output(name, quarterName(Operation.QUARTER.of(date)));
            case MONTH_OF_THE_YEAR -> new Output(name, CalendarNames.month(date));
            case DAY_OF_THE_WEEK -> new Output(name, CalendarNames.weekday(date));
        };
    }

    private static Expression quarterName(Expression quarter) {
        return Case.when(
                Operation.NOT.of(Operation.IS_MISSING.of(quarter)),
                Operation.CONCATENATE.of(Literal.of("Q"), quarter.asText()));
    }

    PivotField renamed(Rename rename) {
        return new PivotField(rename.apply(column), by);
    }
}

package wigeon.engine.step.recipe;

import java.util.Locale;
import java.util.Objects;
import wigeon.engine.expression.CalendarNames;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Operation;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;

/** One part of a date or a time, as clocks in the column's zone show it. */
public record PartOfDate(Part part, String column) implements Recipe {
    /** The parts on offer. */
    public enum Part {
        YEAR("Year"),
        QUARTER("Quarter"),
        MONTH("Month"),
        MONTH_NAME("Month's name"),
        WEEK("Week of the year"),
        DAY("Day of the month"),
        DAY_OF_YEAR("Day of the year"),
        WEEKDAY("Weekday, Monday is 1"),
        WEEKDAY_NAME("Weekday's name"),
        DATE("Date without the time"),
        HOUR("Hour"),
        MINUTE("Minute");

        private final String label;

        Part(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }

        public boolean fits(ColumnType type) {
            return ofTheClock() ? type == ColumnType.DATE_AND_TIME || type == ColumnType.TIME : type.hasDate();
        }

        private boolean ofTheClock() {
            return this == HOUR || this == MINUTE;
        }
    }

    public PartOfDate {
        Objects.requireNonNull(part, "part");
        Objects.requireNonNull(column, "column");
    }

    @Override
    public String title() {
        return "Part of a date";
    }

    @Override
    public Expression value(Input input) {
        Expression date = input.value(column, part::fits, part.ofTheClock() ? "times" : "dates");
        return switch (part) {
            case YEAR -> Operation.YEAR.of(date);
            case QUARTER -> Operation.QUARTER.of(date);
            case MONTH -> Operation.MONTH.of(date);
            case MONTH_NAME -> CalendarNames.month(date);
            case WEEK -> Operation.ISO_WEEK.of(date);
            case DAY -> Operation.DAY.of(date);
            case DAY_OF_YEAR -> Operation.DAY_OF_YEAR.of(date);
            case WEEKDAY -> Operation.ISO_WEEKDAY.of(date);
            case WEEKDAY_NAME -> CalendarNames.weekday(date);
            case DATE -> date.as(DataType.DATE);
            case HOUR -> Operation.HOUR.of(date);
            case MINUTE -> Operation.MINUTE.of(date);
        };
    }

    @Override
    public String sentence() {
        return part.label() + " of " + Phrases.column(column);
    }

    @Override
    public String suggestedName() {
        return part.name().toLowerCase(Locale.ROOT);
    }

    @Override
    public Recipe renamed(Rename rename) {
        return new PartOfDate(part, rename.apply(column));
    }
}

package wigeon.engine.step.recipe;

import java.util.Locale;
import java.util.Objects;
import wigeon.engine.formula.Functions;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.sql.Term;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;

/** One part of a date or a time, as clocks in the column's zone show it. */
public record PartOfDate(Part part, String column) implements Recipe {
    /** The parts on offer. */
    public enum Part {
        YEAR("Year", "YEAR"),
        QUARTER("Quarter", "QUARTER"),
        MONTH("Month", "MONTH"),
        MONTH_NAME("Month's name", "MONTHNAME"),
        WEEK("Week of the year", "WEEK"),
        DAY("Day of the month", "DAY"),
        DAY_OF_YEAR("Day of the year", "DAYOFYEAR"),
        WEEKDAY("Weekday, Monday is 1", "WEEKDAY"),
        WEEKDAY_NAME("Weekday's name", "DAYNAME"),
        DATE("Date without the time", "TODATE"),
        HOUR("Hour", "HOUR"),
        MINUTE("Minute", "MINUTE");

        private final String label;
        private final String function;

        Part(String label, String function) {
            this.label = label;
            this.function = function;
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
    public Term term(Input input) {
        return Functions.call(part.function, input.term(column, part::fits, part.ofTheClock() ? "times" : "dates"));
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

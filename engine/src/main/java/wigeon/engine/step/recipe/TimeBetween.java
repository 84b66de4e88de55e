package wigeon.engine.step.recipe;

import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Objects;
import wigeon.engine.expression.Calculations;
import wigeon.engine.expression.Expression;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;

/** The time that passes from one column to another, with any fraction; negative if the end comes first. */
public record TimeBetween(Unit unit, String start, String end) implements Recipe {
    /** What the time is counted in. */
    public enum Unit {
        DAYS,
        HOURS,
        MINUTES,
        SECONDS;

        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public TimeBetween {
        Objects.requireNonNull(unit, "unit");
        Objects.requireNonNull(start, "start");
        Objects.requireNonNull(end, "end");
    }

    public static boolean fits(ColumnType type) {
        return type.hasDate() || type == ColumnType.TIME;
    }

    @Override
    public String title() {
        return "Time between two dates";
    }

    @Override
    public Expression value(Input input) {
        return Calculations.between(
                ChronoUnit.valueOf(unit.name()),
                input.value(end, TimeBetween::fits, "dates or times"),
                input.value(start, TimeBetween::fits, "dates or times"));
    }

    @Override
    public String sentence() {
        return unit.label() + " from " + Phrases.column(start) + " to " + Phrases.column(end);
    }

    @Override
    public String suggestedName() {
        return unit.label();
    }

    @Override
    public Recipe renamed(Rename rename) {
        return new TimeBetween(unit, rename.apply(start), rename.apply(end));
    }
}

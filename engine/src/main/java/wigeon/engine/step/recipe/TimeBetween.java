package wigeon.engine.step.recipe;

import java.util.Locale;
import java.util.Objects;
import wigeon.engine.formula.Functions;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.sql.Term;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;

/** The time that passes from one column to another, with any fraction; negative if the end comes first. */
public record TimeBetween(Unit unit, String start, String end) implements Recipe {
    /** What the time is counted in. Each is named after its function. */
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
    public Term term(Input input) {
        return Functions.call(
                unit.name(),
                input.term(end, TimeBetween::fits, "dates or times"),
                input.term(start, TimeBetween::fits, "dates or times"));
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

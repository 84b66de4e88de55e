package wigeon.engine.step.recipe;

import java.util.Objects;
import wigeon.engine.expression.Cleanups;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Operation;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;

/** Tidies text in one way. */
public record CleanText(String column, Cleaning how) implements InPlaceRecipe {
    /** The ways on offer. */
    public enum Cleaning {
        TRIM("without extra spaces"),
        UPPER("in CAPITALS"),
        LOWER("in small letters"),
        PROPER("With Each Word Capitalised"),
        NO_ACCENTS("without accents"),
        DIGITS("with only its digits");

        private final String label;

        Cleaning(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    public CleanText {
        Objects.requireNonNull(column, "column");
        Objects.requireNonNull(how, "how");
    }

    @Override
    public String title() {
        return "Clean up text";
    }

    @Override
    public Expression value(Input input) {
        Expression text = input.value(column);
        return switch (how) {
            case TRIM -> Cleanups.tidySpaces(text);
            case UPPER -> Operation.UPPER.of(text);
            case LOWER -> Operation.LOWER.of(text);
            case PROPER -> Cleanups.titleCase(text);
            case NO_ACCENTS -> Operation.WITHOUT_ACCENTS.of(text);
            case DIGITS -> Cleanups.digits(text);
        };
    }

    @Override
    public String sentence() {
        return Phrases.column(column) + " " + how.label();
    }

    @Override
    public Recipe renamed(Rename rename) {
        return new CleanText(rename.apply(column), how);
    }
}

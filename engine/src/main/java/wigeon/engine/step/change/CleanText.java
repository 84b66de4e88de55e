package wigeon.engine.step.change;

import java.util.Objects;
import wigeon.engine.expression.Cleanups;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Reference;
import wigeon.engine.schema.Column;
import wigeon.engine.step.input.Input;

/** Tidies text in one way. */
public record CleanText(Cleaning how) implements Change {
    /** The ways on offer. */
    public enum Cleaning {
        TRIM("without extra spaces"),
        UPPER("in CAPITALS"),
        LOWER("in small letters"),
        SENTENCE("with a capital at the start"),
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

        Objects.requireNonNull(how, "how");
    }

    @Override
    public String title() {
        return "Clean up text";
    }

    @Override
    public Expression value(Column column, Input input) {
        Expression text = new Reference(column);
        return switch (how) {
            case TRIM -> Cleanups.tidySpaces(text);
            case UPPER -> Operation.UPPER.of(text);
            case LOWER -> Operation.LOWER.of(text);
            case SENTENCE -> Operation.CAPITALISE.of(text, Literal.of("(?s)[\\p{L}\\p{N}].*"));
            case PROPER -> Cleanups.titleCase(text);
            case NO_ACCENTS -> Operation.WITHOUT_ACCENTS.of(text);
            case DIGITS -> Cleanups.digits(text);
        };
    }

    @Override
    public String sentence() {
        return how.label();
    }
}

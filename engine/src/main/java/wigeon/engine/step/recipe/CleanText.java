package wigeon.engine.step.recipe;

import java.util.Objects;
import wigeon.engine.formula.Functions;
import wigeon.engine.sql.Term;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;

/** Tidies text in one way. */
public record CleanText(String column, Cleaning how) implements InPlaceRecipe {
    /** The ways on offer. */
    public enum Cleaning {
        TRIM("without extra spaces", "TRIM"),
        UPPER("in CAPITALS", "UPPER"),
        LOWER("in small letters", "LOWER"),
        PROPER("With Each Word Capitalised", "PROPER"),
        NO_ACCENTS("without accents", "NOACCENTS"),
        DIGITS("with only its digits", "DIGITS");

        private final String label;
        private final String function;

        Cleaning(String label, String function) {
            this.label = label;
            this.function = function;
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
    public Term term(Input input) {
        return Functions.call(how.function, Term.of(input.column(column)));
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

package wigeon.engine.step.recipe;

import java.util.Objects;
import wigeon.engine.formula.Functions;
import wigeon.engine.sql.Term;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.Unfinished;
import wigeon.engine.words.Words;

/** Replaces every piece of text that matches exactly. */
public record ReplaceText(String column, String find, String replacement) implements InPlaceRecipe {
    public ReplaceText {
        Objects.requireNonNull(column, "column");
        Objects.requireNonNull(find, "find");
        Objects.requireNonNull(replacement, "replacement");
    }

    @Override
    public Term term(Input input) {
        Term text = Term.of(input.column(column));
        Unfinished.unless(!find.isEmpty(), "Enter the text to find.");
        return Functions.call("SUBSTITUTE", text, Term.text(find), Term.text(replacement));
    }

    @Override
    public String sentence() {
        return Phrases.column(column) + " with " + Words.quoted(replacement) + " in place of " + Words.quoted(find);
    }

    @Override
    public Recipe renamed(Rename rename) {
        return new ReplaceText(rename.apply(column), find, replacement);
    }
}

package wigeon.engine.pipeline.recipe;

import java.util.Objects;
import wigeon.engine.formula.Functions;
import wigeon.engine.pipeline.flow.Input;
import wigeon.engine.pipeline.flow.Phrases;
import wigeon.engine.pipeline.flow.Rename;
import wigeon.engine.pipeline.flow.Unfinished;
import wigeon.engine.sql.Term;
import wigeon.engine.words.Words;

/** Replaces every piece of text that matches exactly. */
public record ReplaceText(String column, String find, String replacement) implements Mending {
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

package wigeon.engine.step.recipe;

import java.util.Objects;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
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
    public String title() {
        return "Find and replace";
    }

    @Override
    public Expression value(Input input) {
        Expression text = input.value(column);
        Unfinished.unless(!find.isEmpty(), "Enter the text to find.");
        return Operation.REPLACE.of(text, Literal.of(find), Literal.of(replacement));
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

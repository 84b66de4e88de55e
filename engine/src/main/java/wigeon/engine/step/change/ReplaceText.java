package wigeon.engine.step.change;

import java.util.Objects;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Reference;
import wigeon.engine.schema.Column;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Unfinished;
import wigeon.engine.words.Words;

/** Replaces every piece of text that matches exactly. */
public record ReplaceText(String find, String replacement) implements Change {
    public ReplaceText {

        Objects.requireNonNull(find, "find");
        Objects.requireNonNull(replacement, "replacement");
    }

    @Override
    public String title() {
        return "Find and replace";
    }

    @Override
    public Expression value(Column column, Input input) {
        Expression text = new Reference(column);
        Unfinished.unless(!find.isEmpty(), "Enter the text to find.");
        return Operation.REPLACE.of(text, Literal.of(find), Literal.of(replacement));
    }

    @Override
    public String sentence() {
        return Words.quoted(replacement) + " in place of " + Words.quoted(find);
    }
}

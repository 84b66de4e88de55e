package wigeon.engine.step.recipe;

import java.util.Objects;
import wigeon.engine.expression.Cleanups;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.Unfinished;
import wigeon.engine.words.Words;

/** One of the parts between separators, trimmed: 1 is the first and -1 the last. Missing if there are too few. */
public record SplitText(String column, String separator, int part) implements Recipe {
    public SplitText {
        Objects.requireNonNull(column, "column");
        Objects.requireNonNull(separator, "separator");
    }

    public static String partLabel(int part) {
        return part == -1 ? "last part" : "part " + part;
    }

    @Override
    public String title() {
        return "Split text";
    }

    @Override
    public Expression value(Input input) {
        Expression text = input.value(column);
        Unfinished.unless(!separator.isEmpty() && part != 0, "Enter the separator to split at.");
        return Cleanups.replaceMatches(
                Operation.SPLIT_PART.of(text, Literal.of(separator), Literal.of(part)), "^\\p{Zs}+|\\p{Zs}+$", "");
    }

    @Override
    public String sentence() {
        return partLabel(part) + " of " + Phrases.column(column) + ", split at " + Words.quoted(separator);
    }

    @Override
    public String suggestedName() {
        return (column.isEmpty() ? "part" : column) + "_" + (part == -1 ? "last" : String.valueOf(part));
    }

    @Override
    public Recipe renamed(Rename rename) {
        return new SplitText(rename.apply(column), separator, part);
    }
}

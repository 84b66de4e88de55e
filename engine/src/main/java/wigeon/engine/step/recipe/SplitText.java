package wigeon.engine.step.recipe;

import java.util.Objects;
import wigeon.engine.formula.Functions;
import wigeon.engine.sql.Literals;
import wigeon.engine.sql.Term;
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
    public Term term(Input input) {
        Term text = Term.of(input.column(column));
        Unfinished.unless(!separator.isEmpty() && part != 0, "Enter the separator to split at.");
        Term piece = Functions.call("SPLIT", text, Term.text(separator), Literals.number(String.valueOf(part)));
        return piece.withSql("trim(" + piece.sql() + ")");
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

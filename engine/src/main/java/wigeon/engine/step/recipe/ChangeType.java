package wigeon.engine.step.recipe;

import java.util.Objects;
import wigeon.engine.formula.TypeChange;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.sql.Sql;
import wigeon.engine.sql.Term;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;
import wigeon.engine.words.Words;

/**
 * A column in another type.
 *
 * @param misfitsMissing whether a value that does not fit becomes missing; otherwise it stops the work and is named
 */
public record ChangeType(String column, ColumnType to, boolean misfitsMissing) implements InPlaceRecipe {
    public ChangeType {
        Objects.requireNonNull(column, "column");
        Objects.requireNonNull(to, "to");
    }

    @Override
    public Term term(Input input) {
        Term value = Term.of(input.column(column));
        Term changed = TypeChange.to(to, value);
        if (misfitsMissing || !changed.sql().startsWith("CASE")) {
            return changed;
        }
        String text = value.asText().sql();
        String advice = "” in " + Words.quoted(column) + " does not fit the type " + to.label()
                + ". Clean it up first, or tick “Make values that do not fit missing”.";
        String refusal = "CASE WHEN trim(" + text + ") <> '' THEN error('The value “' || " + text + " || "
                + Sql.text(advice) + ") END";
        return changed.withSql("coalesce(" + changed.sql() + ", " + refusal + ")");
    }

    @Override
    public String sentence() {
        return Phrases.column(column) + " as " + to.label() + (misfitsMissing ? ", or missing if it does not fit" : "");
    }

    @Override
    public Recipe renamed(Rename rename) {
        return new ChangeType(rename.apply(column), to, misfitsMissing);
    }
}

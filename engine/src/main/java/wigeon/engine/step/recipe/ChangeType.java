package wigeon.engine.step.recipe;

import java.util.Objects;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Cleanups;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.TypeChange;
import wigeon.engine.schema.ColumnType;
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
    public String title() {
        return "Change type";
    }

    @Override
    public Expression value(Input input) {
        Expression value = input.value(column);
        Expression changed = TypeChange.to(to, value);
        if (misfitsMissing || !TypeChange.mayMisfit(to, value)) {
            return changed;
        }
        String advice = "” in " + Words.quoted(column) + " does not fit the type " + to.label()
                + ". Clean it up first, or tick “Make values that do not fit missing”.";
        Expression misfit = Operation.AND.of(
                Operation.IS_MISSING.of(changed),
                Operation.MORE.of(Operation.LENGTH.of(Cleanups.tidySpaces(value)), Literal.of(0)));
        return Case.when(
                misfit,
                Operation.FAIL.of(Operation.CONCATENATE.of(Literal.of("The value “"), value, Literal.of(advice))),
                changed);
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

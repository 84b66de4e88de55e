package wigeon.engine.step.change;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Cleanups;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Reference;
import wigeon.engine.expression.TypeChange;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.step.input.Input;
import wigeon.engine.words.Words;

/**
 * A column in another type.
 *
 * @param misfitsMissing whether a value that does not fit becomes missing; otherwise it stops the work and is named
 */
public record ChangeType(ColumnType to, boolean misfitsMissing) implements Change {
    public static final List<ColumnType> TYPES = Stream.of(ColumnType.values())
            .filter(type -> type != ColumnType.OTHER)
            .toList();

    public ChangeType {

        Objects.requireNonNull(to, "to");
    }

    @Override
    public String title() {
        return "Change type";
    }

    @Override
    public Expression value(Column column, Input input) {
        Expression value = new Reference(column);
        Expression changed = TypeChange.to(to, value);
        if (misfitsMissing || !TypeChange.mayMisfit(to, value)) {
            return changed;
        }
        String advice = "” in " + Words.quoted(column.name()) + " does not fit the type " + to.label()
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
        return "as " + to.label() + (misfitsMissing ? ", or missing if it does not fit" : "");
    }
}

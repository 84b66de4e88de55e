package wigeon.engine.step.change;

import java.util.Objects;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literals;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Reference;
import wigeon.engine.schema.Column;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.Unfinished;
import wigeon.engine.step.recipe.Operand;

/** A column with a value, or another column's, wherever it is missing. */
public record FillMissing(Operand with) implements Change {
    public FillMissing {

        Objects.requireNonNull(with, "with");
    }

    @Override
    public String title() {
        return "Fill missing values";
    }

    @Override
    public Expression value(Column column, Input input) {
        Expression value = new Reference(column);
        Unfinished.unless(!with.blank(), "Enter the value to fill in.");
        return Operation.FIRST_FILLED.of(value, with.value(input, typed -> Literals.of(typed, value.type())));
    }

    @Override
    public String sentence() {
        return with.sentence() + " where missing";
    }

    @Override
    public Change renamed(Rename rename) {
        return new FillMissing(with.renamed(rename));
    }
}

package wigeon.engine.step.recipe;

import java.util.Objects;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literals;
import wigeon.engine.expression.Operation;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.Unfinished;

/** A column with a value, or another column's, wherever it is missing. */
public record FillMissing(String column, Operand with) implements InPlaceRecipe {
    public FillMissing {
        Objects.requireNonNull(column, "column");
        Objects.requireNonNull(with, "with");
    }

    @Override
    public String title() {
        return "Fill missing values";
    }

    @Override
    public Expression value(Input input) {
        Expression value = input.value(column);
        Unfinished.unless(!with.blank(), "Enter the value to fill in.");
        return Operation.FIRST_FILLED.of(value, with.value(input, typed -> Literals.of(typed, value.type())));
    }

    @Override
    public String sentence() {
        return Phrases.column(column) + ", or " + with.sentence() + " where it is missing";
    }

    @Override
    public Recipe renamed(Rename rename) {
        return new FillMissing(rename.apply(column), with.renamed(rename));
    }
}

package wigeon.engine.step.recipe;

import java.util.Objects;
import wigeon.engine.formula.Functions;
import wigeon.engine.sql.Literals;
import wigeon.engine.sql.Term;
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
    public Term term(Input input) {
        Term value = Term.of(input.column(column));
        Unfinished.unless(!with.blank(), "Enter the value to fill in.");
        return Functions.call("IFMISSING", value, with.term(input, typed -> Literals.of(typed, value)));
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

package wigeon.engine.pipeline.recipe;

import java.util.Objects;
import wigeon.engine.formula.Functions;
import wigeon.engine.pipeline.flow.Input;
import wigeon.engine.pipeline.flow.Phrases;
import wigeon.engine.pipeline.flow.Rename;
import wigeon.engine.pipeline.flow.Unfinished;
import wigeon.engine.sql.Literals;
import wigeon.engine.sql.Term;

/** A column with a value, or another column's, wherever it is missing. */
public record FillMissing(String column, Operand with) implements Mending {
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

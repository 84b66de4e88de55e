package wigeon.engine.step.recipe;

import java.util.Objects;
import wigeon.engine.expression.Expression;
import wigeon.engine.formula.Formula;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.Unfinished;

/** A formula, kept as it was typed. */
public record TypedFormula(String formula) implements Recipe {
    public TypedFormula {
        Objects.requireNonNull(formula, "formula");
    }

    @Override
    public String title() {
        return "Formula";
    }

    @Override
    public Expression value(Input input) {
        Unfinished.unless(!formula.isBlank(), "Type a formula.");
        return Formula.parse(formula, input::column);
    }

    @Override
    public String sentence() {
        return formula.strip().replaceFirst("^=\\s*", "");
    }

    @Override
    public String suggestedName() {
        return "result";
    }

    @Override
    public Recipe renamed(Rename rename) {
        return new TypedFormula(Formula.renamed(formula, rename::apply));
    }
}

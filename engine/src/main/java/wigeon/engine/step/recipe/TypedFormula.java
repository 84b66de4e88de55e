package wigeon.engine.step.recipe;

import java.util.Objects;
import wigeon.engine.expression.Expression;
import wigeon.engine.formula.Formula;
import wigeon.engine.problem.Problem;
import wigeon.engine.relation.ProjectNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.Unfinished;

/** A formula, kept as it was typed. */
public record TypedFormula(String formula) implements Recipe {
    /** A table cannot have steps enough for formulas of this size to reach the limit. */
    private static final int FEW_OPERATIONS = 200;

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
        Expression value = Formula.parse(formula, input::column);
        long own = operations(value);
        if (own > FEW_OPERATIONS && own + operations(input.rows()) > Formula.MOST_PARTS) {
            throw new Problem(
                    "This formula and those before it are too complicated together. Export the result so far, and carry on from that file.");
        }
        return value;
    }

    private static long operations(Expression value) {
        return value.parts().filter(part -> !part.children().isEmpty()).count();
    }

    /** Only each step's largest column counts, so that a simple change of thousands of columns stays possible. */
    private static long operations(Relation rows) {
        long own = rows instanceof ProjectNode step
                ? step.outputs().stream()
                        .mapToLong(output -> operations(output.value()))
                        .max()
                        .orElse(0)
                : 0;
        return own + rows.inputs().stream().mapToLong(TypedFormula::operations).sum();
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

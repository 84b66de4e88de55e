package wigeon.engine.step;

import java.util.Objects;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Operation;
import wigeon.engine.relation.FilterNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.step.condition.Condition;
import wigeon.engine.step.condition.Conditions;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Rename;

/** Keeps or removes the rows that pass a test. The two split the rows exactly. */
public record Filter(Action action, Conditions where) implements Step {
    /** What happens to the rows that pass. */
    public enum Action {
        KEEP,
        REMOVE
    }

    public Filter {
        Objects.requireNonNull(action, "action");
        Objects.requireNonNull(where, "where");
    }

    public static Filter keep(Condition... conditions) {
        return new Filter(Action.KEEP, Conditions.all(conditions));
    }

    @Override
    public String title() {
        return action == Action.KEEP ? "Keep rows" : "Remove rows";
    }

    @Override
    public String sentence() {
        return where.sentence();
    }

    @Override
    public Relation apply(Input input) {
        Expression test = where.test(input);
        return new FilterNode(input.rows(), action == Action.KEEP ? test : Operation.NOT.of(test));
    }

    @Override
    public Step renamed(Rename rename) {
        return new Filter(action, where.renamed(rename));
    }
}

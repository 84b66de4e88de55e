package wigeon.engine.step.recipe;

import java.util.List;
import java.util.Objects;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.OrderKey;
import wigeon.engine.expression.Reference;
import wigeon.engine.expression.Window;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.SortKey;

/** Each value's place in its group, from 1. Ties share a place, as in 1, 2, 2, 4; a missing value has none. */
public record Rank(SortKey by, List<String> groups) implements Recipe {
    public Rank {
        Objects.requireNonNull(by, "by");
        groups = List.copyOf(groups);
    }

    @Override
    public String title() {
        return "Rank";
    }

    @Override
    public Expression value(Input input) {
        OrderKey key = by.in(input);
        return Case.when(
                Operation.NOT.of(Operation.IS_MISSING.of(new Reference(key.column()))),
                new Window(AggregateFunction.RANK.of(), input.columns(groups), List.of(key), Window.Frame.GROUP));
    }

    @Override
    public String sentence() {
        return "rank by " + by.sentence() + (groups.isEmpty() ? "" : "," + Phrases.forEach(groups));
    }

    @Override
    public String suggestedName() {
        return "rank";
    }

    @Override
    public Recipe renamed(Rename rename) {
        return new Rank(by.renamed(rename), rename.apply(groups));
    }
}

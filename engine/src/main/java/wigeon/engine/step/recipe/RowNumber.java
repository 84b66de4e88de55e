package wigeon.engine.step.recipe;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Window;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.SortKey;

/**
 * Counts the rows of each group from 1.
 *
 * @param order null for the order that the rows are in, which also settles ties
 */
public record RowNumber(@Nullable SortKey order, List<String> groups) implements Recipe {
    public RowNumber {
        groups = List.copyOf(groups);
    }

    @Override
    public String title() {
        return "Row number";
    }

    @Override
    public Expression value(Input input) {
        return new Window(
                AggregateFunction.ROW_NUMBER.of(),
                input.columns(groups),
                order == null ? List.of() : List.of(order.in(input)),
                Window.Frame.SO_FAR);
    }

    @Override
    public String sentence() {
        return "1, 2, 3…" + Phrases.forEach(groups) + InSequence.inOrder(order);
    }

    @Override
    public String suggestedName() {
        return "row_number";
    }

    @Override
    public Recipe renamed(Rename rename) {
        return new RowNumber(order == null ? null : order.renamed(rename), rename.apply(groups));
    }
}

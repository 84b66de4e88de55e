package wigeon.engine.step.recipe;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.OrderKey;
import wigeon.engine.expression.Window;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.SortKey;
import wigeon.engine.step.measure.Periods;

/**
 * A value that depends on the rows before it in its group.
 *
 * @param order null for the order that the rows are in, which also settles ties
 */
public record InSequence(
        Figure figure, String column, @Nullable SortKey order, List<String> groups) implements Recipe {
    /** What is worked out. */
    public enum Figure {
        RUNNING_TOTAL("running total", "running_"),
        PREVIOUS_VALUE("previous value", "previous_"),
        CHANGE("change since previous", "change_in_"),
        LAST_FILLED("last filled value", "filled_");

        private final String label;
        private final String prefix;

        Figure(String label, String prefix) {
            this.label = label;
            this.prefix = prefix;
        }

        public String label() {
            return label;
        }

        public boolean fits(ColumnType type) {
            return type.isNumber() || this == PREVIOUS_VALUE || this == LAST_FILLED;
        }
    }

    public InSequence {
        Objects.requireNonNull(figure, "figure");
        Objects.requireNonNull(column, "column");
        groups = List.copyOf(groups);
    }

    @Override
    public String title() {
        return Character.toUpperCase(figure.label.charAt(0)) + figure.label.substring(1);
    }

    @Override
    public Expression value(Input input) {
        Expression value = input.value(column, figure::fits, "numbers");
        AggregateFunction function = switch (figure) {
            case RUNNING_TOTAL -> AggregateFunction.SUM;
            case PREVIOUS_VALUE, CHANGE -> AggregateFunction.PREVIOUS;
            case LAST_FILLED -> AggregateFunction.LAST_FILLED;
        };
        if (function == AggregateFunction.PREVIOUS) {
            warnOfGaps(input);
        }
        Expression soFar = new Window(
                function.of(value),
                input.columns(groups),
                order == null ? List.of() : List.of(order.in(input)),
                Window.Frame.SO_FAR);
        return figure == Figure.CHANGE ? Operation.SUBTRACT.of(value, soFar) : soFar;
    }

    @Override
    public String sentence() {
        return figure.label + " of " + Phrases.column(column) + Phrases.forEach(groups) + inOrder(order);
    }

    static String inOrder(@Nullable SortKey order) {
        return order == null
                ? ", in the rows' order"
                : ", in order of " + order.column() + (order.descending() ? ", backwards" : "");
    }

    /** Rows that are months invite reading "the row before" as "the month before". */
    private void warnOfGaps(Input input) {
        Stream<OrderKey> keys = order == null ? input.rows().ordering().keys().stream() : Stream.of(order.in(input));
        keys.flatMap(key -> Periods.shownAs(key.column()).stream())
                .findFirst()
                .ifPresent(unit -> input.note("This uses the row before, which is not the " + unit.label()
                        + " before if a " + unit.label() + " has no row. “Same period before” goes by the calendar."));
    }

    @Override
    public String suggestedName() {
        return figure.prefix + (column.isEmpty() ? "value" : column);
    }

    @Override
    public Recipe renamed(Rename rename) {
        return new InSequence(
                figure, rename.apply(column), order == null ? null : order.renamed(rename), rename.apply(groups));
    }
}

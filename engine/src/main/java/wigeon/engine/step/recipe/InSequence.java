package wigeon.engine.step.recipe;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import wigeon.engine.formula.Operations;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.sql.Term;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Order;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.SortKey;
import wigeon.engine.step.measure.Statistic;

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
    public Term term(Input input) {
        Term value = input.term(column, figure::fits, "numbers");
        Order within = order == null ? input.order() : input.order().under(List.of(order.in(input)));
        // Without ROWS, tied rows would all get the same running total.
        String soFar = Input.window(input.columns(groups), within, "ROWS UNBOUNDED PRECEDING");
        Term previous = value.withSql("lag(" + value.sql() + ") " + Input.window(input.columns(groups), within, ""));
        return switch (figure) {
            case RUNNING_TOTAL -> Statistic.SUM.sql(input, column, "", " " + soFar);
            case PREVIOUS_VALUE -> previous;
            case CHANGE -> Operations.apply("-", value, previous);
            case LAST_FILLED -> value.withSql("last_value(" + value.sql() + " IGNORE NULLS) " + soFar);
        };
    }

    @Override
    public String sentence() {
        return figure.label + " of " + Phrases.column(column) + Phrases.forEach(groups)
                + (order == null
                        ? ", in the rows' order"
                        : ", in order of " + order.column() + (order.descending() ? ", backwards" : ""));
    }

    @Override
    public String suggestedName() {
        return figure.prefix + (column.isEmpty() ? "value" : column);
    }

    @Override
    public Reach reach() {
        return Reach.EARLIER_ROWS;
    }

    @Override
    public Recipe renamed(Rename rename) {
        return new InSequence(
                figure, rename.apply(column), order == null ? null : order.renamed(rename), rename.apply(groups));
    }
}

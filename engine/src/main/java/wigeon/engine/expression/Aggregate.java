package wigeon.engine.expression;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.DataType;

/**
 * One figure from many rows, as {@link AggregateFunction#of} builds it.
 *
 * @param filter if set, only the rows for which it is yes count
 */
public record Aggregate(
        AggregateFunction function,
        List<Expression> arguments,
        @Nullable Expression filter,
        DataType type) implements Expression {
    public Aggregate {
        arguments = List.copyOf(arguments);
    }

    public Aggregate where(@Nullable Expression test) {
        return new Aggregate(function, arguments, test, type);
    }

    /** The figure of each row's whole group, beside that row. With no groups, all rows are one. */
    public Window over(List<Column> groups) {
        return new Window(this, groups, List.of(), Window.Frame.GROUP);
    }

    public Window over(List<Column> groups, Window.Range range) {
        return new Window(this, groups, List.of(), Window.Frame.RANGE, range);
    }

    /** Whether the value holds a figure that picks a row by its place, in a window or not. */
    public static boolean picksByPlace(Expression value) {
        return Stream.concat(
                        value.parts(Aggregate.class), value.parts(Window.class).map(Window::figure))
                .anyMatch(figure ->
                        figure.function == AggregateFunction.FIRST || figure.function == AggregateFunction.LAST);
    }

    @Override
    public List<Expression> children() {
        return Stream.concat(arguments.stream(), Stream.ofNullable(filter)).toList();
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.aggregate(this);
    }
}

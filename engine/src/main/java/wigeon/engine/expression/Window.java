package wigeon.engine.expression;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.DataType;

/**
 * A figure from the rows of a row's group, beside that row.
 *
 * @param range set exactly when the frame is {@link Frame#RANGE}
 */
public record Window(
        Aggregate figure,
        List<Column> groups,
        List<OrderKey> order,
        Frame frame,
        @Nullable Range range) implements Expression {
    /** Which rows of the group count. */
    public enum Frame {
        /** All of them. Only a rank has an order then, and rows that tie in it are equals. */
        GROUP,
        /** This row and those before it. Rows that tie in the window's order count in the order that they have. */
        SO_FAR,
        /** Those in the window's {@link Range}. The figure is a count of rows, a sum, an average or an extreme. */
        RANGE
    }

    /**
     * The rows whose position is less than this row's by {@code nearest} up to {@code farthest}, both included. A row
     * whose position is missing is in no other row's range, and its own figure may be anything.
     *
     * @param position a whole number
     */
    public record Range(Expression position, long farthest, long nearest) {}

    public Window(Aggregate figure, List<Column> groups, List<OrderKey> order, Frame frame) {
        this(figure, groups, order, frame, null);
    }

    public Window {
        groups = List.copyOf(groups);
        order = List.copyOf(order);
    }

    @Override
    public DataType type() {
        return figure.type();
    }

    @Override
    public List<Expression> children() {
        Stream<Column> columns = Stream.concat(groups.stream(), order.stream().map(OrderKey::column));
        return Stream.of(
                        figure.children().stream(),
                        columns.map(Reference::new),
                        Stream.ofNullable(range).map(Range::position))
                .<Expression>flatMap(parts -> parts)
                .toList();
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.window(this);
    }
}

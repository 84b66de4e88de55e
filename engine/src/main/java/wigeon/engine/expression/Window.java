package wigeon.engine.expression;

import java.util.List;
import java.util.stream.Stream;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.DataType;

/** A figure from the rows of a row's group, beside that row. */
public record Window(Aggregate figure, List<Column> groups, List<OrderKey> order, Frame frame) implements Expression {
    /** Which rows of the group count. */
    public enum Frame {
        /** All of them. Only a rank has an order then, and rows that tie in it are equals. */
        GROUP,
        /** This row and those before it. Rows that tie in the window's order count in the order that they have. */
        SO_FAR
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
        return Stream.concat(figure.children().stream(), columns.map(Reference::new))
                .toList();
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.window(this);
    }
}

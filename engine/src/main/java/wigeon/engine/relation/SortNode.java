package wigeon.engine.relation;

import java.util.List;
import java.util.stream.Stream;
import wigeon.engine.expression.OrderKey;

/** The rows sorted by some columns. Those that tie keep the order that they had. */
public record SortNode(Relation input, List<OrderKey> keys) implements UnaryNode {
    public SortNode {
        keys = List.copyOf(keys);
    }

    @Override
    public Ordering ordering() {
        return new Ordering(
                true,
                Stream.concat(keys.stream(), input.ordering().keys().stream()).toList());
    }

    @Override
    public RowBounds bounds() {
        return input.bounds();
    }

    @Override
    public boolean streams() {
        return false;
    }

    @Override
    public Relation withInput(Relation other) {
        return new SortNode(other, keys);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.sort(this);
    }
}

package wigeon.engine.relation;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import wigeon.engine.expression.Aggregate;
import wigeon.engine.expression.OrderKey;
import wigeon.engine.schema.Schema;

/**
 * A row for each group, sorted by the keys; one row in all if there are none. Missing is a group of its own.
 *
 * @param figures made of {@link Aggregate}s; a window in one is over the groups
 */
public record AggregateNode(Relation input, List<Output> keys, List<Output> figures) implements UnaryNode {
    public AggregateNode {
        keys = List.copyOf(keys);
        figures = List.copyOf(figures);
    }

    public List<Output> outputs() {
        return Stream.concat(keys.stream(), figures.stream()).toList();
    }

    @Override
    public Schema schema() {
        return Output.schema(outputs());
    }

    @Override
    public Ordering ordering() {
        return new Ordering(
                !keys.isEmpty(), OrderKey.ascending(Output.schema(keys).columns()));
    }

    @Override
    public RowBounds bounds() {
        return keys.isEmpty() ? RowBounds.exactly(1) : input.bounds().orFewer();
    }

    @Override
    public boolean streams() {
        return false;
    }

    @Override
    public Map<String, String> copies() {
        return Output.copies(keys);
    }

    @Override
    public Relation withInput(Relation other) {
        return new AggregateNode(other, keys, figures);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.aggregate(this);
    }
}

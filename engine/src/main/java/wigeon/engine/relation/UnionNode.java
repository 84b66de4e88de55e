package wigeon.engine.relation;

import java.util.List;
import java.util.Map;
import wigeon.engine.schema.Schema;

/** The rows of several relations with the same columns, one below the other. */
public record UnionNode(List<Relation> inputs) implements Relation {
    public UnionNode {
        inputs = List.copyOf(inputs);
    }

    @Override
    public Schema schema() {
        return inputs.get(0).schema();
    }

    @Override
    public Ordering ordering() {
        return new Ordering(inputs.stream().anyMatch(input -> input.ordering().sorted()), List.of());
    }

    @Override
    public RowBounds bounds() {
        return inputs.stream().map(Relation::bounds).reduce(RowBounds.exactly(0), RowBounds::plus);
    }

    @Override
    public boolean streams() {
        return inputs.stream().allMatch(Relation::streams);
    }

    @Override
    public Relation withInputs(List<Relation> others) {
        return new UnionNode(others);
    }

    @Override
    public Map<String, String> copies() {
        return Map.of();
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.union(this);
    }
}

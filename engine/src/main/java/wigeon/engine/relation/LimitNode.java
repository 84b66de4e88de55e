package wigeon.engine.relation;

import java.util.List;
import wigeon.engine.schema.Column;

/** The first rows of each group, staying in their order. With no groups, all rows are one. */
public record LimitNode(Relation input, long count, List<Column> groups) implements UnaryNode {
    public LimitNode {
        groups = List.copyOf(groups);
    }

    @Override
    public RowBounds bounds() {
        return groups.isEmpty() ? input.bounds().atMost(count) : input.bounds().orFewer();
    }

    @Override
    public boolean streams() {
        return groups.isEmpty() && input.streams();
    }

    @Override
    public Relation withInput(Relation other) {
        return new LimitNode(other, count, groups);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.limit(this);
    }
}

package wigeon.engine.relation;

import wigeon.engine.expression.Expression;

/** The rows for which a test is yes. The test holds no window. */
public record FilterNode(Relation input, Expression test) implements UnaryNode {
    @Override
    public RowBounds bounds() {
        return input.bounds().orFewer();
    }

    @Override
    public boolean streams() {
        return input.streams();
    }

    @Override
    public Relation withInput(Relation other) {
        return new FilterNode(other, test);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.filter(this);
    }
}

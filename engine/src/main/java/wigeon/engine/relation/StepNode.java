package wigeon.engine.relation;

/** Marks where a card's work ends, so that code can be named and commented card by card. It changes nothing. */
public record StepNode(Relation input, int number, String description) implements UnaryNode {
    @Override
    public Ordering ordering() {
        return input.ordering();
    }

    @Override
    public RowBounds bounds() {
        return input.bounds();
    }

    @Override
    public boolean streams() {
        return input.streams();
    }

    @Override
    public Relation withInput(Relation other) {
        return new StepNode(other, number, description);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.step(this);
    }
}

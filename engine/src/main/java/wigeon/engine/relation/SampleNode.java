package wigeon.engine.relation;

/** Rows picked at random, staying in their order. The pick depends only on the seed and on the rows' places. */
public record SampleNode(Relation input, long count, long seed) implements UnaryNode {
    @Override
    public RowBounds bounds() {
        return input.bounds().atMost(count);
    }

    @Override
    public boolean streams() {
        return false;
    }

    @Override
    public Relation withInput(Relation other) {
        return new SampleNode(other, count, seed);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.sample(this);
    }
}

package wigeon.engine.step;

import wigeon.engine.relation.Relation;
import wigeon.engine.relation.SampleNode;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Rename;
import wigeon.engine.words.Words;

/** Keeps rows picked at random, in their order. The pick depends only on the seed and on the rows' places. */
public record RandomSample(long count, long seed) implements Step {
    @Override
    public String title() {
        return "Random sample";
    }

    @Override
    public String sentence() {
        return Words.count(count, "row") + ", the same ones every time";
    }

    @Override
    public Relation apply(Input input) {
        return new SampleNode(input.rows(), FirstRows.required(count), seed);
    }

    @Override
    public Step renamed(Rename rename) {
        return this;
    }
}

package wigeon.engine.step;

import java.util.List;
import wigeon.engine.relation.LimitNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.Unfinished;
import wigeon.engine.words.Words;

/** Keeps the first rows in their present order. A count of 0 is one not yet entered. */
public record FirstRows(long count) implements Step {
    static long required(long count) {
        Unfinished.unless(count > 0, "Enter how many rows to keep.");
        return count;
    }

    @Override
    public String title() {
        return "First rows";
    }

    @Override
    public String sentence() {
        return "The first " + Words.count(count, "row");
    }

    @Override
    public Relation apply(Input input) {
        return new LimitNode(input.rows(), required(count), List.of());
    }

    @Override
    public Step renamed(Rename rename) {
        return this;
    }
}

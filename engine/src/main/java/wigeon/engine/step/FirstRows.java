package wigeon.engine.step;

import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.Select;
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
    public Select compile(Input input) {
        Input rows = input.order().keys().isEmpty() ? input : input.pinned();
        return rows.all().then(rows.order().clause()).then("LIMIT " + required(count));
    }

    @Override
    public Step renamed(Rename rename) {
        return this;
    }

    @Override
    public OrderUse orderUse() {
        return OrderUse.DEPENDS_ON;
    }
}

package wigeon.engine.step;

import wigeon.engine.sql.Term;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.Select;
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
    public Select compile(Input input) {
        Input rows = input.numbered();
        // USING SAMPLE repeats itself only on one thread.
        String place = Term.of(rows.order().keys().get(0).column()).sql();
        return rows.all()
                .then("ORDER BY hash(xor(hash(" + place + "), hash(CAST(" + seed + " AS BIGINT))))")
                .then("LIMIT " + FirstRows.required(count));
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

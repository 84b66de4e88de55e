package wigeon.engine.relation;

import java.util.Map;
import java.util.stream.Stream;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.DataType;
import wigeon.engine.schema.Schema;

/**
 * Each row several times over, in its place, with one more column that counts its copies from 0.
 *
 * @param times whole numbers from 1 to {@link #MOST_TIMES}, never missing
 */
public record RepeatNode(Relation input, Column times, String counter) implements UnaryNode {
    public static final int MOST_TIMES = 100_000;

    public Column counterColumn() {
        return new Column(counter, DataType.WHOLE);
    }

    @Override
    public Schema schema() {
        return new Schema(Stream.concat(input.schema().columns().stream(), Stream.of(counterColumn()))
                .toList());
    }

    @Override
    public RowBounds bounds() {
        return new RowBounds(input.bounds().fewest(), Long.MAX_VALUE);
    }

    @Override
    public boolean streams() {
        return input.streams();
    }

    @Override
    public Map<String, String> copies() {
        return Output.copies(Output.all(input.schema()));
    }

    @Override
    public Relation withInput(Relation other) {
        return new RepeatNode(other, times, counter);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.repeat(this);
    }
}

package wigeon.engine.relation;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnFormat;
import wigeon.engine.schema.DataType;
import wigeon.engine.schema.Schema;

/**
 * Each row once for each of the stacked values, missing ones included, with the value's name and the value.
 *
 * @param stacked all of one type
 */
public record UnpivotNode(Relation input, List<Column> kept, List<Output> stacked, String namesTo, String valuesTo)
        implements UnaryNode {
    public UnpivotNode {
        kept = List.copyOf(kept);
        stacked = List.copyOf(stacked);
    }

    @Override
    public Schema schema() {
        Stream<Column> made = Stream.of(
                new Column(namesTo, DataType.TEXT),
                new Column(valuesTo, stacked.get(0).value().type()).formatted(format()));
        return new Schema(Stream.concat(kept.stream(), made).toList());
    }

    @Override
    public RowBounds bounds() {
        return input.bounds().times(stacked.size());
    }

    @Override
    public boolean streams() {
        return input.streams();
    }

    @Override
    public Map<String, String> copies() {
        return Output.copies(Output.all(new Schema(kept)));
    }

    @Override
    public Relation withInput(Relation other) {
        return new UnpivotNode(other, kept, stacked, namesTo, valuesTo);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.unpivot(this);
    }

    /** Prices stacked on quantities are not all pounds. */
    private @Nullable ColumnFormat format() {
        return stacked.stream().map(Output::format).distinct().count() == 1
                ? stacked.get(0).format()
                : null;
    }
}

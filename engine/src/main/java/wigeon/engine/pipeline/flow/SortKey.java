package wigeon.engine.pipeline.flow;

import java.util.Objects;

/** A column to sort by, as the user chose it. */
public record SortKey(String column, boolean descending) {
    public SortKey {
        Objects.requireNonNull(column, "column");
    }

    public Order.Key in(Input input) {
        return new Order.Key(input.column(column), descending);
    }

    public String sentence() {
        return Phrases.column(column) + (descending ? ", largest first" : ", smallest first");
    }

    public SortKey renamed(Rename rename) {
        return new SortKey(rename.apply(column), descending);
    }
}

package wigeon.engine.relation;

import java.util.OptionalLong;

/** The fewest and the most rows that a relation can have, known without reading any. */
public record RowBounds(long fewest, long most) {
    public static final RowBounds UNKNOWN = new RowBounds(0, Long.MAX_VALUE);

    public static RowBounds exactly(long rows) {
        return new RowBounds(rows, rows);
    }

    public OptionalLong exact() {
        return fewest == most ? OptionalLong.of(most) : OptionalLong.empty();
    }

    RowBounds orFewer() {
        return new RowBounds(0, most);
    }

    RowBounds atMost(long rows) {
        return new RowBounds(Math.min(fewest, rows), Math.min(most, rows));
    }

    RowBounds plus(RowBounds other) {
        return new RowBounds(
                fewest + other.fewest, most > Long.MAX_VALUE - other.most ? Long.MAX_VALUE : most + other.most);
    }

    RowBounds times(int factor) {
        return new RowBounds(fewest * factor, most > Long.MAX_VALUE / factor ? Long.MAX_VALUE : most * factor);
    }
}

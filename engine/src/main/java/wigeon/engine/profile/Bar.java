package wigeon.engine.profile;

import org.jspecify.annotations.Nullable;

/** Some of a column's values and how many rows hold them. Values are in DuckDB's own text form. */
public sealed interface Bar {
    /** Longer values are cut to this many characters. */
    int LONGEST_VALUE = 10_000;

    long rows();

    /** One value, or null for missing. */
    record Value(@Nullable String value, long rows) implements Bar {
        public boolean mayBeCut() {
            return value != null && value.length() >= LONGEST_VALUE;
        }
    }

    /** The values from {@code low}, included, up to {@code high}. */
    record Range(String low, String high, boolean highIncluded, long rows) implements Bar {

        /** This range and all those up to a later one, which hold {@code total} rows together. */
        Range through(Range last, long total) {
            return new Range(low, last.high, last.highIncluded, total);
        }
    }
}

package wigeon.engine.profile;

import java.util.List;
import java.util.Optional;
import wigeon.engine.schema.Column;

/**
 * What one column holds, over all the rows of a result. Every count of rows is exact.
 *
 * @param bars for numbers, dates and times, ranges from the least finite value to the greatest; for anything else, the
 *     most frequent values, the commonest first
 * @param span present if the bars are ranges
 * @param approximate whether {@code distinct} is an estimate, and frequent values may have been overlooked
 */
public record Profile(
        Column column,
        long rows,
        long missing,
        long distinct,
        boolean approximate,
        List<Bar> bars,
        Optional<Span> span,
        Tails tails) {
    /** The least and the greatest finite value. */
    public record Span(String low, String high) {}

    public Profile {
        bars = List.copyOf(bars);
    }

    /** Whether columns of this kind are shown as ranges. */
    public static boolean isSpread(Column column) {
        return switch (column.type()) {
            case WHOLE_NUMBER, DECIMAL_NUMBER, DATE, TIME, DATE_AND_TIME -> true;
            case TEXT, YES_NO, OTHER -> false;
        };
    }

    /** Whether this bar is wider than the others, to take in values far from the rest. */
    public boolean isTail(int bar) {
        return (bar == 0 && tails.low()) || (bar == bars.size() - 1 && tails.high());
    }

    public long filled() {
        return rows - missing;
    }

    /** The filled rows that no bar counts: rarer values, or among numbers NaN and the infinities. */
    public long outsideBars() {
        return filled() - bars.stream().mapToLong(Bar::rows).sum();
    }

    /** The bars from {@code first} to {@code last}; ranges are joined into one. */
    public List<Bar> chosen(int first, int last) {
        return isSpread(column) ? List.of(range(first, last)) : bars.subList(first, last + 1);
    }

    /** The ranges from bar {@code first} to bar {@code last} as one. */
    public Bar.Range range(int first, int last) {
        long total = bars.subList(first, last + 1).stream().mapToLong(Bar::rows).sum();
        return ((Bar.Range) bars.get(first)).through((Bar.Range) bars.get(last), total);
    }
}

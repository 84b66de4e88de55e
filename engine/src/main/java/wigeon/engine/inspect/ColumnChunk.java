package wigeon.engine.inspect;

import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * How one column is stored in a row group, or in a whole file.
 *
 * @param minimum as the file records it, which for long text may be cut short; null if it records none
 */
public record ColumnChunk(
        String column,
        long bytes,
        long unpackedBytes,
        String compression,
        @Nullable String minimum,
        @Nullable String maximum,
        boolean allMissing,
        boolean numeric) {

    ColumnChunk plus(ColumnChunk other) {
        return new ColumnChunk(
                column,
                bytes + other.bytes,
                unpackedBytes + other.unpackedBytes,
                compression.equals(other.compression) ? compression : "mixed",
                extreme(other, ColumnChunk::minimum, BinaryOperator.minBy(order())),
                extreme(other, ColumnChunk::maximum, BinaryOperator.maxBy(order())),
                allMissing && other.allMissing,
                numeric);
    }

    /** Unknown if a part that has values does not record its own. */
    private @Nullable String extreme(
            ColumnChunk other, Function<ColumnChunk, @Nullable String> end, BinaryOperator<String> choose) {
        if (allMissing || other.allMissing) {
            return end.apply(allMissing ? other : this);
        }
        String mine = end.apply(this);
        String theirs = end.apply(other);
        return mine == null || theirs == null ? null : choose.apply(mine, theirs);
    }

    private Comparator<String> order() {
        return numeric
                ? Comparator.comparing(ColumnChunk::magnitude)
                : Comparator.comparing(text -> text.getBytes(StandardCharsets.UTF_8), Arrays::compareUnsigned);
    }

    private static BigDecimal magnitude(String number) {
        boolean finite = Character.isDigit(number.charAt(number.length() - 1));
        return new BigDecimal(finite ? number : number.startsWith("-") ? "-1e999" : "1e999");
    }
}

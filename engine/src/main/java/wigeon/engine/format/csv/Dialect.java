package wigeon.engine.format.csv;

import java.util.List;
import wigeon.engine.source.options.Quoting;

/**
 * How a text file is encoded and split into fields.
 *
 * @param separator as in the reading options
 * @param gutters for aligned columns, where each run of spaces between two of them starts and ends
 */
public record Dialect(String encoding, String separator, Quoting quoting, List<Integer> gutters) {
    /** Stands in where there is no separator: the unit separator, which text does not hold. */
    private static final byte UNUSED = 0x1F;

    byte separatorByte() {
        return separator.isEmpty() ? UNUSED : (byte) separator.charAt(0);
    }
}

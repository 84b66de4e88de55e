package wigeon.engine.format.csv;

import wigeon.engine.source.options.Quoting;

/**
 * How a text file is encoded and split into fields.
 *
 * @param separator one ASCII character, or empty if each line is one value
 */
public record Dialect(String encoding, String separator, Quoting quoting) {
    /** Stands in where there is no separator: the unit separator, which text does not hold. */
    private static final byte UNUSED = 0x1F;

    byte separatorByte() {
        return separator.isEmpty() ? UNUSED : (byte) separator.charAt(0);
    }
}

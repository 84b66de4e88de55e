package wigeon.engine.display;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.schema.CellFormat;

/**
 * One cell of a {@link DisplayTable}.
 *
 * @param value as the engine has it, for a spreadsheet; null where the text is all there is
 * @param shade from -1 to 1: the value against the largest of its kind, or 0 for no shading
 * @param indent how many groups the row's heading lies within
 */
public record DisplayCell(
        String text, @Nullable String value, CellFormat format, Emphasis emphasis, double shade, int indent) {
    /** Stands where there is no figure. */
    public static final String BLANK = "–";

    /** How a cell stands out. */
    public enum Emphasis {
        NONE,
        /** A subtotal or a total, or its heading. */
        TOTAL
    }

    public static DisplayCell of(CellFormat format, @Nullable String value) {
        return new DisplayCell(value == null ? BLANK : format.brief(value), value, format, Emphasis.NONE, 0, 0);
    }

    public boolean isTotal() {
        return emphasis == Emphasis.TOTAL;
    }

    public boolean isTinted() {
        return isTotal() || shade != 0;
    }

    public boolean isBlank() {
        return value == null && (text.isEmpty() || text.equals(BLANK));
    }

    /** Its colour on a white or a dark page, as 0xRRGGBB: grey for a total, blue above zero and orange below. */
    public int background(int page) {
        int tint = isTotal() ? 0x7088A0 : shade < 0 ? 0xE8710A : 0x1F6FDB;
        double opacity = isTotal() ? 0.08 : Math.abs(shade) * 0.3;
        return IntStream.of(16, 8, 0)
                .map(shift ->
                        (int) Math.round((page >> shift & 0xFF) * (1 - opacity) + (tint >> shift & 0xFF) * opacity)
                                << shift)
                .sum();
    }
}

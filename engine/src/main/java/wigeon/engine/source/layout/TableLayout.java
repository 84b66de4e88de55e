package wigeon.engine.source.layout;

import java.util.Set;

/**
 * Where a table's header and data start, in rows counted from 0.
 *
 * @param headerRows 0, 1 or 2; further rows above {@code data} hold units or descriptions
 * @param rowNames whether each row starts with a name for which the header has no field, as R writes them
 * @param doubts the points on which another layout scored alike
 */
public record TableLayout(
        int first, int headerRows, int data, int width, boolean rowNames, ColumnKinds columns, Set<Point> doubts) {
    public enum Point {
        TITLES,
        HEADER,
        UNITS
    }
}

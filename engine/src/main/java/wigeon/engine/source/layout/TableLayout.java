package wigeon.engine.source.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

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

    public List<String> names(List<TextRow> rows) {
        TextRow top = rows.get(first);
        TextRow parts = rows.get(first + headerRows - 1);
        List<String> names = new ArrayList<>();
        String group = "";
        for (int at = 0; at < Math.max(top.size(), parts.size()); at++) {
            group = top.cell(at).isEmpty() && at > 1 ? group : top.cell(at);
            boolean grouped = continuesGroup(top, parts, at) || continuesGroup(top, parts, at + 1);
            boolean needed = grouped || !parts.cell(0).isEmpty() || top.cell(at).isEmpty();
            boolean joined = needed && headerRows == 2 && !parts.cell(at).isEmpty();
            names.add(joined ? (group + " " + parts.cell(at)).strip() : top.cell(at));
        }
        TextRow last = rows.get(data - 1);
        if (data == first + 3 && last.extent() == 1 && last.size() > 1) {
            names.set(0, last.cell(0));
        }
        return names;
    }

    /** Whether the column has no name but that of a group before it, and a part's name below. */
    static boolean continuesGroup(TextRow top, TextRow parts, int column) {
        return !parts.cell(column).isEmpty()
                && IntStream.range(1, column).anyMatch(at -> !top.cell(at).isEmpty())
                && (top.cell(column).isEmpty() || top.cell(column).equals(top.cell(column - 1)));
    }
}

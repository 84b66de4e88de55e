package wigeon.engine.source.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The names that a header of one or two rows gives its columns. */
public final class HeaderNames {
    private HeaderNames() {}

    public static List<String> of(List<TextRow> rows, TableLayout layout) {
        TextRow top = rows.get(layout.first());
        TextRow parts = rows.get(layout.first() + layout.headerRows() - 1);
        List<String> names = new ArrayList<>();
        String group = "";
        for (int at = 0; at < Math.max(top.size(), parts.size()); at++) {
            group = top.cell(at).isEmpty() && at > 1 ? group : top.cell(at);
            boolean joined = parts != top
                    && !parts.cell(at).isEmpty()
                    && (!parts.cell(0).isEmpty()
                            || top.cell(at).isEmpty()
                            || continuesGroup(top, parts, at)
                            || continuesGroup(top, parts, at + 1));
            names.add(joined ? (group + " " + parts.cell(at)).strip() : top.cell(at));
        }
        TextRow last = rows.get(layout.data() - 1);
        if (layout.data() == layout.first() + 3 && last.extent() == 1 && last.size() > 1) {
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

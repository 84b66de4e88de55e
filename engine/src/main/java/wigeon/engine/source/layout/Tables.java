package wigeon.engine.source.layout;

import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import wigeon.engine.source.options.ReadOptions;

/** Tells one table from the next, and from the details of an export that may stand above it. */
public final class Tables {
    private static final int MOST_BREAKS = 12;
    private static final int MOST_ROWS = 40;

    private Tables() {}

    /** The layout of the first table among the rows. {@code later} says that they follow another table. */
    public static TableLayout first(List<TextRow> rows, ReadOptions options, boolean later) {
        int breaks = options.has(ReadOptions.Switch.KEEP_FOOTER) ? 0 : MOST_BREAKS;
        int from = Objects.requireNonNullElse(options.titleRows(), 0);
        for (int end = from + 2; end < rows.size() && breaks > 0; end++) {
            int size = rows.get(end - 1).size();
            boolean gap = rows.get(end - 1).filled() == 0;
            if (rows.get(end).filled() > 0 && (gap || (size > 1 && rows.get(end).size() != size))) {
                breaks--;
                TableLayout layout = Layouts.best(rows.subList(0, end), from, options);
                boolean ends =
                        follows(layout, rows.get(layout.first()).text(), rows.subList(end, rows.size()), gap, false);
                if (ends && isTable(rows.subList(0, end), layout, later ? 1 : 2)) {
                    return layout;
                }
                boolean details = gap && layout.width() == 2 && end < MOST_ROWS && end > from + 3;
                from = ends && details && options.titleRows() == null ? end : from;
            }
        }
        return Layouts.best(rows, from, options);
    }

    /** Whether the rows {@code ahead} do better as a table of their own than as more of the one {@code above}. */
    public static boolean follows(
            TableLayout above, String header, List<TextRow> ahead, boolean afterGap, boolean gapsAreUsual) {
        // The block ends at the first blank row that follows two rows of several cells.
        int end = 0;
        for (int run = 0;
                end < Math.min(ahead.size(), MOST_ROWS)
                        && (run < 2 || ahead.get(end).filled() > 0);
                end++) {
            run = ahead.get(end).filled() > 1 ? run + 1 : 0;
        }
        List<TextRow> rows = ahead.subList(0, end);
        ColumnKinds columns = above.columns();
        TableLayout next = Layouts.best(rows, 0, ReadOptions.AUTOMATIC);
        RowScores scores = new RowScores(rows);
        TextRow names = rows.get(next.first());
        List<TextRow> titles = rows.subList(0, next.first());
        boolean years = scores.numbersAsNames(names) > 2;
        boolean typed = years || next.columns().isMissedBy(names);
        Predicate<TextRow> data = row -> row.filled() > 1 && (columns.fits(row) > 0 || scores.asTitle(row) < 0);
        boolean keeps = (columns.fits(names) > 0 && !years) || titles.stream().anyMatch(data);
        boolean titled = !titles.isEmpty();
        boolean otherWidth = next.width() != above.width();
        boolean otherKinds = columns.differsFrom(next.columns());
        boolean clashes = years || columns.isMissedBy(names);
        if (keeps || !isTable(rows, next, typed && afterGap ? 1 : 2)) {
            return false;
        } else if (names.text().equals(header)) {
            return titled && afterGap;
        } else if (!typed) {
            boolean apart = titled || clashes || names.size() < above.width() || next.width() > above.width();
            boolean unlike = otherWidth || otherKinds || (titled && above.first() > 0);
            return afterGap && apart && unlike && titles.stream().noneMatch(Footers::isLabelled);
        }
        boolean apart = afterGap && (titled || !gapsAreUsual) && !scores.saysNoAnswer(names);
        return otherWidth || (otherKinds && (afterGap || clashes)) || (apart && clashes);
    }

    /** A header with regular rows below it. Details with their labels are two columns of mixed kinds. */
    private static boolean isTable(List<TextRow> rows, TableLayout layout, int fewestRows) {
        TextRow names = rows.get(layout.first());
        List<TextRow> below = rows.subList(layout.data(), Math.min(rows.size(), layout.data() + MOST_ROWS));
        List<TextRow> data = RowScores.only(below, row -> row.filled() > 1);
        ColumnKinds columns = layout.columns();
        Predicate<TextRow> fits =
                row -> layout.width() == 2 ? !columns.clashes(row.kind(1), 1) : columns.isRegular(row);
        List<TextRow> regular =
                RowScores.only(data, fits.and(row -> row.size() >= layout.width() && !Footers.isLabelled(row)));
        boolean named = layout.headerRows() > 0 && names.filled() > Math.max(1, layout.width() / 2);
        return named && !Footers.isLabelled(names) && regular.size() >= Math.max(fewestRows, 0.8 * data.size());
    }
}

package wigeon.engine.source.layout;

import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import wigeon.engine.source.options.ReadOptions;

/** Tells one table from the next, and from the details of an export that may stand above it. */
public final class Tables {
    private static final int MOST_BREAKS = 12;
    private static final int MOST_ROWS = 40;

    private Tables() {}

    /** The layout of the first table among the rows. {@code later} says that they follow another table. */
    public static TableLayout first(List<TextRow> rows, ReadOptions options, boolean later) {
        int breaks = options.has(ReadOptions.Switch.KEEP_FOOTER) ? 0 : MOST_BREAKS;
        for (int end = Objects.requireNonNullElse(options.titleRows(), 0) + 2; end < rows.size() && breaks > 0; end++) {
            TextRow last = rows.get(end - 1);
            boolean gap = last.filled() == 0;
            if (rows.get(end).filled() > 0
                    && (gap || (last.size() > 1 && rows.get(end).size() != last.size()))) {
                breaks--;
                TableLayout layout = Layouts.best(rows.subList(0, end), options);
                String header = rows.get(layout.first()).text();
                if (isTable(rows.subList(0, end), layout, later ? 1 : 2, later ? 2 : 3)
                        && follows(layout, header, rows.subList(end, rows.size()), gap, false)) {
                    return layout;
                }
            }
        }
        return Layouts.best(rows, options);
    }

    /** Whether the rows {@code ahead} do better as a table of their own than as more of the one {@code above}. */
    public static boolean follows(
            TableLayout above, String header, List<TextRow> ahead, boolean afterGap, boolean gapsAreUsual) {
        int end = 1;
        for (int run = 0;
                end < Math.min(ahead.size(), MOST_ROWS)
                        && (run < 2 || ahead.get(end - 1).filled() > 0);
                end++) {
            run = ahead.get(end - 1).filled() > 1 ? run + 1 : 0;
        }
        List<TextRow> rows = ahead.subList(0, end);
        ColumnKinds columns = above.columns();
        TableLayout next = Layouts.best(rows, ReadOptions.AUTOMATIC);
        RowScores scores = new RowScores(rows);
        TextRow names = rows.get(next.first());
        List<TextRow> titles = rows.subList(0, next.first());
        boolean years = scores.numbersAsNames(names) > 2;
        boolean typed = years || next.columns().isMissedBy(names);
        Predicate<TextRow> data = row -> row.filled() > 1 && (columns.fits(row) > 0 || scores.asTitle(row) < 0);
        if (!isTable(rows, next, typed && afterGap ? 1 : 2, 2)
                || (columns.fits(names) > 0 && !years)
                || titles.stream().anyMatch(data)) {
            return false;
        }
        boolean titled = !titles.isEmpty();
        boolean otherWidth = next.width() != above.width();
        boolean otherKinds = IntStream.range(0, next.width())
                .anyMatch(at -> columns.clashes(next.columns().kind(at), at));
        boolean clashes = years || columns.isMissedBy(names);
        if (names.text().equals(header)) {
            return titled && afterGap;
        } else if (!typed) {
            boolean apart = titled || clashes || names.size() < above.width() || next.width() > above.width();
            return afterGap
                    && apart
                    && (otherWidth || otherKinds)
                    && titles.stream().noneMatch(Footers::isLabelled);
        }
        boolean apart = afterGap && (titled || !gapsAreUsual) && !scores.saysNoAnswer(names);
        return otherWidth || (otherKinds && (afterGap || clashes)) || (apart && clashes);
    }

    /** A header with regular rows below it. Two columns may be details with their labels, so they must all agree. */
    private static boolean isTable(List<TextRow> rows, TableLayout layout, int fewestRows, int fewestOfText) {
        TextRow names = rows.get(layout.first());
        List<TextRow> below = rows.subList(layout.data(), Math.min(rows.size(), layout.data() + MOST_ROWS));
        List<TextRow> data = RowScores.only(below, row -> row.filled() > 1);
        Predicate<TextRow> regular = row -> row.size() >= layout.width()
                && !Footers.isLabelled(row)
                && layout.columns().isRegular(row);
        double needed = Math.max(fewestRows, (layout.width() == 2 ? 1 : 0.8) * data.size());
        return layout.headerRows() > 0
                && !Footers.isLabelled(names)
                && names.filled() > layout.width() / 2
                && RowScores.only(data, regular).size() >= needed
                && layout.width() >= (layout.columns().typed().findAny().isPresent() ? 2 : fewestOfText);
    }
}

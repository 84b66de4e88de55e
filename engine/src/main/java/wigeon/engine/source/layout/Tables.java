package wigeon.engine.source.layout;

import java.util.List;
import java.util.stream.IntStream;
import wigeon.engine.source.options.ReadOptions;

/** Tells one table from the next, and from the details of an export that may stand above it. */
public final class Tables {
    private static final int MOST_BREAKS = 12;

    private Tables() {}

    /** The layout of the first table among the rows. {@code later} says that they follow another table. */
    public static TableLayout first(List<TextRow> rows, ReadOptions options, boolean later) {
        int skipped = options.titleRows() == null ? 0 : options.titleRows();
        int[] breaks = IntStream.range(skipped + 2, rows.size())
                .filter(at -> rows.get(at).filled() > 0
                        && (rows.get(at - 1).filled() == 0
                                || (rows.get(at).size() != rows.get(at - 1).size()
                                        && rows.get(at - 1).size() > 1)))
                .limit(options.has(ReadOptions.Switch.KEEP_FOOTER) ? 0 : MOST_BREAKS)
                .toArray();
        for (int end : breaks) {
            List<TextRow> above = rows.subList(0, end);
            TableLayout layout = Layouts.best(above, options);
            if (isTable(above, layout, later ? 1 : 2, later ? 2 : 3)
                    && follows(
                            layout,
                            rows.get(layout.first()).text(),
                            rows.subList(end, rows.size()),
                            rows.get(end - 1).filled() == 0,
                            false)) {
                return layout;
            }
        }
        return Layouts.best(rows, options);
    }

    /** Whether the rows {@code ahead} do better as a table of their own than as more of the one {@code above}. */
    public static boolean follows(
            TableLayout above, String header, List<TextRow> ahead, boolean afterGap, boolean gapsAreUsual) {
        ColumnKinds columns = above.columns();
        if (ahead.get(0).filled() > 1 && columns.fits(ahead.get(0)) > 0 && !afterGap) {
            return false;
        }
        int end = IntStream.range(2, ahead.size())
                .filter(at -> ahead.get(at).filled() == 0
                        && ahead.get(at - 1).filled() > 1
                        && ahead.get(at - 2).filled() > 1)
                .findFirst()
                .orElse(ahead.size());
        List<TextRow> rows = ahead.subList(0, Math.min(end, 40));
        TableLayout next = Layouts.best(rows, ReadOptions.AUTOMATIC);
        RowScores scores = new RowScores(rows);
        TextRow names = rows.get(next.first());
        List<TextRow> titles = rows.subList(0, next.first());
        boolean years = scores.numbersAsNames(names) > 2;
        boolean typed = years || !next.columns().misses(names).isEmpty();
        if (!isTable(rows, next, typed && afterGap ? 1 : 2, 2)
                || (columns.fits(names) > 0 && !years)
                || titles.stream()
                        .anyMatch(row -> row.filled() > 1 && (columns.fits(row) > 0 || scores.asTitle(row) < 0))) {
            return false;
        }
        boolean titled = !titles.isEmpty();
        boolean otherWidth = next.width() != above.width();
        boolean otherKinds = IntStream.range(0, next.columns().kinds().size())
                .anyMatch(at -> columns.clashes(next.columns().kind(at), at));
        boolean clashes = years || !columns.misses(names).isEmpty();
        if (names.text().equals(header)) {
            return titled && afterGap;
        }
        if (!typed) {
            return afterGap
                    && (otherWidth || otherKinds)
                    && (titled || clashes || names.size() < above.width() || next.width() > above.width())
                    && titles.stream().noneMatch(Footers::isLabelled);
        }
        return otherWidth
                || (otherKinds && (afterGap || clashes))
                || (afterGap && clashes && (titled || !gapsAreUsual) && !scores.saysNoAnswer(names));
    }

    /** A header with regular rows below it. Two columns may be details with their labels, so they must all agree. */
    private static boolean isTable(List<TextRow> rows, TableLayout layout, int fewestRows, int fewestOfText) {
        TextRow names = rows.get(layout.first());
        List<TextRow> data = rows.stream()
                .skip(layout.data())
                .filter(row -> row.filled() > 1)
                .toList();
        long regular = data.stream()
                .limit(30)
                .filter(row -> row.size() >= layout.width()
                        && !Footers.isLabelled(row)
                        && layout.columns().misses(row).stream().allMatch(at -> at == 0))
                .count();
        return layout.headerRows() > 0
                && !Footers.isLabelled(names)
                && names.filled() > layout.width() / 2
                && regular >= Math.max(fewestRows, (layout.width() == 2 ? 1 : 0.8) * Math.min(30, data.size()))
                && layout.width() >= (layout.columns().typed().findAny().isPresent() ? 2 : fewestOfText);
    }
}

package wigeon.engine.source.layout;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import wigeon.engine.source.layout.TableLayout.Point;
import wigeon.engine.source.options.ReadOptions;

/** Proposes each way to divide a table's first rows into titles, header, units and data, and takes the best. */
final class Layouts {
    private static final int MOST_LABELS = 12;
    private static final double ALIKE = 0.75;
    private static final double HOPELESS = -12;

    /** The score is what it gains over reading every row as data. */
    private record Candidate(int first, int headerRows, int data, double score) {}

    private final List<TextRow> rows;
    private final RowScores scores;
    private final List<Candidate> candidates = new ArrayList<>();

    private Layouts(List<TextRow> rows) {
        this.rows = rows;
        scores = new RowScores(rows);
    }

    static TableLayout best(List<TextRow> rows, ReadOptions options) {
        Integer skipped = options.titleRows();
        Layouts layouts = new Layouts(rows.subList(skipped == null ? 0 : skipped, rows.size()));
        layouts.propose(skipped == null);
        return layouts.choose(options, skipped == null ? 0 : skipped);
    }

    private void propose(boolean withTitles) {
        double aboveHeader = 0;
        double aboveData = 0;
        boolean plainAbove = false;
        boolean namesAbove = false;
        for (int first = 0; first < (withTitles ? rows.size() : 1) && aboveHeader > HOPELESS; first++) {
            TextRow row = rows.get(first);
            if (row.filled() == 0 && withTitles) {
                continue;
            }
            double gap = first > 0 && rows.get(first - 1).filled() == 0 ? 1.5 : 0;
            boolean overValues = !scores.columns.misses(row).isEmpty();
            candidates.add(new Candidate(first, 0, first, aboveData + (scores.columns.fits(row) > 0 ? gap : 0)));
            // Of two rows that would do as the header, the first is it, unless a blank row sets the second apart.
            boolean second = overValues ? namesAbove && gap == 0 : plainAbove;
            proposeHeaders(first, aboveHeader + (overValues ? gap : 0) - (second ? 3.5 : 0));
            double asTitle = scores.asTitle(row);
            // Below a row that could be the header, a sparse row is no better as a title.
            double asData = scores.asData(row);
            double gain = (plainAbove ? Math.min(asTitle, Math.max(asData, -1.5)) : asTitle) - asData;
            plainAbove |= asTitle < -1;
            namesAbove |= asTitle < -1 && overValues && scores.asNames(first) >= RowScores.BEST_NAMES;
            aboveHeader += gain;
            aboveData += scores.mayBeData(row) ? Math.min(gain, -0.1) : gain;
        }
    }

    private void proposeHeaders(int first, double above) {
        for (int headerRows = 1; headerRows <= (scores.dividesGroups(first) ? 2 : 1); headerRows++) {
            int data = first + headerRows;
            double score = above
                    + (headerRows == 1
                            ? scores.asNames(first)
                            : RowScores.BEST_NAMES + 2.5 - Math.min(0, scores.asData(rows.get(first + 1))))
                    - scores.asData(rows.get(first));
            while (score > Double.NEGATIVE_INFINITY && data <= Math.min(rows.size(), first + MOST_LABELS)) {
                candidates.add(new Candidate(first, headerRows, data, score));
                score += data < rows.size() ? scores.gainAsLabels(data, first) : 0;
                data++;
            }
        }
    }

    private TableLayout choose(ReadOptions options, int skipped) {
        candidates.sort(Comparator.comparingDouble(each -> -each.score()));
        Candidate best = candidates.isEmpty() ? new Candidate(0, 0, 0, 0) : candidates.get(0);
        int first = best.first();
        boolean header = options.header() == null ? best.headerRows() > 0 : options.header();
        Candidate chosen = header == best.headerRows() > 0 && !options.has(ReadOptions.Switch.KEEP_UNITS_ROW)
                ? best
                : new Candidate(first, header ? 1 : 0, first + (header ? 1 : 0), 0);
        boolean units = header && options.has(ReadOptions.Switch.SET_ASIDE_UNITS_ROW);
        int data = Math.max(chosen.data(), units ? Math.min(rows.size(), first + 2) : 0);
        boolean unlike = first + 1 < rows.size()
                && scores.columns.misses(rows.get(first + 1)).size() > 1;
        Set<Point> doubts = candidates.stream()
                .skip(1)
                .filter(other -> best.score() - other.score() < ALIKE)
                .filter(other -> other.first() != first
                        || other.headerRows() != best.headerRows()
                        || (unlike && Math.min(other.data(), data) == first + 1))
                .map(other -> other.first() != first
                        ? Point.TITLES
                        : other.headerRows() > 0 == header ? Point.UNITS : Point.HEADER)
                .collect(Collectors.toSet());
        return new TableLayout(
                skipped + first,
                chosen.headerRows(),
                skipped + data,
                scores.width,
                header && scores.hasRowNames(first),
                scores.columns,
                doubts);
    }
}

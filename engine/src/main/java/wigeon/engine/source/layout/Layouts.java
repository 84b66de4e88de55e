package wigeon.engine.source.layout;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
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

    /** The best layout of the rows from {@code from} on. */
    static TableLayout best(List<TextRow> rows, int from, ReadOptions options) {
        Layouts layouts = new Layouts(rows.subList(from, rows.size()));
        layouts.propose(options.titleRows() == null);
        return layouts.choose(options, from);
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
            boolean overValues = scores.columns.isMissedBy(row);
            candidates.add(new Candidate(first, 0, first, aboveData + (scores.columns.fits(row) > 0 ? gap : 0)));
            // Of two rows that would do as the header, the first is it, unless a blank row sets the second apart.
            boolean second = overValues ? namesAbove && gap == 0 : plainAbove;
            double asData = scores.asData(row);
            double base = aboveHeader + (overValues ? gap : 0) - (second ? 3.5 : 0) - asData;
            proposeLabels(first, 1, base + scores.asNames(first));
            proposeLabels(first, 2, base + scores.asNamesWithNext(first));
            double asTitle = scores.asTitle(row);
            // Below a row that could be the header, a sparse row is no better as a title.
            double gain = (plainAbove ? Math.min(asTitle, Math.max(asData, -1.5)) : asTitle) - asData;
            plainAbove |= asTitle < -1;
            namesAbove |= asTitle < -1 && overValues && scores.asNames(first) >= RowScores.BEST_NAMES;
            aboveHeader += gain;
            aboveData += scores.mayBeData(row) ? Math.min(gain, -0.1) : gain;
        }
    }

    private void proposeLabels(int first, int headerRows, double withHeader) {
        double score = withHeader;
        for (int data = first + headerRows; score > RowScores.NEVER && data <= first + MOST_LABELS; data++) {
            candidates.add(new Candidate(first, headerRows, data, score));
            score += data < rows.size() ? scores.gainAsLabels(data, first) : RowScores.NEVER;
        }
    }

    private TableLayout choose(ReadOptions options, int from) {
        candidates.sort(Comparator.comparingDouble(each -> -each.score()));
        Candidate best = candidates.isEmpty() ? new Candidate(0, 0, 0, 0) : candidates.get(0);
        int first = best.first();
        boolean header = options.header() == null ? best.headerRows() > 0 : options.header();
        boolean asFound = header == (best.headerRows() > 0) && !options.has(ReadOptions.Switch.KEEP_UNITS_ROW);
        int headerRows = asFound ? best.headerRows() : header ? 1 : 0;
        int units = header && options.has(ReadOptions.Switch.SET_ASIDE_UNITS_ROW) ? first + 2 : 0;
        int data = Math.min(rows.size(), Math.max(units, asFound ? best.data() : first + headerRows));
        boolean wordy = first + 1 < rows.size()
                && scores.columns.misses(rows.get(first + 1)).size() > 1;
        Set<Point> doubts = new HashSet<>();
        for (Candidate other : RowScores.only(candidates, each -> best.score() - each.score() < ALIKE)) {
            if (other.first() != first || header != (other.headerRows() > 0)) {
                doubts.add(other.first() != first ? Point.TITLES : Point.HEADER);
            } else if (wordy && other.data() != data && Math.min(other.data(), data) == first + 1) {
                doubts.add(Point.UNITS);
            }
        }
        boolean rowNames = header && scores.hasRowNames(first);
        return new TableLayout(from + first, headerRows, from + data, scores.width, rowNames, scores.columns, doubts);
    }
}

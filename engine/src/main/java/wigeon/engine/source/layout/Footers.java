package wigeon.engine.source.layout;

import java.util.List;
import java.util.regex.Pattern;

/** Scores each place among a table's last, irregular rows as the start of the notes below it. */
public final class Footers {
    private static final Pattern LABELLED = Pattern.compile(
            "(#|//|\\*+) .*|\\*\\p{L}.* .*|©.*|\\x1A|```|\\\\\\.|\\(\\d+ rows?.*\\)|\\d+ rows? (in set|selected).*|(data )?(sources?|(foot)?notes?|fuente|quelle|fonte|bron) ?[:：].*",
            Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    private Footers() {}

    static boolean isLabelled(TextRow row) {
        return row.firstFilled().endsWith(":")
                || LABELLED.matcher(row.firstFilled()).matches();
    }

    /** The number of rows if there are no notes. {@code afterGap} says of each row whether a blank one is above it. */
    public static int start(List<TextRow> rows, List<Boolean> afterGap, ColumnKinds columns, int width) {
        int start = rows.size();
        double best = 0;
        double score = 0;
        boolean values = false;
        for (int at = rows.size() - 1; at >= 0; at--) {
            double own = asNote(rows.get(at), afterGap.get(at), columns, width);
            score += own;
            values |= own < 0;
            // A lone word joins the notes only as their heading.
            if (afterGap.get(at) ? score > 0 && score >= best : own >= 1 && score > best && !values) {
                best = score;
                start = at;
            }
        }
        return start;
    }

    /** A lone name or word may be data, and scores nothing. */
    private static double asNote(TextRow row, boolean afterGap, ColumnKinds columns, int width) {
        String first = row.firstFilled();
        boolean keyed = columns.kind(0).isValue();
        boolean alone = row.filled() == 1;
        if (LABELLED.matcher(first).matches() && (width > 1 || afterGap || keyed)) {
            return 3;
        } else if (width == 1 || row.filled() == 0) {
            return row.filled() == 0 ? 0 : RowScores.NEVER;
        } else if (first.endsWith(":") || (alone && first.matches("[-_=+]{3,}"))) {
            return afterGap || (alone && (keyed || !first.endsWith(":"))) ? 3 : 0;
        }
        boolean note = row.filled() == 2 && (row.cell(1).contains(" ") || row.size() < width);
        if (note
                && row.kind(1) == CellClass.WORDS
                && (columns.kind(1).isValue() || row.cell(1).endsWith("."))) {
            return 0.5;
        } else if (row.valueColumns().findAny().isPresent()) {
            return 2 * row.filled() <= width || row.size() < width ? -2 : RowScores.NEVER;
        }
        boolean phrase = CellClass.isWords(first) && first.contains(" ");
        return phrase && (afterGap ? alone || row.size() != width : alone && keyed) ? 1 : 0;
    }
}

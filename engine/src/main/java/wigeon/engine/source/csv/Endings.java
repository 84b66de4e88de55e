package wigeon.engine.source.csv;

import java.util.regex.Pattern;
import java.util.stream.IntStream;
import wigeon.engine.source.values.Evidence;

/** Recognises what people put below a table: notes, and a row of totals. */
final class Endings {
    private static final Pattern LABELLED = Pattern.compile(
            "(#|//|\\*+) .*|\\*\\p{L}.* .*|©.*|\\x1A|```|\\(\\d+ rows?.*\\)|(data )?(sources?|notes?|fuente|quelle|fonte|bron) ?[:：].*",
            Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
    private static final Pattern TOTAL = Pattern.compile(
            "(grand |sub-?)?total(s|e|t)?(:| general| général)?|totaal|sum|summe|suma|gesamt(summe)?",
            Pattern.CASE_INSENSITIVE);
    private static final int LONGEST_TOTAL = 20;

    private Endings() {}

    /** Quick enough to ask of every row. */
    static boolean isTotal(Fields row) {
        int field = 0;
        while (field < row.count - 1 && row.starts[field] == row.ends[field]) {
            field++;
        }
        int start = row.starts[field];
        int length = row.ends[field] - start;
        if (length < 3 || length > LONGEST_TOTAL) {
            return false;
        }
        int initials = (row.bytes[start] | 0x20) << 8 | (row.bytes[start + 1] | 0x20);
        boolean possible = initials == ('t' << 8 | 'o')
                || initials == ('s' << 8 | 'u')
                || initials == ('g' << 8 | 'r')
                || initials == ('g' << 8 | 'e');
        return possible && TOTAL.matcher(row.value(field).strip()).matches();
    }

    /** Whether this row, at the end of a file and far from full, is plainly not data. A lone name or word may be. */
    static boolean startsFooter(Fields row, boolean afterBlank, Shape shape) {
        if (row.count == 0) {
            return false;
        }
        String first = row.firstFilled();
        if (LABELLED.matcher(first).matches()) {
            return shape.width() > 1 || afterBlank || shape.firstColumnTyped();
        }
        boolean phrase = Evidence.of(first).hasWords() && (first.contains(" ") || first.endsWith(":"));
        boolean alone = row.filled() == 1;
        return phrase
                && shape.width() > 1
                && (afterBlank
                        ? alone || first.endsWith(":") || row.count != shape.width()
                        : alone && shape.firstColumnTyped());
    }

    /** A number or date under no label may be data, so that a footer ends the file only if it has none. */
    static boolean mayBeInFooter(Fields row) {
        String first = row.firstFilled();
        return first.endsWith(":")
                || LABELLED.matcher(first).matches()
                || IntStream.range(0, row.count)
                        .noneMatch(field -> Evidence.of(row.value(field)).hasNumbersOrDates());
    }
}

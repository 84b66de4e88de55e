package wigeon.engine.format.csv;

import java.util.regex.Pattern;
import java.util.stream.IntStream;
import wigeon.engine.source.values.Evidence;

/** Recognises what people put below a table: notes, and a row of totals. */
final class Endings {
    private static final Pattern LABELLED = Pattern.compile(
            "(#|//|\\*+) .*|\\*\\p{L}.* .*|©.*|\\x1A|```|\\\\\\.|\\(\\d+ rows?.*\\)|\\d+ rows? (in set|selected).*|(data )?(sources?|(foot)?notes?|fuente|quelle|fonte|bron) ?[:：].*",
            Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
    private static final Pattern RULE = Pattern.compile("[-_=+]{3,}");
    private static final Pattern FOOTNOTE = Pattern.compile("\\d\\d?\\W+\\p{L}.* .*\\.\\W*", Pattern.DOTALL);
    private static final Pattern TOTAL = Pattern.compile(
            "(sub-?)?total(s|e|t)?( ?:.*| (general|général|geral|for .*|all .*))?|.* totals?:?|totaal|sum|summe|suma|(ins)?gesamt(summe|ergebnis)?",
            Pattern.CASE_INSENSITIVE);
    private static final String TOTAL_AT_END = " total";
    private static final int LONGEST_TOTAL = 40;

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
        int end = start + length;
        boolean possible = switch (row.bytes[start] | 0x20) {
            case 't' -> spells(row.bytes, start, end, "tota");
            case 's' -> spells(row.bytes, start, end, "sum") || spells(row.bytes, start, end, "sub");
            case 'g' -> spells(row.bytes, start, end, "gesamt") || spells(row.bytes, start, end, "grand t");
            case 'i' -> spells(row.bytes, start, end, "insgesamt");
            default -> false;
        };
        return (possible
                        || (length > TOTAL_AT_END.length()
                                && spells(row.bytes, end - TOTAL_AT_END.length(), end, TOTAL_AT_END)))
                && TOTAL.matcher(row.value(field).strip()).matches();
    }

    /** Numbers alone, after an empty first field. */
    static boolean isUnlabelledSums(Fields row) {
        return row.isBlank(0)
                && !row.isBlankFrom(1)
                && IntStream.range(1, row.count)
                        .filter(field -> !row.isBlank(field))
                        .mapToObj(field -> Evidence.of(row.value(field)))
                        .allMatch(value -> value.hasNumbersOrDates() && !value.hasDates());
    }

    private static boolean spells(byte[] bytes, int start, int end, String word) {
        for (int place = 0; place < word.length(); place++) {
            if (start + place >= end || (bytes[start + place] | 0x20) != word.charAt(place)) {
                return false;
            }
        }
        return true;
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
        if (shape.width() > 1 && RULE.matcher(first).matches() && row.filled() == 1) {
            return true;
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
                || (row.filled() == 2
                        && FOOTNOTE.matcher(row.text()).matches()
                        && !row.isBlank(1)
                        && row.value(1).contains(" "))
                || IntStream.range(0, row.count)
                        .noneMatch(field -> Evidence.of(row.value(field)).hasNumbersOrDates());
    }
}

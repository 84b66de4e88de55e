package wigeon.engine.format.csv;

import java.util.regex.Pattern;
import java.util.stream.IntStream;
import wigeon.engine.source.values.Evidence;

/** Recognises a row of totals. */
final class Totals {
    private static final Pattern TOTAL = Pattern.compile(
            "(sub-?)?total(s|e|t)?( ?:.*| (general|général|geral|for .*|all .*))?|.* totals?:?|totaal|sum|summe|suma|(ins)?gesamt(summe|ergebnis)?",
            Pattern.CASE_INSENSITIVE);
    private static final String TOTAL_AT_END = " total";
    private static final int LONGEST_TOTAL = 40;

    private Totals() {}

    /** Quick enough to ask of every row. */
    static boolean isTotal(Fields row) {
        int field = 0;
        while (field < row.count - 1 && row.starts[field] == row.ends[field]) {
            field++;
        }
        return namesTotal(row, field);
    }

    static boolean namesTotal(Fields row, int field) {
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
}

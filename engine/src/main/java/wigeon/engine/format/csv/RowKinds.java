package wigeon.engine.format.csv;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wigeon.engine.source.values.Evidence;

/** Which of a file's first rows and columns hold words, and which numbers or dates. */
final class RowKinds {
    static final int ROWS_BELOW = 30;
    private static final int MOST_DETAILS = 100;
    private static final Pattern YEAR = Pattern.compile("(18|19|20|21)\\d\\d");

    enum Kind {
        NOTHING,
        WORDS,
        NUMBER,
        DATE;

        boolean isValue() {
            return this == NUMBER || this == DATE;
        }
    }

    private final List<Fields> rows;
    private final int width;
    private final Map<String, Kind> known = new HashMap<>();
    private final Map<List<Integer>, Kind> knownBelow = new HashMap<>();

    /** {@code width} is the usual number of fields in the table. */
    RowKinds(List<Fields> rows, int width) {
        this.rows = rows;
        this.width = width;
    }

    Kind of(String value) {
        return known.computeIfAbsent(value, RowKinds::classify);
    }

    Kind at(int index, int field) {
        Fields row = rows.get(index);
        return field < row.count ? of(row.value(field)) : Kind.NOTHING;
    }

    boolean allWords(int index) {
        return fields(index).noneMatch(field -> at(index, field).isValue());
    }

    boolean hasWordsAboveValues(int index) {
        return fields(index).anyMatch(field -> at(index, field) == Kind.WORDS && isTypedBelow(index, field));
    }

    /** Whether there are columns of numbers or dates below the row, and it has words above each. */
    boolean namesAllValues(int index) {
        return hasWordsAboveValues(index)
                && fields(index).allMatch(field -> at(index, field) == Kind.WORDS || !isTypedBelow(index, field));
    }

    /** Whether the row's only values are years, above something other than years. */
    boolean holdsYearsAsNames(int index) {
        List<Integer> typed = fields(index)
                .filter(field -> at(index, field).isValue())
                .boxed()
                .toList();
        return typed.stream()
                        .allMatch(field -> YEAR.matcher(
                                        rows.get(index).value(field).strip())
                                .matches())
                && typed.stream().anyMatch(field -> !valuesBelow(index, field).allMatch(YEAR.asMatchPredicate()));
    }

    boolean isTypedBelow(int index, int field) {
        return below(index, field).isValue();
    }

    /** The kind of at least four in five of the values below, which allows for a footer; otherwise words. */
    Kind below(int index, int field) {
        return knownBelow.computeIfAbsent(List.of(index, field), place -> {
            List<Kind> below = valuesBelow(index, field)
                    .map(this::of)
                    .filter(kind -> kind != Kind.NOTHING)
                    .toList();
            return below.isEmpty()
                    ? Kind.NOTHING
                    : Stream.of(Kind.NUMBER, Kind.DATE)
                            .filter(kind -> 5 * Collections.frequency(below, kind) >= 4 * below.size())
                            .findFirst()
                            .orElse(Kind.WORDS);
        });
    }

    Stream<String> valuesBelow(int index, int field) {
        return rows.stream()
                .skip(index + 1L)
                .limit(ROWS_BELOW)
                .filter(row -> field < row.count && !row.isBlank(field) && (width == 1 || !row.isBlankFrom(1)))
                .map(row -> row.value(field).strip());
    }

    /** The first row from {@code from} on that starts a column of numbers or dates in the first field. */
    OptionalInt firstKeyedRow(int from) {
        OptionalInt keyed = IntStream.range(from, Math.min(rows.size(), from + MOST_DETAILS))
                .filter(index -> at(index, 0).isValue() && !rows.get(index).isBlankFrom(1))
                .findFirst();
        return keyed.isPresent() && isTypedBelow(keyed.getAsInt() - 1, 0) ? keyed : OptionalInt.empty();
    }

    IntStream fields(int index) {
        return IntStream.range(0, rows.get(index).count);
    }

    private static Kind classify(String value) {
        Evidence evidence = Evidence.of(value);
        if (evidence.hasNumbersOrDates()) {
            return evidence.hasDates() ? Kind.DATE : Kind.NUMBER;
        }
        return evidence.hasWords() ? Kind.WORDS : Kind.NOTHING;
    }
}

package wigeon.engine.source.csv;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wigeon.engine.source.values.Evidence;

/** Tells titles from the header, and a header from a first row of data. */
final class HeaderFinder {
    private static final int ROWS_BELOW = 30;
    private static final Pattern YEAR = Pattern.compile("(18|19|20|21)\\d\\d");

    private static final Pattern UNIT = Pattern.compile(
            "|-|[(\\[].{1,20}[)\\]]|[^\\s]{0,8}[%°µ²³\\p{Sc}][^\\s]{0,8}|(?!(?i:n/a))\\p{L}{1,4}/\\p{L}{1,3}\\d?|[kmc]?[gmlsWV]|ft|lbs?|mi|h|min|k?Wh|k?Hz|[hk]?Pa|ppm|deg");

    /** Up to three dashes may mark a missing value, except between Markdown's bars. */
    private static final Pattern RULE = Pattern.compile("(?=.*(----|====)|\\|.*---)[-=+|:,;\\t ]+");

    private enum Kind {
        NOTHING,
        WORDS,
        NUMBER,
        DATE
    }

    private final List<Fields> rows;
    private final int width;
    private final Dialect dialect;
    private final int fullest;
    private final Map<String, Kind> kinds = new HashMap<>();

    /** {@code width} is the usual number of fields in the table. */
    HeaderFinder(List<Fields> rows, int width, Dialect dialect) {
        this.dialect = dialect;
        this.rows = rows;
        this.width = width;
        fullest = rows.stream()
                .filter(row -> row.count == width)
                .mapToInt(Fields::filled)
                .max()
                .orElse(1);
    }

    /** The position of the table's first row, be it the header or data. */
    int firstRow() {
        int first = 0;
        while (first < rows.size() && isTitle(first)) {
            first++;
        }
        if (first == rows.size()) {
            return nextFilled(0, 0);
        }
        OptionalInt afterGap = headerAfterGap(first);
        if (afterGap.isPresent()) {
            return afterGap.getAsInt();
        }
        if (RowNames.follow(rows.get(first), rows.subList(first + 1, rows.size()), dialect)) {
            return first;
        }
        if (rows.get(first).count >= width && rows.get(first).filled() >= fullest) {
            return isHeader(first) ? first : firstRowWithoutHeader(first);
        }
        // Details of an export, or the names of groups of columns, may stand above the full row of names.
        for (int later = first + 1; later < Math.min(rows.size(), first + ROWS_BELOW); later++) {
            if (rows.get(later).filled() >= fullest) {
                boolean names = allWords(later) && hasWordsAboveValues(later) && !hasValuesUnderNames(first, later);
                return names ? later : isHeader(first) ? first : firstRowWithoutHeader(first);
            }
        }
        return first;
    }

    /** The header below a blank row, if what stands above that is too unlike the table to be a part of it. */
    private OptionalInt headerAfterGap(int first) {
        int gap = IntStream.range(first, Math.min(rows.size(), first + ROWS_BELOW))
                .filter(index -> rows.get(index).isBlankFrom(0))
                .findFirst()
                .orElse(-1);
        int header = gap < 0 ? -1 : nextFilled(gap, -1);
        if (header < 0 || rows.get(header).filled() < fullest || !allWords(header) || !namesAllValues(header)) {
            return OptionalInt.empty();
        }
        List<Fields> above = rows.subList(first, gap);
        boolean typed = isTypedBelow(header, 0);
        boolean labels = above.stream()
                .map(Fields::firstFilled)
                .allMatch(label -> label.endsWith(":") || (typed && kind(label) == Kind.WORDS));
        return above.size() == 1 || labels || above.stream().allMatch(row -> row.count != width)
                ? OptionalInt.of(header)
                : OptionalInt.empty();
    }

    /** Whether the row, which follows the header, says what the numbers are measured in and holds no data. */
    boolean isUnits(int index) {
        if (index >= rows.size()
                || rows.get(index).isBlankFrom(0)
                || rows.get(index).damage != Fields.Damage.NONE
                || !allWords(index)) {
            return false;
        }
        Fields row = rows.get(index);
        List<Integer> filled = IntStream.range(0, row.count)
                .filter(field -> !row.isBlank(field))
                .boxed()
                .toList();
        return width > 1
                && filled.stream().allMatch(field -> isTypedBelow(index, field))
                && (filled.stream()
                                .allMatch(field ->
                                        UNIT.matcher(row.value(field).strip()).matches())
                        || (filled.stream().map(row::value).distinct().count() > 1 && namesAllValues(index)));
    }

    /** Whether the row is the line that databases and Markdown draw under a header. */
    boolean isRule(int index) {
        return width > 1
                && index < rows.size()
                && RULE.matcher(rows.get(index).text()).matches();
    }

    /** Whether there are columns of numbers or dates below the row, and it has words above each. */
    private boolean namesAllValues(int index) {
        Fields row = rows.get(index);
        return hasWordsAboveValues(index)
                && IntStream.range(0, row.count)
                        .allMatch(field -> kind(row.value(field)) == Kind.WORDS || !isTypedBelow(index, field));
    }

    private boolean isTitle(int index) {
        Fields row = rows.get(index);
        int filled = row.filled();
        if (row.damage == Fields.Damage.UNCLOSED_QUOTE) {
            return false;
        }
        if (filled == 0 || (index == 0 && Separators.hint(row.text()).isPresent())) {
            return true;
        }
        if (Separators.isComment(row) && (width > 1 || row.text().matches("(#|//) .*|```.*"))) {
            // The header may be the last of the comments.
            int next = nextFilled(index + 1, index);
            boolean header = width > 1
                    && row.count == width
                    && 2 * filled > fullest
                    && !(allWords(next) && hasWordsAboveValues(next));
            return !header || (next != index && rows.get(next).text().startsWith("# "));
        }
        boolean label = row.firstFilled().endsWith(":") && !allWords(index);
        boolean cornerOnly = row.count == width && row.isBlank(0) && filled == width - 1;
        boolean sparse = 2 * filled <= fullest && !cornerOnly && kind(row.firstFilled()) == Kind.WORDS;
        return width > 1 && (label || sparse || row.count == 1);
    }

    /** With no header between them, a sparse row as wide as the table is data, and one with names is the header. */
    private int firstRowWithoutHeader(int first) {
        int earliest = first;
        for (int index = first - 1; index >= 0; index--) {
            Fields row = rows.get(index);
            if (row.count == 1
                    || row.filled() == 0
                    || Separators.isComment(row)
                    || row.firstFilled().endsWith(":")) {
                break;
            }
            earliest = index;
        }
        return earliest;
    }

    private boolean hasValuesUnderNames(int header, int before) {
        return rows.get(header).count == width
                && allWords(header)
                && IntStream.range(header + 1, before)
                        .anyMatch(
                                index -> !allWords(index) && 2 * rows.get(index).filled() > fullest);
    }

    /** A row is the header unless it holds numbers or dates where the rows below it do too. */
    boolean isHeader(int index) {
        if (hasWordsAboveValues(index)) {
            return true;
        }
        Fields row = rows.get(index);
        if (allWords(index)) {
            // Only the first column goes without a name; a gap above any other's numbers is a missing value.
            return IntStream.range(1, row.count).noneMatch(field -> isTypedBelow(index, field));
        }
        List<Integer> typed = IntStream.range(0, row.count)
                .filter(field -> isValue(kind(row.value(field))))
                .boxed()
                .toList();
        boolean unlike = typed.stream().allMatch(field -> {
            Kind below = kindBelow(index, field);
            return below != Kind.NOTHING && below != kind(row.value(field));
        });
        boolean years = typed.stream()
                        .allMatch(
                                field -> YEAR.matcher(row.value(field).strip()).matches())
                && typed.stream().anyMatch(field -> !valuesBelow(index, field).allMatch(YEAR.asMatchPredicate()));
        boolean counting = typed.size() > 2
                && typed.get(0) > 0
                && IntStream.range(0, typed.size())
                        .allMatch(place -> row.value(typed.get(place)).strip().equals(String.valueOf(place + 1)));
        return unlike || years || counting || typed.stream().allMatch(field -> isQuotedAboveBare(index, field));
    }

    /** Workbooks and R tell the name "1" from the number 1. */
    private boolean isQuotedAboveBare(int index, int field) {
        return rows.get(index).quoted[field]
                && isTypedBelow(index, field)
                && rows.stream()
                        .skip(index + 1L)
                        .limit(ROWS_BELOW)
                        .noneMatch(row -> field < row.count && row.quoted[field])
                && rows.get(index).value(field).matches("[1-9]\\d*");
    }

    boolean isTypedBelow(int index, int field) {
        return isValue(kindBelow(index, field));
    }

    private boolean allWords(int index) {
        Fields row = rows.get(index);
        return IntStream.range(0, row.count).noneMatch(field -> isValue(kind(row.value(field))));
    }

    boolean hasWordsAboveValues(int index) {
        Fields row = rows.get(index);
        return IntStream.range(0, row.count)
                .anyMatch(field -> kind(row.value(field)) == Kind.WORDS && isTypedBelow(index, field));
    }

    /** The kind of at least four in five of the values below, which allows for a footer; otherwise words. */
    private Kind kindBelow(int index, int field) {
        List<Kind> below = valuesBelow(index, field)
                .map(this::kind)
                .filter(kind -> kind != Kind.NOTHING)
                .toList();
        return below.isEmpty()
                ? Kind.NOTHING
                : Stream.of(Kind.NUMBER, Kind.DATE)
                        .filter(kind -> 5 * Collections.frequency(below, kind) >= 4 * below.size())
                        .findFirst()
                        .orElse(Kind.WORDS);
    }

    private Stream<String> valuesBelow(int index, int field) {
        return rows.stream()
                .skip(index + 1L)
                .limit(ROWS_BELOW)
                .filter(row -> field < row.count && !row.isBlank(field) && (width == 1 || !row.isBlankFrom(1)))
                .map(row -> row.value(field).strip());
    }

    private int nextFilled(int from, int otherwise) {
        return IntStream.range(from, rows.size())
                .filter(index -> !rows.get(index).isBlankFrom(0))
                .findFirst()
                .orElse(otherwise);
    }

    private static boolean isValue(Kind kind) {
        return kind == Kind.NUMBER || kind == Kind.DATE;
    }

    private Kind kind(String value) {
        return kinds.computeIfAbsent(value, HeaderFinder::classify);
    }

    private static Kind classify(String value) {
        Evidence evidence = Evidence.of(value);
        if (evidence.hasNumbersOrDates()) {
            return evidence.hasDates() ? Kind.DATE : Kind.NUMBER;
        }
        return evidence.hasWords() ? Kind.WORDS : Kind.NOTHING;
    }
}

package wigeon.engine.format.csv;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import wigeon.engine.format.csv.RowKinds.Kind;

/** Tells titles from the header, and a header from a first row of data. */
final class HeaderFinder {

    private final List<Fields> rows;
    private final int width;
    private final Dialect dialect;
    private final int fullest;
    private final RowKinds kinds;

    /** {@code width} is the usual number of fields in the table. */
    HeaderFinder(List<Fields> rows, int width, Dialect dialect, RowKinds kinds) {
        this.kinds = kinds;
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
        OptionalInt aboveKeys = headerAboveKeys(first);
        if (aboveKeys.isPresent()) {
            return aboveKeys.getAsInt();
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
        for (int later = first + 1; later < Math.min(rows.size(), first + RowKinds.ROWS_BELOW); later++) {
            if (rows.get(later).filled() >= fullest
                    || (rows.get(first).count < width && lacksOnlyCorner(later) && kinds.allWords(later))) {
                boolean names =
                        kinds.allWords(later) && kinds.hasWordsAboveValues(later) && !hasValuesUnderNames(first, later);
                return names ? later : isHeader(first) ? first : firstRowWithoutHeader(first);
            }
        }
        return first;
    }

    /** The header below a blank row, if what stands above that is too unlike the table to be a part of it. */
    private OptionalInt headerAfterGap(int first) {
        return IntStream.range(first + 1, Math.min(rows.size(), first + RowKinds.ROWS_BELOW + 1))
                .filter(index ->
                        rows.get(index - 1).isBlankFrom(0) && rows.get(index).filled() >= fullest)
                .filter(index -> kinds.allWords(index) && kinds.namesAllValues(index) && isPreamble(first, index))
                .findFirst();
    }

    private boolean isPreamble(int first, int header) {
        List<Fields> above = rows.subList(first, header).stream()
                .filter(row -> !row.isBlankFrom(0))
                .toList();
        boolean typed = kinds.isTypedBelow(header, 0);
        boolean labels = above.stream()
                .map(Fields::firstFilled)
                .allMatch(label -> label.endsWith(":") || (typed && kinds.of(label) == Kind.WORDS));
        return above.size() == 1 || labels || above.stream().allMatch(row -> row.count != width);
    }

    /**
     * Where the first column holds numbers or dates, the rows of names just above them, if details as wide as the table
     * stand between those and the first row.
     */
    private OptionalInt headerAboveKeys(int first) {
        int aboveData = kinds.firstKeyedRow(rows.get(first).count == width ? first : first + 1)
                        .orElse(first)
                - 1;
        int last = aboveData;
        while (last > first && kinds.allWords(last) && rows.get(last).filled() < fullest) {
            last--;
        }
        int header = last + 1;
        while (header > first && isNames(header - 1)) {
            header--;
        }
        if (header <= first || header > last) {
            return OptionalInt.empty();
        }
        List<Integer> typed = IntStream.range(1, width)
                .filter(field -> kinds.isTypedBelow(aboveData, field))
                .boxed()
                .toList();
        // "Under 1,500" is data above the ages 1, 2 and 3.
        List<Integer> between = IntStream.range(first + 1, header)
                .filter(index -> rows.get(index).count == width
                        && !rows.get(index).isBlankFrom(0)
                        && !rows.get(index).firstFilled().endsWith(":"))
                .boxed()
                .toList();
        boolean dataAbove = !between.isEmpty()
                && between.stream()
                        .allMatch(index -> typed.stream()
                                .allMatch(field -> kinds.at(index, field).isValue()));
        return typed.isEmpty() || dataAbove ? OptionalInt.empty() : OptionalInt.of(header);
    }

    private boolean isNames(int index) {
        Fields row = rows.get(index);
        return row.filled() >= fullest
                && kinds.allWords(index)
                && !isTitle(index)
                && !row.firstFilled().endsWith(":");
    }

    private boolean lacksOnlyCorner(int index) {
        Fields row = rows.get(index);
        return row.count == width && row.isBlank(0) && row.filled() == width - 1;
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
                    && !(kinds.allWords(next) && kinds.hasWordsAboveValues(next));
            return !header || (next != index && rows.get(next).text().startsWith("# "));
        }
        boolean label = row.firstFilled().endsWith(":") && !kinds.allWords(index);
        // Spaces split a title into as many fields as it has words.
        boolean prose = dialect.separator().equals(" ") && row.count != width && !row.isAllQuoted();
        boolean sparse = 2 * filled <= fullest && !lacksOnlyCorner(index) && kinds.of(row.firstFilled()) == Kind.WORDS;
        return width > 1 && (label || sparse || prose || row.count == 1);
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
                && kinds.allWords(header)
                && IntStream.range(header + 1, before)
                        .anyMatch(index ->
                                !kinds.allWords(index) && 2 * rows.get(index).filled() > fullest);
    }

    /** A row is the header unless it holds numbers or dates where the rows below it do too. */
    boolean isHeader(int index) {
        if (kinds.hasWordsAboveValues(index)) {
            return true;
        }
        Fields row = rows.get(index);
        if (kinds.allWords(index)) {
            // Only the first column goes without a name; a gap above any other's numbers is a missing value.
            return IntStream.range(1, row.count).noneMatch(field -> kinds.isTypedBelow(index, field));
        }
        List<Integer> typed = IntStream.range(0, row.count)
                .filter(field -> kinds.at(index, field).isValue())
                .boxed()
                .toList();
        boolean unlike = typed.stream().allMatch(field -> {
            Kind below = kinds.below(index, field);
            return below != Kind.NOTHING && below != kinds.of(row.value(field));
        });
        boolean counting = typed.size() > 2
                && typed.get(0) > 0
                && IntStream.range(0, typed.size())
                        .allMatch(place -> row.value(typed.get(place)).strip().equals(String.valueOf(place + 1)));
        return unlike
                || kinds.holdsYearsAsNames(index)
                || counting
                || isNumberedFromZero(index)
                || typed.stream().allMatch(field -> isQuotedAboveBare(index, field));
    }

    /** pandas calls unnamed columns 0, 1, 2, and writes them beside an empty corner unless it leaves out its index. */
    private boolean isNumberedFromZero(int index) {
        Fields row = rows.get(index);
        int corner = row.isBlank(0) ? 1 : 0;
        return row.count > 1
                && IntStream.range(corner, row.count)
                        .allMatch(field -> row.value(field).equals(String.valueOf(field - corner)))
                && (corner == 1
                        ? kinds.valuesBelow(index, 0).findFirst().isPresent()
                        : row.count > 2 && kinds.valuesBelow(index, 0).anyMatch(value -> !value.matches("\\d+")));
    }

    /** Workbooks and R tell the name "1" from the number 1. */
    private boolean isQuotedAboveBare(int index, int field) {
        return rows.get(index).quoted[field]
                && kinds.isTypedBelow(index, field)
                && rows.stream()
                        .skip(index + 1L)
                        .limit(RowKinds.ROWS_BELOW)
                        .noneMatch(row -> field < row.count && row.quoted[field])
                && rows.get(index).value(field).matches("[1-9]\\d*");
    }

    private int nextFilled(int from, int otherwise) {
        return IntStream.range(from, rows.size())
                .filter(index -> !rows.get(index).isBlankFrom(0))
                .findFirst()
                .orElse(otherwise);
    }
}

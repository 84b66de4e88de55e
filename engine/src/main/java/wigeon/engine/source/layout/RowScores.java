package wigeon.engine.source.layout;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** How well a row does as data, a title, names or labels, judged by the rows that are surely data. */
final class RowScores {
    static final double BEST_NAMES = 6;
    static final double NEVER = Double.NEGATIVE_INFINITY;
    private static final double UNLIKE_DATA = -6;

    private static final Pattern YEAR = Pattern.compile("(18|19|20|21)\\d\\d");
    private static final Pattern UNIT = Pattern.compile(
            "[(\\[].{1,20}[)\\]]|[^\\s\\d]{0,8}[%°µ²³\\p{Sc}]\\S{0,8}|\\p{L}{1,4}/\\p{L}{1,3}\\d?|[kmcnu]?[gmlLsWVAJN][23]?|[KCFhdt]|ft|in|mi|[kM]?Wh?|[kM]?Hz|[hkM]?Pa|pp[mb]|m?bar|psi|dB|rpm|mph|kts?|USD|EUR|GBP|(?i:deg(rees?)? ?[CF]?|celsius|(kilo|centi|milli)?(met(re|er)|gram|lit(re|er)|sec(ond)?)s?|(lb|min(ute)?|hour|day|year|yr|knot|volt|tonne|dollar|euro|pound|mile|count|unit|thousand|million)s?|per ?cent|number|inches|feet)");
    /** Humanitarian data's hashtags, survey tools' JSON, and the widths and types of tab-separated RDB files. */
    private static final Pattern TAG = Pattern.compile("#\\p{Ll}.*|\\{\".*\\}|\\d+[sdn]");
    /** Up to three dashes may mark a missing value, except between Markdown's bars. */
    private static final Pattern RULE = Pattern.compile("(?=.*(----|====)|\\|.*---)[-=+|:,;\\t ]+");

    private static final Pattern NO_ANSWER = Pattern.compile(
            "(?i)\\W?(unknown|refused|declined|absent|missing|withheld|redacted|suppressed|pending|closed|none|not?|tb[acd])\\b.*");

    final int width;
    final ColumnKinds columns;
    private final List<TextRow> rows;
    private final List<TextRow> body;
    private final int usualSize;
    private final int fullest;

    RowScores(List<TextRow> rows) {
        this.rows = rows;
        List<TextRow> filled = only(TextRow.belowComments(rows), row -> row.filled() > 0);
        Map<Integer, Integer> cells = new LinkedHashMap<>();
        only(filled, row -> row.size() > 1).forEach(row -> cells.merge(row.size(), 0, (sum, any) -> sum + row.size()));
        usualSize = cells.isEmpty() ? 1 : Collections.max(cells.keySet(), Comparator.comparing(cells::get));
        List<TextRow> usual = only(rows, row -> row.size() == usualSize && row.filled() > 0);
        width = usual.stream().mapToInt(TextRow::extent).max().orElse(1);
        fullest = usual.stream().mapToInt(TextRow::filled).max().orElse(1);
        List<TextRow> solid = only(usual, row -> 2 * row.filled() > fullest && (row.filled() > 2 || fullest <= 2));
        List<TextRow> sure = solid.size() > 2 ? solid : usual;
        int first = Math.max(1, Math.min(sure.size() / 2, 100));
        body = sure.stream().skip(first).limit(30).toList();
        columns = ColumnKinds.of(body, width);
    }

    static <T> List<T> only(List<T> all, Predicate<T> test) {
        return all.stream().filter(test).toList();
    }

    static double when(boolean evidence, double weight) {
        return evidence ? weight : 0;
    }

    private boolean inAnyData(Predicate<TextRow> test) {
        return body.stream().anyMatch(test);
    }

    private boolean isAsWide(TextRow row) {
        return row.size() >= width && row.extent() <= usualSize;
    }

    private boolean isSparse(TextRow row) {
        boolean pair = row.filled() == 2 && fullest > 2 && row.kind(1).isValue();
        return (2 * row.filled() <= fullest || pair) && !lacksOnlyCorner(row) && CellClass.isWords(row.firstFilled());
    }

    private boolean lacksOnlyCorner(TextRow row) {
        return row.cell(0).isEmpty() && row.filled() == width - 1;
    }

    /** As in "Account:,123". */
    private boolean isDetail(TextRow row) {
        Predicate<TextRow> label = each -> each.firstFilled().endsWith(":");
        return width > 1 && label.test(row) && inAnyData(label.negate());
    }

    /** Whether it is split just where a sentence has its commas or spaces, and the data are not. */
    private boolean isProse(TextRow row) {
        String gap = row.text().contains(", ") && !inAnyData(each -> each.text().contains(", ")) ? ", " : " +";
        boolean splitAtGaps = row.text().strip().split(gap, -1).length == row.size() && !row.isQuoted(0);
        return splitAtGaps
                && row.size() > 1
                && (gap.equals(", ") || (row.size() != usualSize && !row.text().contains(",")));
    }

    private boolean hasText(TextRow row) {
        return row.filledColumns().anyMatch(at -> !columns.kind(at).isValue());
    }

    private boolean isKeyless(TextRow row) {
        return row.cell(0).isEmpty()
                && !inAnyData(other -> other != row && other.cell(0).isEmpty());
    }

    boolean saysNoAnswer(TextRow row) {
        List<String> words = columns.misses(row);
        return 2 * only(words, NO_ANSWER.asMatchPredicate()).size() > words.size();
    }

    boolean mayBeData(TextRow row) {
        boolean fits = columns.fits(row) > 0 || (isAsWide(row) && !columns.isMissedBy(row));
        return fits && row.size() > 1 && !row.isComment() && !isDetail(row);
    }

    double asData(TextRow row) {
        if (!isAsWide(row) || isDetail(row)) {
            return -1.5;
        }
        long fits = columns.fits(row);
        int misses = columns.misses(row).size();
        if (fits == 0 && misses > 1 && !hasText(row) && !saysNoAnswer(row)) {
            return UNLIKE_DATA;
        }
        double share = (double) (fits - misses) / Math.max(1, columns.typed().count());
        // "Under 1,500" is data above the ages 1, 2 and 3.
        double score = fits > 0 && misses > 0 && columns.isRegular(row) ? 1.5 : Math.max(4 * share, -1.4);
        return isSparse(row) ? Math.min(score, 0.4) - when(row.filled() == 1, 1) : score;
    }

    double asTitle(TextRow row) {
        if (row.isMisquoted() && row.size() != 1) {
            return NEVER;
        } else if (row.isComment() && (width > 1 || row.text().matches("(#|//) .*|```.*"))) {
            return isAsWide(row) && !isSparse(row) ? -0.5 : 2;
        } else if (isDetail(row) || (width > 1 && row.size() == 1) || isSparse(row) || isProse(row)) {
            return isDetail(row) ? 3 : row.filled() == 1 ? 1 : 0.5;
        }
        return row.size() < width ? 0 : isAsWide(row) ? -1.5 : -1;
    }

    double asNames(int index) {
        TextRow row = rows.get(index);
        int filled = row.filled() + (lacksOnlyCorner(row) ? 1 : 0);
        double score = 3 * Math.min(1, (double) filled / Math.min(row.size(), fullest))
                - (row.size() < width ? 2.5 : when(!isAsWide(row), row.isComment() || isProse(row) ? 6 : 0.5))
                - when(asTitle(row) >= 2, 3)
                - when(filled == 1 && width > 1, 2);
        int[] typed = columns.typed().filter(at -> at < row.size()).toArray();
        double names = Math.max(numbersAsNames(row), 3.0 * columns.misses(row).size() / Math.max(1, typed.length));
        if (names > 0 || hasRowNames(index)) {
            return hasRowNames(index) ? BEST_NAMES : score + names;
        }
        if (IntStream.of(typed).anyMatch(at -> at > 0 || !row.cell(0).isEmpty())
                || row.valueColumns().anyMatch(at -> columns.kind(at) == CellClass.NOTHING)) {
            return score - 3.5;
        }
        List<TextRow> below = rows.subList(index + 1, Math.min(rows.size(), index + 100));
        Predicate<TextRow> repeat = other -> width > 1 && other.text().equals(row.text());
        List<TextRow> others = only(below, other -> other.filled() > 0 && !repeat.test(other));
        double alike =
                row.filledColumns().mapToDouble(at -> likeness(row, at, others)).sum();
        return score - when(alike > 0, 2.2 + alike);
    }

    /** From 0 to 1, how far a cell recurs in its column or is shaped like it. */
    private static double likeness(TextRow row, int at, List<TextRow> below) {
        String cell = row.cell(at);
        List<String> column = TextRow.column(below, at);
        int again = Collections.frequency(column, cell);
        // Survey tools tick a choice by repeating its name.
        boolean ticks = column.contains("") && again + Collections.frequency(column, "") == column.size();
        // Q1 beside Q2 is a series of names.
        String beside = row.cell(at == 0 ? 1 : at - 1).replaceAll("\\d", "");
        boolean coded = cell.matches(".*([\\d@]|://).*") && !beside.equals(cell.replaceAll("\\d", ""));
        boolean shaped =
                coded && only(column, other -> shape(other).equals(shape(cell))).size() > 0.8 * column.size();
        boolean categories = Set.copyOf(column).size() < column.size();
        return ticks ? 0 : shaped ? 1 : when(again > 0, categories ? 1 : 0.5);
    }

    private static String shape(String cell) {
        String plain = cell.replaceAll("\\S+@\\S+|\\w+://.*", "@").replaceAll("\\d+", "9");
        return plain.replaceAll("\\p{Lu}+", "A").replaceAll("\\p{Ll}+", "a");
    }

    /** Up to 3 if the row's numbers are years, count the columns, or alone stand in quotes; otherwise 0. */
    double numbersAsNames(TextRow row) {
        List<Integer> at = row.valueColumns().boxed().toList();
        if (at.isEmpty() || !at.stream().map(row::cell).allMatch(cell -> cell.matches("0|[1-9]\\d{0,8}"))) {
            return 0;
        }
        long step = step(row, at);
        boolean steps = List.of(1L, -1L, 5L, 10L).contains(step) && !inAnyData(each -> step(each, at) == step);
        // pandas calls unnamed columns 0, 1, 2, and writes them beside an empty corner unless it leaves out its index.
        boolean fromZero =
                row.cell(0).equals("0") && inAnyData(each -> !each.cell(0).matches("\\d+"));
        boolean series = steps && at.size() > 2 && (at.get(0) > 0 || fromZero);
        boolean counting = isKeyless(row) ? at.size() == 1 || step == 1 : series;
        Predicate<Integer> quoted = column -> row.isQuoted(column) && !inAnyData(each -> each.isQuoted(column));
        Predicate<Integer> typed = column -> columns.kind(column).isValue();
        if ((counting && row.cell(at.get(0)).matches("[01]")) || at.stream().allMatch(quoted.and(typed))) {
            return 3;
        }
        Predicate<String> year = YEAR.asMatchPredicate().or(cell -> CellClass.of(cell) == CellClass.NOTHING);
        Predicate<TextRow> years = each -> at.stream().map(each::cell).allMatch(year);
        boolean unlike = inAnyData(years.negate());
        return when(years.test(row) && (unlike || steps), unlike && at.size() > 1 ? 3 : 1.2);
    }

    /** The difference from each of these whole numbers to the next if that is always the same; otherwise 0. */
    private static long step(TextRow row, List<Integer> at) {
        List<String> cells = only(at.stream().map(row::cell).toList(), cell -> cell.matches("\\d{1,9}"));
        long[] steps = IntStream.range(1, cells.size() == at.size() ? at.size() : 0)
                .mapToLong(next -> Long.parseLong(cells.get(next)) - Long.parseLong(cells.get(next - 1)))
                .distinct()
                .toArray();
        return steps.length == 1 ? steps[0] : 0;
    }

    /** What setting a row below the header aside gains over keeping it. Without evidence, it is kept. */
    double gainAsLabels(int index, int header) {
        TextRow row = rows.get(index);
        TextRow names = rows.get(header);
        List<String> labels = columns.misses(row);
        // pandas names its index in a row of its own, below a header of several rows.
        boolean indexName = index > header + 1
                && row.extent() == 1
                && (!labels.isEmpty() || (lacksOnlyCorner(names) && lacksOnlyCorner(rows.get(index - 1))));
        boolean noUnits = isKeyless(row) && row.filled() > 0 && row.text().matches("[-,;|\\s\"]+");
        if (width > 1 && (indexName || noUnits || RULE.matcher(row.text()).matches())) {
            return indexName ? 1 : 3;
        } else if (width == 1 || labels.isEmpty() || columns.fits(row) > 0 || row.isMisquoted()) {
            return NEVER;
        }
        int units = only(labels, UNIT.asMatchPredicate()).size();
        boolean several = Set.copyOf(labels).size() > 1;
        IntPredicate repeatsName = at ->
                row.cell(at).replace(" ", "").equalsIgnoreCase(names.cell(at).replace(" ", ""));
        return -0.4
                + when(
                        several
                                && asData(row) == UNLIKE_DATA
                                && names.filled() >= row.filled() - (lacksOnlyCorner(names) ? 1 : 0),
                        4.6)
                + when(units > (hasText(row) ? 1 : 0) && 2 * units >= labels.size(), 2)
                + when(labels.stream().allMatch(TAG.asMatchPredicate()), 2)
                + when(isKeyless(row) && (several || columns.kind(0).isValue()), 1.5)
                + when(several && labels.stream().allMatch(label -> label.length() >= 15), 1)
                + when(row.filledColumns().anyMatch(repeatsName), 1.5)
                - when(saysNoAnswer(row), 3);
    }

    /** As a header whose first row names groups of columns, and whose second names parts that would not do alone. */
    double asNamesWithNext(int index) {
        TextRow top = rows.get(index);
        TextRow parts = rows.get(Math.min(index + 1, rows.size() - 1));
        List<String> own = parts.filledColumns().mapToObj(parts::cell).toList();
        IntPredicate needed = at -> parts.cell(at).isEmpty() || top.cell(at).equals(top.cell(at + 1));
        boolean needsTop = Set.copyOf(own).size() < own.size()
                || top.filledColumns().anyMatch(needed)
                || (!top.cell(0).isEmpty() && top.filled() < top.extent() && !isSparse(top));
        long typed = columns.typed().count();
        boolean words = (isKeyless(parts) || 2L * columns.misses(parts).size() > typed) && !saysNoAnswer(parts);
        boolean names =
                columns.fits(parts) == 0 ? words : numbersAsNames(parts) > 0 && columns.kind(0) == CellClass.WORDS;
        boolean groups = index + 2 < rows.size()
                && parts.filledColumns().anyMatch(at -> TableLayout.continuesGroup(top, parts, at))
                && !isDetail(top)
                && (columns.fits(top) == 0 || numbersAsNames(top) > 0);
        return groups && names && needsTop && isAsWide(parts) ? BEST_NAMES + 2.5 - Math.min(0, asData(parts)) : NEVER;
    }

    /** A stray comma in every row would look the same, so the names must be in quotes or end at a tab. */
    boolean hasRowNames(int index) {
        TextRow top = rows.get(index);
        List<TextRow> below = only(rows.subList(index + 1, rows.size()), row -> row.filled() > 0);
        boolean quoted = top.filledColumns().allMatch(top::isQuoted);
        boolean tabbed = top.text().contains("\t")
                && !top.kind(Math.max(0, top.size() - 1)).isValue();
        Predicate<TextRow> named =
                row -> (tabbed || (quoted && row.isQuoted(0))) && !row.cell(0).isEmpty();
        boolean oneShort = top.size() > 1 && top.size() == width - 1 && top.filled() == top.size() && below.size() > 1;
        return oneShort
                && below.stream().allMatch(named.and(row -> row.size() == width))
                && Set.copyOf(TextRow.column(below, 0)).size() == below.size();
    }
}

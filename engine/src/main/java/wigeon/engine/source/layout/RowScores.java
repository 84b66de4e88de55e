package wigeon.engine.source.layout;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** How well a row does as data, a title, names or labels, judged by the rows that are surely data. */
final class RowScores {
    static final double BEST_NAMES = 6;
    private static final double NEVER = Double.NEGATIVE_INFINITY;
    private static final double UNLIKE_DATA = -6;
    private static final int BODY_ROWS = 30;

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
        List<TextRow> filled = rows.stream().filter(row -> row.filled() > 0).toList();
        List<TextRow> below = filled.stream().dropWhile(TextRow::isComment).toList();
        Map<Integer, Integer> cells = new LinkedHashMap<>();
        (below.isEmpty() ? filled : below)
                .stream()
                        .filter(row -> row.size() > 1)
                        .forEach(row -> cells.merge(row.size(), 0, (sum, first) -> sum + row.size()));
        usualSize = cells.isEmpty()
                ? 1
                : Collections.max(cells.entrySet(), Map.Entry.comparingByValue())
                        .getKey();
        List<TextRow> usual =
                filled.stream().filter(row -> row.size() == usualSize).toList();
        width = usual.stream().mapToInt(TextRow::extent).max().orElse(1);
        fullest = usual.stream().mapToInt(TextRow::filled).max().orElse(1);
        List<TextRow> solid =
                usual.stream().filter(row -> 2 * row.filled() > fullest).toList();
        List<TextRow> sure = solid.size() > 2 ? solid : usual;
        body = sure.stream()
                .skip(Math.max(1, Math.min(sure.size() / 2, 100)))
                .limit(BODY_ROWS)
                .toList();
        columns = ColumnKinds.of(body, width);
    }

    boolean isAsWide(TextRow row) {
        return row.size() >= width && row.extent() <= usualSize;
    }

    private boolean isSparse(TextRow row) {
        boolean pair = row.filled() == 2 && fullest > 2 && row.kind(1).isValue();
        return (2 * row.filled() <= fullest || pair)
                && !lacksOnlyCorner(row)
                && CellKind.of(row.firstFilled()) == CellKind.WORDS;
    }

    private boolean lacksOnlyCorner(TextRow row) {
        return row.cell(0).isEmpty() && row.filled() == width - 1;
    }

    /** As in "Account:,123". */
    private boolean isDetail(TextRow row) {
        return row.firstFilled().endsWith(":")
                && width > 1
                && !body.stream().allMatch(each -> each.firstFilled().endsWith(":"));
    }

    private boolean hasText(TextRow row) {
        return row.filledColumns().anyMatch(column -> !columns.kind(column).isValue());
    }

    boolean mayBeData(TextRow row) {
        return row.size() > 1
                && !row.isComment()
                && !isDetail(row)
                && (columns.fits(row) > 0
                        || (isAsWide(row) && columns.misses(row).isEmpty()));
    }

    double asData(TextRow row) {
        if (!isAsWide(row) || isDetail(row)) {
            return -1.5;
        }
        long fits = columns.fits(row);
        List<Integer> misses = columns.misses(row);
        // "Under 1,500" is data above the ages 1, 2 and 3.
        double score = fits > 0 && misses.equals(List.of(0))
                ? 1.5
                : 4.0 * (fits - misses.size()) / Math.max(1, columns.typed().count());
        score = fits == 0 && misses.size() > 1 && !hasText(row) && !saysNoAnswer(row)
                ? UNLIKE_DATA
                : Math.max(score, -1.4);
        return isSparse(row) ? Math.min(score, 0.4) - (row.filled() == 1 ? 1 : 0) : score;
    }

    double asTitle(TextRow row) {
        if (row.isMisquoted() && row.size() > 1) {
            return NEVER;
        }
        if (row.isComment() && (width > 1 || row.text().matches("(#|//) .*|```.*"))) {
            return isAsWide(row) && !isSparse(row) ? -0.5 : 2;
        }
        boolean prose = row.size() > 1
                && row.text().split(", ").length == row.size()
                && !row.text().contains("\"")
                && body.stream().noneMatch(each -> each.text().contains(", "));
        if (isDetail(row) || (width > 1 && row.size() == 1) || isSparse(row)) {
            return isDetail(row) ? 3 : row.filled() == 1 ? 1 : 0.5;
        }
        return prose ? 0.5 : row.size() < width ? 0 : isAsWide(row) ? -1.5 : -1;
    }

    double asNames(int index) {
        TextRow row = rows.get(index);
        if (hasRowNames(index)) {
            return BEST_NAMES;
        }
        double coverage = lacksOnlyCorner(row) ? 1 : Math.min(1, (double) row.filled() / Math.min(row.size(), fullest));
        double score = 3 * coverage
                - (row.size() < width ? 2.5 : isAsWide(row) ? 0 : 0.5)
                - (isDetail(row) ? 3 : 0)
                - (row.filled() == 1 && width > 1 && !lacksOnlyCorner(row) ? 2 : 0);
        double typed = columns.typed().filter(column -> column < row.size()).count();
        int misses = columns.misses(row).size();
        if (misses > 0 || numbersAsNames(row) > 0) {
            return score + Math.max(numbersAsNames(row), 3 * misses / Math.max(1, typed));
        }
        boolean values = columns.typed()
                        .anyMatch(column -> column < row.size()
                                && (column > 0 || !row.cell(0).isEmpty()))
                || row.valueColumns().anyMatch(column -> columns.kind(column) == CellKind.NOTHING);
        double alike = values
                ? 0
                : row.filledColumns()
                        .mapToDouble(column -> likeness(index, column))
                        .sum();
        return score - (values ? 3.5 : alike > 0 ? 2.2 + alike : 0);
    }

    /** From 0 to 1, how far a cell recurs in its column or is shaped like it. */
    private double likeness(int index, int column) {
        TextRow row = rows.get(index);
        String cell = row.cell(column);
        List<String> below = rows.stream()
                .skip(index + 1L)
                .filter(other -> other.filled() > 0 && !other.text().equals(row.text()))
                .limit(3 * BODY_ROWS)
                .map(other -> other.cell(column))
                .toList();
        int again = Collections.frequency(below, cell);
        // Survey tools tick a choice by repeating its name.
        boolean ticks = below.contains("") && again + Collections.frequency(below, "") == below.size();
        boolean shaped = cell.matches(".*([\\d@]|://).*")
                && 5
                                * below.stream()
                                        .filter(other -> shape(other).equals(shape(cell)))
                                        .count()
                        > 4L * below.size();
        return ticks ? 0 : shaped ? 1 : Math.min(again, 2) / 2.0;
    }

    private static String shape(String cell) {
        return cell.replaceAll("\\S+@\\S+", "@")
                .replaceAll("://.*", "/")
                .replaceAll("\\p{Lu}+", "A")
                .replaceAll("\\p{Ll}+", "a")
                .replaceAll("\\d+", "9");
    }

    /** Up to 3 if the row's numbers are years, count the columns, or alone stand in quotes; otherwise 0. */
    double numbersAsNames(TextRow row) {
        int[] at = row.valueColumns().toArray();
        if (at.length == 0
                || !IntStream.of(at).allMatch(column -> row.cell(column).matches("0|[1-9]\\d{0,8}"))) {
            return 0;
        }
        int start = Integer.parseInt(row.cell(at[0]));
        boolean steps = at.length > 1
                && inSteps(row, at)
                && body.stream().noneMatch(other -> other != row && inSteps(other, at));
        // pandas calls unnamed columns 0, 1, 2, and writes them beside an empty corner unless it leaves out its index.
        boolean counting = steps
                && row.cell(at[1]).equals(String.valueOf(start + 1))
                && (start == 0 ? at[0] == 1 && row.cell(0).isEmpty() : start == 1 && at[0] > 0 && at.length > 2);
        boolean fromZero = at.length > 2
                && IntStream.range(0, at.length)
                        .allMatch(column -> row.cell(column).equals(String.valueOf(column)))
                && body.stream().anyMatch(other -> !other.cell(0).matches("\\d+"));
        boolean corner = start == 0
                && at[0] == 1
                && lacksOnlyCorner(row)
                && columns.full().get(0)
                && inSteps(row, at);
        if (counting
                || fromZero
                || corner
                || IntStream.of(at)
                        .allMatch(column -> row.isQuoted(column)
                                && columns.kind(column).isValue()
                                && body.stream().noneMatch(other -> other.isQuoted(column)))) {
            return 3;
        }
        boolean years = IntStream.of(at)
                .allMatch(column -> YEAR.matcher(row.cell(column)).matches());
        boolean unlike = IntStream.of(at)
                .anyMatch(column -> body.stream()
                        .anyMatch(other -> other.kind(column) != CellKind.NOTHING
                                && !YEAR.matcher(other.cell(column)).matches()));
        return !years || !(unlike || steps) ? 0 : unlike && at.length > 1 ? 3 : 1.2;
    }

    private static boolean inSteps(TextRow row, int[] at) {
        long[] numbers = IntStream.of(at)
                .mapToObj(row::cell)
                .filter(cell -> cell.matches("\\d{1,9}"))
                .mapToLong(Long::parseLong)
                .toArray();
        return numbers.length == at.length
                && IntStream.range(1, at.length)
                        .allMatch(next -> numbers[next] - numbers[next - 1] == numbers[1] - numbers[0]
                                && List.of(1L, 5L, 10L).contains(Math.abs(numbers[1] - numbers[0])));
    }

    /** What setting a row below the header aside gains over keeping it. Without evidence, it is kept. */
    double gainAsLabels(int index, int header) {
        TextRow row = rows.get(index);
        TextRow names = rows.get(header);
        if (width > 1 && RULE.matcher(row.text()).matches()) {
            return 3;
        }
        List<String> labels = columns.misses(row).stream().map(row::cell).toList();
        boolean afterLabels =
                index > header + 1 && row.filled() == 1 && !row.cell(0).isEmpty();
        // pandas names its index in a row of its own, below a header of several rows.
        if (afterLabels && (!labels.isEmpty() || (lacksOnlyCorner(names) && lacksOnlyCorner(rows.get(index - 1))))) {
            return 1;
        }
        if (width == 1 || labels.isEmpty() || columns.fits(row) > 0 || row.isMisquoted()) {
            return NEVER;
        }
        long units = labels.stream().filter(UNIT.asMatchPredicate()).count();
        boolean several = labels.stream().distinct().count() > 1;
        return -0.4
                + (several && asData(row) == UNLIKE_DATA ? 4.6 : 0)
                + (units >= (hasText(row) ? 2 : 1) && 2 * units >= labels.size() ? 2 : 0)
                + (labels.stream().allMatch(TAG.asMatchPredicate()) ? 2 : 0)
                + (isKeyless(row) && (several || columns.kind(0).isValue()) ? 1.5 : 0)
                + (several && labels.stream().allMatch(label -> label.length() >= 15) ? 1 : 0)
                + (row.filledColumns()
                                .anyMatch(at -> row.cell(at)
                                        .replace(" ", "")
                                        .equalsIgnoreCase(names.cell(at).replace(" ", "")))
                        ? 1.5
                        : 0)
                - (saysNoAnswer(row) ? 3 : 0);
    }

    boolean saysNoAnswer(TextRow row) {
        List<Integer> misses = columns.misses(row);
        return 2
                        * misses.stream()
                                .map(row::cell)
                                .filter(NO_ANSWER.asMatchPredicate())
                                .count()
                > misses.size();
    }

    private boolean isKeyless(TextRow row) {
        return row.cell(0).isEmpty()
                && body.stream()
                        .allMatch(other -> other == row || !other.cell(0).isEmpty());
    }

    /** Whether the row names groups of columns, and the next one their parts, which would not do as names alone. */
    boolean dividesGroups(int index) {
        TextRow top = rows.get(index);
        if (index + 2 >= rows.size() || top.size() < 3 || isDetail(top) || !isAsWide(rows.get(index + 1))) {
            return false;
        }
        TextRow parts = rows.get(index + 1);
        boolean needsTop =
                parts.filledColumns().mapToObj(parts::cell).distinct().count()
                                < parts.filledColumns().count()
                        || (!top.cell(0).isEmpty() && top.filled() < top.extent())
                        || top.filledColumns()
                                .anyMatch(at ->
                                        parts.cell(at).isEmpty() || top.cell(at).equals(top.cell(at + 1)));
        boolean names = columns.fits(parts) == 0
                && !saysNoAnswer(parts)
                && (isKeyless(parts)
                        || 2L * columns.misses(parts).size() > columns.typed().count());
        return needsTop
                && parts.filledColumns().anyMatch(at -> HeaderNames.continuesGroup(top, parts, at))
                && (names || (numbersAsNames(parts) > 0 && !columns.kind(0).isValue()))
                && (columns.fits(top) == 0 || numbersAsNames(top) > 0);
    }

    /** A stray comma in every row would look the same, so the names must be in quotes or end at a tab. */
    boolean hasRowNames(int index) {
        TextRow top = rows.get(index);
        if (top.size() < 2 || top.size() != width - 1 || top.filled() < top.size()) {
            return false;
        }
        List<TextRow> below =
                rows.stream().skip(index + 1L).filter(row -> row.filled() > 0).toList();
        boolean quoted =
                top.filledColumns().allMatch(top::isQuoted) && below.stream().allMatch(row -> row.isQuoted(0));
        return (quoted
                        || (top.text().contains("\t")
                                && !top.kind(top.size() - 1).isValue()))
                && below.size() > 1
                && below.stream()
                                .filter(row -> row.size() == width)
                                .map(row -> row.cell(0))
                                .filter(name -> !name.isEmpty())
                                .distinct()
                                .count()
                        == below.size();
    }
}

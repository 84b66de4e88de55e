package wigeon.engine.format.csv;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import wigeon.engine.source.options.Quoting;
import wigeon.engine.source.options.ReadOptions;
import wigeon.engine.source.values.Evidence;

/** Finds the separator and the quoting that split a file's first rows most evenly. */
final class Separators {
    /** On a tie the earlier wins, unless only the later brings out numbers: commas also occur inside numbers and sentences. */
    private static final List<String> USUAL = List.of("\t", ";", "|", ",", "\1");

    private static final Pattern HINT =
            Pattern.compile("\"?sep=([\\t -~&&[^\"'\\\\]])\"?[,;\\t]*", Pattern.CASE_INSENSITIVE);
    private static final Pattern ONE_VALUE = Pattern.compile("-?[\\d.]+,\\d+|[^,]+(, [^,]+)+");

    private Separators() {}

    /** The separator that a first line such as {@code sep=;} names for Excel. */
    static Optional<String> hint(String line) {
        Matcher hint = HINT.matcher(line);
        return hint.matches() ? Optional.of(hint.group(1)) : Optional.empty();
    }

    static Dialect find(FileHead head, ReadOptions options) {
        Quoting quoting = Objects.requireNonNullElse(options.quoting(), Quoting.DOUBLE);
        String separator = Optional.ofNullable(options.separator())
                .or(() -> hint(head.firstLine()))
                .orElseGet(() -> separator(head, quoting));
        boolean backslashes = options.quoting() == null
                && head.holds('\\')
                && head.holds('"')
                && misquoted(head.lines(separator, Quoting.BACKSLASH)) < misquoted(head.lines(separator, quoting));
        return new Dialect(head.encoding, separator, backslashes ? Quoting.BACKSLASH : quoting);
    }

    private static long misquoted(List<FileHead.Line> lines) {
        return lines.stream()
                .map(FileHead.Line::fields)
                .filter(Separators::isMisquoted)
                .count();
    }

    private static boolean isMisquoted(Fields row) {
        return row.strayQuotes || row.damage == Fields.Damage.UNCLOSED_QUOTE;
    }

    private static String separator(FileHead head, Quoting quoting) {
        String best = ",";
        long bestScore = 0;
        boolean bestHasValues = false;
        boolean commasInValues = false;
        for (String separator : USUAL) {
            if (!head.holds(separator.charAt(0))) {
                continue;
            }
            List<Fields> rows = tableRows(head.lines(separator, quoting));
            long score = score(rows);
            commasInValues |= separator.equals(",") && rows.stream().anyMatch(row -> row.count > 1);
            boolean hasValues = !rows.isEmpty() && hasValues(rows.get(rows.size() - 1));
            if (score > bestScore
                    || (score == bestScore && score > 1 && hasValues && !bestHasValues && !hasValues(rows.get(0)))) {
                bestHasValues = hasValues;
                best = separator;
                bestScore = score;
            }
        }
        if (bestScore > 1) {
            return best;
        }
        List<Fields> spaced = tableRows(head.lines(" ", quoting));
        if (bestScore > 0) {
            return isSpacedBelowTitles(spaced) ? " " : best;
        }
        return isSpacedNumbers(spaced) || isSpacedBelowTitles(spaced) || isSpacedQuotes(spaced)
                ? " "
                : commasInValues ? "" : best;
    }

    private static boolean hasValues(Fields row) {
        return IntStream.range(0, row.count)
                .anyMatch(field -> Evidence.of(row.value(field)).hasNumbersOrDates());
    }

    /** Spaces also occur inside names, dates and numbers, so they must split every row alike, mostly into numbers. */
    private static boolean isSpacedNumbers(List<Fields> rows) {
        if (rows.size() < 2 || rows.stream().anyMatch(row -> row.count < 2 || row.count != rows.get(0).count)) {
            return false;
        }
        Fields last = rows.get(rows.size() - 1);
        long values = IntStream.range(0, last.count)
                .filter(field -> Evidence.of(last.value(field)).hasNumbersOrDates())
                .count();
        return 2 * values > last.count && !Evidence.of(last.text()).hasNumbersOrDates();
    }

    /** As weather services publish them: some sentences, a row of names, perhaps units, and then columns of numbers. */
    private static boolean isSpacedBelowTitles(List<Fields> rows) {
        int body = rows.size();
        while (body > 0 && rows.get(body - 1).count == rows.get(rows.size() - 1).count) {
            body--;
        }
        int width = body < rows.size() ? rows.get(body).count : 0;
        return body > 0
                && body <= RowKinds.ROWS_BELOW
                && width > 2
                && isSpacedNumbers(rows.subList(body, rows.size()))
                && rows.subList(body - Math.min(body, 2), body + 1).stream()
                        .anyMatch(row -> row.count == width
                                && Evidence.of(row.value(width - 1)).hasWords());
    }

    /** As R writes a table: names in quotes with spaces between them, and rows that all split alike. */
    private static boolean isSpacedQuotes(List<Fields> rows) {
        return rows.size() > 1
                && rows.get(0).count > 1
                && rows.get(0).isAllQuoted()
                && rows.stream().skip(1).allMatch(row -> row.count == rows.get(1).count && !isMisquoted(row));
    }

    /** Without empty lines, and without comments at the top. */
    static List<Fields> tableRows(List<FileHead.Line> lines) {
        List<Fields> rows = lines.stream()
                .map(FileHead.Line::fields)
                .filter(row -> !row.isEmptyLine())
                .toList();
        List<Fields> uncommented =
                rows.stream().dropWhile(Separators::isComment).toList();
        return uncommented.isEmpty() ? rows : uncommented;
    }

    static boolean isComment(Fields row) {
        String text = row.text();
        return text.startsWith("#") || text.startsWith("//") || text.startsWith("```");
    }

    /** How many rows it splits, with those of the commonest width counted twice; 0 if the file is one column. */
    private static long score(List<Fields> rows) {
        List<Fields> table = rows.stream().dropWhile(row -> row.count < 2).toList();
        List<Fields> split =
                table.stream().filter(row -> row.count > 1 && !row.strayQuotes).toList();
        int above = rows.size() - table.size();
        boolean scattered = split.size() < 2 || 2 * split.size() <= table.size();
        if (split.isEmpty()
                || (above > 0 && scattered)
                || (above == 1
                        && split.stream()
                                .allMatch(row -> ONE_VALUE.matcher(row.text()).matches())
                        && !isFarFrom(rows.get(0), table.get(0)))) {
            return rows.isEmpty() || rows.get(0).count < 2 ? 0 : 1;
        }
        int width = commonestWidth(split);
        // A separator that also splits the first line is more likely than one that occurs only in values below it.
        return 2
                        * (split.size()
                                + split.stream()
                                        .filter(row -> row.count == width)
                                        .count())
                + (rows.get(0).count == width ? 1 : 0);
    }

    private static boolean isFarFrom(Fields title, Fields first) {
        return first.line > title.line + 1;
    }

    /** On a tie, the width that comes first. */
    static int commonestWidth(List<Fields> rows) {
        Map<Integer, Integer> counts = new LinkedHashMap<>();
        rows.forEach(row -> counts.merge(row.count, 1, Integer::sum));
        return counts.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(1);
    }
}

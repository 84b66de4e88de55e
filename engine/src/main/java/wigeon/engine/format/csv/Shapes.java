package wigeon.engine.format.csv;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.Contents;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.source.options.ReadOptions;

/** Finds the {@link Shape} of a text file from its head, wherever the user has not said what it is. */
final class Shapes {
    private static final Pattern BREAKS = Pattern.compile("\\s*[\\p{Cc}\\uFEFF]+\\s*");

    private Shapes() {}

    static Shape of(FoundFile file, ReadOptions options, int headBytes) {
        FileHead head = FileHead.of(file, options.encoding(), headBytes);
        if (options.encoding() == null && head.isBinary()) {
            throw new Problem(file.label()
                    + " is not a kind of data file that Wigeon reads. If it is text, save it as UTF-8 first.");
        }
        Dialect dialect = Separators.find(head, options);
        List<FileHead.Line> lines = head.lines(dialect.separator(), dialect.quoting());
        List<Fields> rows = lines.stream()
                .limit(lines.size() - 1L)
                .map(FileHead.Line::fields)
                .toList();
        List<Fields> table = Separators.tableRows(lines);
        int usualWidth = Separators.commonestWidth(
                table.stream().filter(row -> row.count > 1).toList());
        if (usualWidth > Contents.MOST_COLUMNS) {
            throw Contents.tooManyColumns(file.label());
        }
        RowKinds kinds = new RowKinds(rows, usualWidth);
        HeaderFinder finder = new HeaderFinder(rows, usualWidth, dialect, kinds);
        int first = options.titleRows() == null ? finder.firstRow() : options.titleRows();
        if (first >= rows.size()
                || (options.titleRows() == null && rows.get(first).isBlankFrom(0))) {
            throw new Problem(file.label()
                    + (first == 0 ? " is empty." : " has no rows below the " + first + " that are skipped."));
        }
        Fields top = rows.get(first);
        // A damaged first row is left to the check, which says what is wrong with it.
        boolean header = top.damage == Fields.Damage.NONE
                && (options.header() == null
                        ? finder.isHeader(first) || RowNames.follow(top, rows.subList(first + 1, rows.size()), dialect)
                        : options.header());
        LabelRows labelRows = new LabelRows(rows, usualWidth, kinds);
        int labels = header && !options.has(ReadOptions.Switch.KEEP_UNITS_ROW) ? labelRows.countBelow(first) : 0;
        int data = first + (header ? 1 : 0) + labels;
        List<String> headings = labelRows.names(first, labels);
        List<Fields> above = rows.subList(0, data);
        boolean rowNames = header && RowNames.follow(top, rows.subList(data, rows.size()), dialect);
        List<String> written = IntStream.range(rowNames ? -1 : 0, header ? top.count : Math.max(top.count, usualWidth))
                .mapToObj(field -> header && field >= 0 ? name(headings.get(field), field, first, options) : "")
                .toList();
        List<String> names = uniqueNames(written);
        return new Shape(
                dialect,
                head.gzipped,
                rows.stream()
                        .limit(first)
                        .filter(row -> !row.isBlankFrom(0)
                                && Separators.hint(row.text()).isEmpty())
                        .map(row -> shown(row, dialect))
                        .toList(),
                first,
                header,
                header && top.count > 1 && kinds.hasWordsAboveValues(first) ? top.wholeText() : "",
                rowNames,
                rows.subList(data - labels, data).stream().map(Fields::text).toList(),
                names,
                IntStream.range(0, written.size())
                        .filter(field -> header && written.get(field).isEmpty())
                        .boxed()
                        .toList(),
                IntStream.range(0, written.size())
                        .filter(field -> !written.get(field).isEmpty()
                                && !written.get(field).equals(names.get(field)))
                        .mapToObj(names::get)
                        .toList(),
                lines.get(data).offset(),
                lines.get(data).fields().line - 1,
                above.stream().mapToInt(row -> row.lineEnd).reduce(0, (ends, end) -> ends | end),
                !rowNames
                        && above.stream()
                                .noneMatch(row -> row.strayQuotes
                                        || row.spansLines
                                        || row.extraSpaces
                                        || row.damage != Fields.Damage.NONE),
                kinds.isTypedBelow(Math.max(first, data - 1), 0));
    }

    /** A title or note without the separators that pad it, or the quotes around a lone value. */
    static String shown(Fields row, Dialect dialect) {
        if (row.filled() == 1 && row.damage == Fields.Damage.NONE && row.quoted[0] && !row.isBlank(0)) {
            return row.firstFilled();
        }
        String text = row.text();
        int end = text.length();
        while (end > 0 && (text.charAt(end - 1) == dialect.separatorByte() || text.charAt(end - 1) == ' ')) {
            end--;
        }
        return text.substring(0, end);
    }

    private static String name(String name, int field, int rowsAbove, ReadOptions options) {
        if (options.has(ReadOptions.Switch.KEEP_EMPTY_TEXT)) {
            return name;
        }
        boolean commented = field == 0
                && (rowsAbove > 0
                        ? name.matches("#\\s*\\S.*")
                        : name.matches("# \\p{Ll}.*") && !name.startsWith("# of"));
        return BREAKS.matcher(commented ? name.substring(1) : name)
                .replaceAll(" ")
                .strip();
    }

    private static List<String> uniqueNames(List<String> written) {
        Set<String> reserved = written.stream().map(Contents::key).collect(Collectors.toSet());
        Map<String, Integer> uses = new HashMap<>();
        List<String> names = new ArrayList<>();
        for (String own : written) {
            String wanted = own.isEmpty() ? "column_" + (names.size() + 1) : own;
            String name = wanted;
            int number = uses.merge(Contents.key(wanted), 1, Integer::sum);
            if (number > 1 || own.isEmpty()) {
                while (!reserved.add(Contents.key(name))) {
                    number = Math.max(2, number);
                    name = wanted + "_" + number++;
                }
            }
            names.add(name);
        }
        return names;
    }
}

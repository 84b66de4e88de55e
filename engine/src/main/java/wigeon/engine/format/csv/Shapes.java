package wigeon.engine.format.csv;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.Contents;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.source.layout.CellClass;
import wigeon.engine.source.layout.Separators;
import wigeon.engine.source.layout.TableLayout;
import wigeon.engine.source.layout.Tables;
import wigeon.engine.source.options.Quoting;
import wigeon.engine.source.options.ReadOptions;

/** Finds the {@link Shape} of a text file from its head, wherever the user has not said what it is. */
final class Shapes {
    private static final Pattern BREAKS = Pattern.compile("\\s*[\\p{Cc}\\uFEFF]+\\s*");

    private static final Pattern HINT =
            Pattern.compile("\"?sep=([\\t -~&&[^\"'\\\\]])\"?[,;\\t]*", Pattern.CASE_INSENSITIVE);

    private Shapes() {}

    static Shape of(FoundFile file, ReadOptions options, int headBytes) {
        FileHead head = FileHead.of(file, options.encoding(), headBytes, FileHead.Place.TOP);
        if (options.encoding() == null && head.isBinary()) {
            throw new Problem(file.label()
                    + " is not a kind of data file that Wigeon reads. If it is text, save it as UTF-8 first.");
        }
        String text = head.text();
        // Excel takes the separator from a first line such as "sep=;".
        Matcher hint = HINT.matcher(text.lines().findFirst().orElse(""));
        BiFunction<String, Quoting, Dialect> dialect = (separator, quoting) -> new Dialect(
                head.encoding,
                separator,
                quoting,
                separator.equals(ReadOptions.ALIGNED) ? AlignedColumns.gutters(text) : List.of());
        Separators.Choice choice = Separators.choose(
                text,
                options.separator() == null && hint.matches() ? options.withSeparator(hint.group(1)) : options,
                (separator, quoting) -> head.rows(dialect.apply(separator, quoting)));
        return of(
                file,
                options,
                head,
                dialect.apply(choice.separator(), choice.quoting()),
                choice.rival().orElse(null),
                false);
    }

    /** The shape of a table that starts below another. */
    static Shape below(FoundFile file, ReadOptions options, int headBytes, Dialect dialect, FileHead.Place place) {
        return of(file, options, FileHead.of(file, dialect.encoding(), headBytes, place), dialect, null, true);
    }

    private static Shape of(
            FoundFile file,
            ReadOptions options,
            FileHead head,
            Dialect dialect,
            @Nullable String rival,
            boolean later) {
        List<FileHead.Line> lines = head.lines(dialect);
        List<Fields> rows = lines.stream()
                .limit(lines.size() - 1L)
                .map(FileHead.Line::fields)
                .toList();
        int skipped = Objects.requireNonNullElse(options.titleRows(), 0);
        if (skipped >= rows.size()
                || (options.titleRows() == null && rows.stream().allMatch(row -> row.isBlankFrom(0)))) {
            throw new Problem(file.label()
                    + (skipped == 0 ? " is empty." : " has no rows below the " + skipped + " that are skipped."));
        }
        TableLayout layout = Tables.first(List.copyOf(rows), options, later);
        Fields top = rows.get(layout.first());
        if (top.damage != Fields.Damage.NONE) {
            // The check says what is wrong with it.
            layout = new TableLayout(
                    layout.first(), 0, layout.first(), layout.width(), false, layout.columns(), Set.of());
        }
        if (Math.max(layout.width(), top.count) > Contents.MOST_COLUMNS) {
            throw Contents.tooManyColumns(file.label());
        }
        boolean header = layout.headerRows() > 0;
        int data = layout.data();
        List<Fields> above = rows.subList(0, data);
        List<String> written = written(rows, layout, options);
        List<String> names = uniqueNames(written);
        return new Shape(
                dialect,
                head.gzipped,
                rows.stream()
                        .limit(layout.first())
                        .filter(row ->
                                !row.isBlankFrom(0) && !HINT.matcher(row.text()).matches())
                        .map(row -> shown(row, dialect))
                        .toList(),
                rival,
                layout,
                header && top.count > 1 && layout.columns().isMissedBy(top) ? top.wholeText() : "",
                above.stream().skip(layout.first() + 1L).map(Fields::text).toList(),
                layout.doubts().contains(TableLayout.Point.UNITS)
                        ? lines.get(data).fields().text()
                        : "",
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
                !later
                        && !layout.rowNames()
                        && above.stream()
                                .noneMatch(row -> row.strayQuotes
                                        || row.spansLines
                                        || row.extraSpaces
                                        || row.damage != Fields.Damage.NONE));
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

    /** The name of each field, or nothing where it has none. */
    private static List<String> written(List<Fields> rows, TableLayout layout, ReadOptions options) {
        Fields top = rows.get(layout.first());
        if (layout.headerRows() == 0) {
            return Collections.nCopies(Math.max(top.count, layout.width()), "");
        }
        List<String> found = layout.names(List.copyOf(rows));
        if (startsComment(rows, layout)) {
            found.set(0, found.get(0).replaceFirst("^#", ""));
        }
        Stream<String> names = options.has(ReadOptions.Switch.KEEP_EMPTY_TEXT)
                ? IntStream.range(0, top.count).mapToObj(top::value)
                : found.stream()
                        .map(name -> BREAKS.matcher(name).replaceAll(" ").strip());
        return Stream.concat(Stream.of("").filter(corner -> layout.rowNames()), names)
                .toList();
    }

    /** A # belongs to the first name if that could count something, as "# in stock" does above whole numbers. */
    private static boolean startsComment(List<Fields> rows, TableLayout layout) {
        Fields top = rows.get(layout.first());
        boolean counts = rows.stream()
                .skip(layout.data())
                .limit(30)
                .allMatch(row -> row.kind(0) == CellClass.NOTHING || row.cell(0).matches("[\\d,]+"));
        return !top.isQuoted(0)
                && (rows.stream().limit(layout.first()).anyMatch(Fields::isComment)
                        ? top.cell(0).matches("#\\s*(?!of )\\S.*")
                        : !counts && top.cell(0).matches("# (?!of )\\p{Ll}.*"));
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

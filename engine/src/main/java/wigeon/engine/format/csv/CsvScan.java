package wigeon.engine.format.csv;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.expression.Call;
import wigeon.engine.source.options.Quoting;
import wigeon.engine.source.options.ReadOptions;
import wigeon.engine.source.scan.Scan;
import wigeon.engine.source.scan.SeparatedText;
import wigeon.engine.sql.Sql;

/**
 * A call of {@code read_csv} that leaves nothing for DuckDB to guess.
 *
 * @param skipsBlankRows whether rows of nothing but separators are filtered out
 * @param rows how many rows to take, where a footer follows them; otherwise -1
 */
record CsvScan(List<String> names, List<String> settings, boolean skipsBlankRows, long rows) implements Scan {
    private static final int USUAL_LONGEST_ROW = 900_000;
    private static final int SETTINGS_ON_A_LINE = 4;

    /** Whether DuckDB reads the file itself just as Wigeon's own scan did. */
    static boolean readsDirectly(Shape shape, Tally tally) {
        Dialect dialect = shape.dialect();
        return TextFile.isUtf8(dialect.encoding())
                && dialect.quoting() != Quoting.BACKSLASH
                && shape.plainTop()
                && !tally.irregular
                && Integer.bitCount(tally.lineEnds) <= 1;
    }

    static CsvScan direct(Path file, Shape shape, Tally tally, ReadOptions options) {
        Dialect dialect = shape.dialect();
        String quote = Sql.text(
                dialect.quoting() == Quoting.NONE
                        ? ""
                        : Character.toString(dialect.quoting().quote()));
        byte separator = dialect.separatorByte();
        String delimiter = separator == '\t'
                ? "'\\t'"
                : separator < ' ' ? "chr(" + separator + ")" : Sql.text(dialect.separator());
        List<String> settings = settings(delimiter, quote, shape.header(), tally, options);
        int skipped = shape.layout().data() - (shape.header() ? 1 : 0);
        settings.add("new_line = "
                + (tally.lineEnds == Fields.BOTH
                        ? "'\\r\\n'"
                        : tally.lineEnds == Fields.CARRIAGE_RETURN ? "'\\r'" : "'\\n'"));
        if (skipped > 0) {
            settings.add("skip = " + skipped);
        }
        if (tally.needsPadding) {
            settings.add("null_padding = true");
        }
        addCompression(settings, file, shape.gzipped());
        boolean unseenBlanks = !tally.complete && shape.width() > 1 && !options.has(ReadOptions.Switch.KEEP_BLANK_ROWS);
        return new CsvScan(
                shape.names(), settings, tally.hasSeparatorRows || unseenBlanks, tally.endsEarly ? tally.rows : -1);
    }

    static CsvScan ofCopy(Path copy, Shape shape, Tally tally, ReadOptions options) {
        List<String> settings = settings("','", "'\"'", true, tally, options);
        settings.add("new_line = '\\n'");
        addCompression(settings, copy, false);
        return new CsvScan(shape.names(), settings, false, -1);
    }

    /** Null where only Wigeon's own scan can be trusted to find the rows. */
    static @Nullable SeparatedText forOtherReaders(Shape shape, Tally tally, ReadOptions options) {
        Dialect dialect = shape.dialect();
        boolean plain = tally.complete
                && dialect.gutters().isEmpty()
                && dialect.quoting() != Quoting.BACKSLASH
                && shape.plainTop()
                && !tally.irregular
                && !tally.hasExtraFields
                && tally.wideTotals.isEmpty()
                && Integer.bitCount(tally.lineEnds) <= 1
                && tally.lineEnds != Fields.CARRIAGE_RETURN
                && !(tally.hasEmptyLines && (shape.width() == 1 || options.has(ReadOptions.Switch.KEEP_BLANK_ROWS)));
        if (!plain) {
            return null;
        }
        Set<SeparatedText.Trait> traits = Map.of(
                        SeparatedText.Trait.GZIPPED, shape.gzipped(),
                        SeparatedText.Trait.EMPTY_LINES, tally.hasEmptyLines,
                        SeparatedText.Trait.SEPARATOR_ROWS, tally.hasSeparatorRows,
                        SeparatedText.Trait.SHORT_ROWS, tally.needsPadding,
                        SeparatedText.Trait.QUOTED_MISSING, quotesMissing(tally, options))
                .entrySet()
                .stream()
                .filter(Map.Entry::getValue)
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
        return new SeparatedText(
                TextFile.isUtf8(dialect.encoding()) ? TextFile.UTF_8 : dialect.encoding(),
                Character.toString(dialect.separatorByte()),
                dialect.quoting() == Quoting.NONE
                        ? ""
                        : Character.toString(dialect.quoting().quote()),
                shape.linesAboveData(),
                shape.names(),
                tally.endsEarly ? OptionalLong.of(tally.rows) : OptionalLong.empty(),
                traits);
    }

    /** Where every value is in quotes, "" is the only way to write a missing one. */
    private static boolean quotesMissing(Tally tally, ReadOptions options) {
        return !tally.unquotedValues && tally.rows > 0 && !options.has(ReadOptions.Switch.KEEP_EMPTY_TEXT);
    }

    private static List<String> settings(
            String delimiter, String quote, boolean header, Tally tally, ReadOptions options) {
        List<String> settings = new ArrayList<>(List.of(
                "header = " + header,
                "delim = " + delimiter,
                "quote = " + quote,
                "escape = " + quote,
                "auto_detect = false",
                "comment = ''",
                "allow_quoted_nulls = " + quotesMissing(tally, options)));
        // DuckDB pads rows in parallel only where no value holds a line end.
        if (tally.linesLikeRows || (tally.spansLines && tally.needsPadding)) {
            settings.add("parallel = false");
        }
        if (tally.longestRow > USUAL_LONGEST_ROW) {
            // A copy doubles quotes, which can make a row twice as long.
            long longest = 2L * tally.longestRow + USUAL_LONGEST_ROW;
            settings.add("max_line_size = " + longest + ", buffer_size = " + Math.max(2 * longest, 32_000_000));
        } else {
            // DuckDB's usual buffers are too large to be reused, and fresh memory makes reading a tenth slower.
            settings.add("buffer_size = 8000000");
        }
        return settings;
    }

    /** DuckDB goes by the name alone. */
    private static void addCompression(List<String> settings, Path file, boolean gzipped) {
        String name = file.toString();
        if (gzipped ? !name.endsWith(".gz") : name.toLowerCase(Locale.ROOT).matches("(?s).*\\.(gz|zst)")) {
            settings.add("compression = " + (gzipped ? "'gzip'" : "'none'"));
        }
    }

    @Override
    public String from(Call call) {
        List<String> columns = names.stream()
                .map(name -> Sql.text(name) + ": " + Sql.text(call.types().getOrDefault(name, "VARCHAR")))
                .toList();
        String scan =
                "read_csv(" + call.filesSql() + ",\n    " + inLines(settings, "    ") + ",\n    " + call.pathsSql()
                        + (call.missing().isEmpty()
                                ? ""
                                : ", nullstr = "
                                        + Sql.texts(Stream.concat(Stream.of(""), call.missing().stream())
                                                .toList()))
                        + ",\n    columns = {\n      " + inLines(columns, "      ") + "})";
        if (!skipsBlankRows && rows < 0) {
            return scan;
        }
        return "(SELECT * FROM " + scan
                + (skipsBlankRows ? "\n    WHERE trim(concat(" + Sql.names(names) + "), ' ') <> ''" : "")
                + (rows < 0 ? "" : "\n    LIMIT " + rows) + ")";
    }

    private static String inLines(List<String> items, String indent) {
        return IntStream.iterate(0, first -> first < items.size(), first -> first + SETTINGS_ON_A_LINE)
                .mapToObj(first ->
                        String.join(", ", items.subList(first, Math.min(items.size(), first + SETTINGS_ON_A_LINE))))
                .collect(Collectors.joining(",\n" + indent));
    }

    @Override
    public Optional<Scan> trusting() {
        return Optional.of(new CsvScan(names, settings, false, rows));
    }

    @Override
    public boolean readsMany() {
        return rows < 0;
    }

    @Override
    public boolean readsFolderNames() {
        return true;
    }

    /** Rows that are left out need not fit the types, so they must be read as text. */
    @Override
    public boolean parsesText() {
        return !skipsBlankRows && rows < 0;
    }
}

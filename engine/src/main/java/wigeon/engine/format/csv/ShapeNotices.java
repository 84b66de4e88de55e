package wigeon.engine.format.csv;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wigeon.engine.source.Notice;
import wigeon.engine.source.layout.TableLayout;
import wigeon.engine.source.options.Quoting;
import wigeon.engine.source.options.ReadOptions;
import wigeon.engine.source.scan.ReadRequest;
import wigeon.engine.words.Words;

/** Tells the user what was set aside, padded or assumed in text files, each with its undo. */
final class ShapeNotices {

    private record Entry(String label, Path path, Findings.Scanned scanned) {
        Shape shape() {
            return scanned.shape();
        }

        Tally tally() {
            return scanned.tally();
        }

        boolean doubts(TableLayout.Point point) {
            return shape().layout().doubts().contains(point);
        }
    }

    private final List<Entry> files;
    private final ReadOptions options;
    private final List<Notice> notices = new ArrayList<>();

    private ShapeNotices(ReadRequest request, Findings findings) {
        options = request.options();
        files = IntStream.range(0, request.files().size())
                .mapToObj(index -> new Entry(
                        request.files().get(index).label(),
                        request.files().get(index).path(),
                        findings.files().get(index)))
                .toList();
    }

    static List<Notice> of(ReadRequest request, Findings findings) {
        ShapeNotices notices = new ShapeNotices(request, findings);
        notices.aboutTables(request.tableNumber());
        notices.aboutRowsLeftOut();
        notices.aboutOddRows();
        notices.aboutTheTop();
        notices.aboutTheDialect();
        return notices.notices;
    }

    private void aboutTables(int number) {
        add(
                number == 1 ? Notice.Kind.WARNING : Notice.Kind.NOTE,
                file -> file.scanned().tables().size() > 1 ? 1 : 0,
                (count, file) ->
                        file.label() + others(count) + " has " + (file.scanned().allTables() ? "" : "at least ")
                                + file.scanned().tables().size()
                                + " tables, one below the other. Only "
                                + (number == 1 ? "the first" : "table " + number) + " is read"
                                + (file.tally().nextTable == null
                                        ? "."
                                        : "; the next starts on line "
                                                + (file.tally().nextTable.lines() + 1) + "."),
                file -> file.scanned().tables().stream(),
                number == 1
                        ? new Notice.Fix[] {
                            Notice.Fix.ofSwitch("Read as one table", ReadOptions.Switch.KEEP_FOOTER, true)
                        }
                        : new Notice.Fix[0]);
    }

    private void aboutRowsLeftOut() {
        if (options.has(ReadOptions.Switch.SET_ASIDE_BAD_ROWS)) {
            add(
                    Notice.Kind.ROWS_LEFT_OUT,
                    file -> file.tally().badRowCount,
                    (count, file) -> Words.count(count, "row") + " that could not be read "
                            + (count == 1 ? "is" : "are") + " set aside"
                            + (files.stream().allMatch(each -> each.tally().complete) ? "" : " so far")
                            + " and left out of every result.",
                    file -> file.tally().badRows.stream().map(row -> BadRows.describe(file.shape(), row)),
                    Notice.Fix.ofSwitch("Undo", ReadOptions.Switch.SET_ASIDE_BAD_ROWS, false));
        }
        boolean without = options.has(ReadOptions.Switch.LEAVE_OUT_TOTAL);
        add(
                without ? Notice.Kind.NOTE : Notice.Kind.QUESTION,
                file -> file.tally().totalLine > 0 ? 1 : 0,
                (count, file) -> "The last row, " + Words.quoted(file.tally().totalLabel) + " on "
                        + place(file, file.tally().totalLine) + others(count)
                        + (without
                                ? ", is left out as a total."
                                : ", looks like a total. It is kept, so sums may count everything twice."),
                file -> Stream.empty(),
                Notice.Fix.ofSwitch(
                        without ? "Keep it" : "Leave it out", ReadOptions.Switch.LEAVE_OUT_TOTAL, !without));
        add(
                Notice.Kind.WARNING,
                file -> file.tally().innerTotals,
                (count, file) -> (count == 1
                                ? "A row among the data looks like a total ("
                                : Words.count(count, "row") + " among the data look like totals (first on ")
                        + place(file, file.tally().firstInnerTotalLine)
                        + "). Sums may count values twice unless a step removes " + (count == 1 ? "it." : "them."),
                file -> Stream.empty());
        add(
                Notice.Kind.NOTE,
                file -> file.tally().wideTotals.size(),
                (count, file) ->
                        "Set aside " + Words.count(count, "row") + " of totals with one field more than the table: "
                                + Words.quoted(file.tally().wideTotals.get(0)) + ".",
                file -> file.tally().wideTotals.stream());
        add(
                Notice.Kind.NOTE,
                file -> file.tally().footer.size(),
                (count, file) -> "Set aside " + Words.count(count, "line") + " of notes below the table: "
                        + Words.quoted(file.tally().footer.get(0)) + ".",
                file -> file.tally().footer.stream(),
                Notice.Fix.ofSwitch("Read as data", ReadOptions.Switch.KEEP_FOOTER, true));
        add(
                Notice.Kind.NOTE,
                file -> file.tally().blankRows,
                (count, file) -> "Set aside " + Words.count(count, "blank row") + ".",
                file -> Stream.empty(),
                Notice.Fix.ofSwitch("Keep blank rows", ReadOptions.Switch.KEEP_BLANK_ROWS, true));
        add(
                Notice.Kind.NOTE,
                file -> file.tally().repeatedHeaders,
                (count, file) -> "Set aside " + Words.count(count, "repeat")
                        + " of the row of column names, as joining files leaves them.",
                file -> Stream.empty(),
                Notice.Fix.ofSwitch("Read as data", ReadOptions.Switch.KEEP_REPEATED_HEADERS, true));
    }

    private void aboutOddRows() {
        add(
                Notice.Kind.WARNING,
                file -> file.tally().shortRows,
                (count, file) -> Words.count(count, "row")
                        + (count == 1 ? " has too few fields (" : " have too few fields (first on ")
                        + place(file, file.tally().firstShortLine) + "). The last columns are read as missing there.",
                file -> Stream.empty());
        add(
                Notice.Kind.WARNING,
                file -> file.tally().shiftedRows,
                (count, file) -> "In " + Words.count(count, "row") + " the values seem to sit one column off ("
                        + (count == 1 ? "" : "first on ") + place(file, file.tally().firstShiftedLine)
                        + "). They are read as they stand; correct the file if they are misplaced.",
                file -> Stream.empty());
        boolean swallowing = files.stream().anyMatch(file -> file.tally().swallowingRows > 0);
        add(
                Notice.Kind.WARNING,
                file -> file.tally().strayQuoteRows,
                (count, file) -> "In " + Words.count(count, "row")
                        + (swallowing
                                ? " a quote would swallow the rows below it ("
                                : " a value goes on after its closing quote (")
                        + (count == 1 ? "" : "first on ") + place(file, file.tally().firstStrayQuoteLine)
                        + "). Such values are kept as written, quotes and all.",
                file -> Stream.empty(),
                swallowing
                        ? new Notice.Fix[] {
                            Notice.Fix.ofReading(
                                    "Read as quotes",
                                    reading -> reading.withQuoting(
                                            files.get(0).shape().dialect().quoting()))
                        }
                        : new Notice.Fix[0]);
    }

    private void aboutTheTop() {
        if (options.titleRows() == null) {
            add(
                    kindOf(TableLayout.Point.TITLES),
                    file -> file.shape().titles().size(),
                    (count, file) -> "Set aside " + Words.count(count, "line") + " above the table: "
                            + Words.quoted(file.shape().titles().get(0)) + ".",
                    file -> file.shape().titles().stream(),
                    Notice.Fix.ofReading(
                            "Read from the first line",
                            reading -> reading.withTitleRows(0).withHeader(false)));
        }
        boolean unitsAnswered =
                options.has(ReadOptions.Switch.KEEP_UNITS_ROW) || options.has(ReadOptions.Switch.SET_ASIDE_UNITS_ROW);
        add(
                Notice.Kind.QUESTION,
                file -> !unitsAnswered
                                && file.doubts(TableLayout.Point.UNITS)
                                && file.shape().labels().isEmpty()
                        ? 1
                        : 0,
                (count, file) -> "The first row of data in " + file.label() + others(count) + ", "
                        + Words.quoted(file.shape().firstRow()) + ", could be units or descriptions. It is kept.",
                file -> Stream.empty(),
                Notice.Fix.ofSwitch("It is data", ReadOptions.Switch.KEEP_UNITS_ROW, true),
                Notice.Fix.ofSwitch("Set it aside", ReadOptions.Switch.SET_ASIDE_UNITS_ROW, true));
        add(
                unitsAnswered ? Notice.Kind.NOTE : kindOf(TableLayout.Point.UNITS),
                file -> file.shape().labels().isEmpty() ? 0 : 1,
                (count, file) -> aboutLabels(file.shape(), others(count)),
                file -> file.shape().labels().size() > 1 ? file.shape().labels().stream() : Stream.empty(),
                Notice.Fix.ofReading(
                        files.stream().anyMatch(file -> file.shape().labels().size() > 1)
                                ? "Keep the rows"
                                : "Keep the row",
                        reading -> reading.with(ReadOptions.Switch.KEEP_UNITS_ROW, true)
                                .with(ReadOptions.Switch.SET_ASIDE_UNITS_ROW, false)));
        add(
                Notice.Kind.NOTE,
                file -> file.shape().layout().rowNames() ? 1 : 0,
                (count, file) -> "The rows of " + file.label() + others(count)
                        + " have one field more than its header, as when R writes row names. The first is read as "
                        + Words.quoted(file.shape().names().get(0)) + ".",
                file -> Stream.empty());
        if (options.header() == null) {
            add(
                    kindOf(TableLayout.Point.HEADER),
                    file -> file.shape().header() || file.tally().rows == 0 ? 0 : 1,
                    (count, file) -> "The first row of " + file.label() + others(count)
                            + " looks like data, not column names, so the columns are numbered.",
                    file -> Stream.empty(),
                    Notice.Fix.ofReading("Use it as names", reading -> reading.withHeader(true)));
            add(
                    Notice.Kind.QUESTION,
                    file -> file.shape().header() && file.doubts(TableLayout.Point.HEADER) ? 1 : 0,
                    (count, file) -> "The first row of " + file.label() + others(count)
                            + " is read as column names, but it could be data.",
                    file -> Stream.empty(),
                    Notice.Fix.ofReading("They are names", reading -> reading.withHeader(true)),
                    Notice.Fix.ofReading("Read as data", reading -> reading.withHeader(false)));
        }

        add(
                Notice.Kind.NOTE,
                file -> file.shape().duplicates().size(),
                (count, file) -> "Column names that occur twice were numbered: "
                        + Notice.firstFew(file.shape().duplicates().stream()
                                .map(Words::quoted)
                                .toList()) + ".",
                file -> Stream.empty());
    }

    private void aboutTheDialect() {
        if (options.separator() == null) {
            add(
                    Notice.Kind.NOTE,
                    file -> file.shape().rival() == null
                                    && file.shape().dialect().separator().startsWith(" ")
                            ? 1
                            : 0,
                    (count, file) -> file.label() + others(count) + " is split into columns at "
                            + separatorName(file.shape().dialect().separator()) + ".",
                    file -> Stream.empty(),
                    Notice.Fix.ofReading("Read as one column", reading -> reading.withSeparator("")));
            files.stream()
                    .filter(file -> file.shape().rival() != null)
                    .findFirst()
                    .ifPresent(file -> {
                        List<String> both = List.of(
                                file.shape().dialect().separator(),
                                Objects.requireNonNull(file.shape().rival()));
                        boolean split = file.shape().width() > 1;
                        notices.add(Notice.of(
                                Notice.Kind.QUESTION,
                                file.label() + " is "
                                        + (split
                                                ? "split into columns at " + separatorName(both.get(0))
                                                : "read as one column")
                                        + ", but could be split at " + separatorName(both.get(1)) + ".",
                                Notice.Fix.ofReading("Keep it so", reading -> reading.withSeparator(both.get(0))),
                                Notice.Fix.ofReading(
                                        "Split at " + separatorName(both.get(1)),
                                        reading -> reading.withSeparator(both.get(1)))));
                    });
        }
        if (options.quoting() == null) {
            add(
                    Notice.Kind.NOTE,
                    file -> file.shape().dialect().quoting() == Quoting.SINGLE ? 1 : 0,
                    (count, file) ->
                            "The single quotes around values in " + file.label() + others(count) + " are taken off.",
                    file -> Stream.empty(),
                    Notice.Fix.ofReading("Keep them", reading -> reading.withQuoting(Quoting.DOUBLE)));
        }
        ToLongFunction<Entry> legacy = file ->
                options.encoding() == null && !file.shape().dialect().encoding().matches("US-ASCII|UTF.*") ? 1 : 0;
        add(
                Notice.Kind.NOTE,
                legacy,
                (count, file) -> file.label() + others(count) + " is read as "
                        + file.shape().dialect().encoding()
                        + " text. If letters or signs look wrong, choose another encoding.",
                file -> Stream.empty(),
                files.stream()
                        .filter(file -> legacy.applyAsLong(file) > 0)
                        .limit(1)
                        .map(file -> new Encodings.Choice(
                                        file.path(), file.shape().dialect().encoding())
                                .fix())
                        .toArray(Notice.Fix[]::new));
    }

    private static String separatorName(String separator) {
        return switch (separator) {
            case "," -> "commas";
            case ";" -> "semicolons";
            case "\t" -> "tabs";
            case "|" -> "bars";
            case " " -> "spaces";
            case ReadOptions.ALIGNED -> "the spaces that line them up";
            default -> "control characters";
        };
    }

    private Notice.Kind kindOf(TableLayout.Point point) {
        return files.stream().anyMatch(file -> file.doubts(point)) ? Notice.Kind.QUESTION : Notice.Kind.NOTE;
    }

    private static String aboutLabels(Shape shape, String others) {
        List<String> labels = shape.labels();
        if (shape.layout().headerRows() == 2) {
            return "The column names are made from two rows" + others + ", the second being "
                    + Words.quoted(labels.get(0))
                    + (labels.size() == 1
                            ? "."
                            : ". Set aside " + Words.count(labels.size() - 1L, "row") + " of labels below them.");
        }
        String first = labels.get(0);
        return "Set aside the " + (labels.size() == 1 ? "row" : labels.size() + " rows") + " below the column names"
                + others
                + (labels.size() == 1 ? ", which looks like " : ", which look like ")
                + (first.matches(".*(---|===).*") ? "an underline: " : "units or descriptions: ") + Words.quoted(first)
                + ".";
    }

    /** Adds a notice if any file counts something; the message gets the sum and the first such file. */
    private void add(
            Notice.Kind kind,
            ToLongFunction<Entry> count,
            BiFunction<Long, Entry, String> message,
            Function<Entry, Stream<String>> details,
            Notice.Fix... fixes) {
        List<Entry> concerned =
                files.stream().filter(file -> count.applyAsLong(file) > 0).toList();
        if (!concerned.isEmpty()) {
            List<String> lines = concerned.stream()
                    .flatMap(file ->
                            details.apply(file).map(line -> files.size() == 1 ? line : file.label() + ": " + line))
                    .limit(Notice.MOST_DETAILS)
                    .toList();
            notices.add(Notice.of(
                            kind,
                            message.apply(concerned.stream().mapToLong(count).sum(), concerned.get(0)),
                            fixes)
                    .about(lines));
        }
    }

    private String place(Entry file, long line) {
        return "line " + line + (files.size() == 1 ? "" : " of " + file.label());
    }

    private static String others(long files) {
        return files == 1 ? "" : " (as in " + Words.count(files - 1, "other file") + ")";
    }
}

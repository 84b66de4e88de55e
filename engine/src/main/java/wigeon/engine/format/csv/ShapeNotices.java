package wigeon.engine.format.csv;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wigeon.engine.source.Notice;
import wigeon.engine.source.options.ReadOptions;
import wigeon.engine.source.scan.ReadRequest;
import wigeon.engine.words.Words;

/** Tells the user what was set aside, padded or assumed in text files, each with its undo. */
final class ShapeNotices {

    private record Entry(String label, Shape shape, Tally tally) {}

    private final List<Entry> files;
    private final ReadOptions options;
    private final List<Notice> notices = new ArrayList<>();

    private ShapeNotices(ReadRequest request, Findings findings) {
        options = request.options();
        files = IntStream.range(0, request.files().size())
                .mapToObj(index -> new Entry(
                        request.files().get(index).label(),
                        findings.files().get(index).shape(),
                        findings.files().get(index).tally()))
                .toList();
    }

    static List<Notice> of(ReadRequest request, Findings findings) {
        ShapeNotices notices = new ShapeNotices(request, findings);
        notices.aboutRowsLeftOut();
        notices.aboutOddRows();
        notices.aboutTheTop();
        return notices.notices;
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
                file -> file.tally().strayQuoteRows,
                (count, file) -> "In " + Words.count(count, "row") + " a value goes on after its closing quote ("
                        + (count == 1 ? "" : "first on ") + place(file, file.tally().firstStrayQuoteLine)
                        + "). Such values are kept as written, quotes and all.",
                file -> Stream.empty());
    }

    private void aboutTheTop() {
        if (options.titleRows() == null) {
            add(
                    Notice.Kind.NOTE,
                    file -> file.shape().titles().size(),
                    (count, file) -> "Set aside " + Words.count(count, "line") + " above the table: "
                            + Words.quoted(file.shape().titles().get(0)) + ".",
                    file -> file.shape().titles().stream(),
                    Notice.Fix.ofReading(
                            "Read from the first line",
                            reading -> reading.withTitleRows(0).withHeader(false)));
        }
        add(
                Notice.Kind.NOTE,
                file -> file.shape().labels().isEmpty() ? 0 : 1,
                (count, file) -> aboutLabels(file.shape().labels(), others(count)),
                file -> file.shape().labels().size() > 1 ? file.shape().labels().stream() : Stream.empty(),
                Notice.Fix.ofSwitch(
                        files.stream().anyMatch(file -> file.shape().labels().size() > 1)
                                ? "Keep the rows"
                                : "Keep the row",
                        ReadOptions.Switch.KEEP_UNITS_ROW,
                        true));
        add(
                Notice.Kind.NOTE,
                file -> file.shape().rowNames() ? 1 : 0,
                (count, file) -> "The rows of " + file.label() + others(count)
                        + " have one field more than its header, as when R writes row names. The first is read as "
                        + Words.quoted(file.shape().names().get(0)) + ".",
                file -> Stream.empty());
        if (options.header() == null) {
            add(
                    Notice.Kind.NOTE,
                    file -> file.shape().header() || file.tally().rows == 0 ? 0 : 1,
                    (count, file) -> "The first row of " + file.label() + others(count)
                            + " looks like data, not column names, so the columns are numbered.",
                    file -> Stream.empty(),
                    Notice.Fix.ofReading("Use it as names", reading -> reading.withHeader(true)));
            add(
                    Notice.Kind.NOTE,
                    file -> file.shape().hasDoubtfulHeader() ? 1 : 0,
                    (count, file) -> "The first row of " + file.label() + others(count)
                            + " is read as column names, although it holds a number.",
                    file -> Stream.empty(),
                    Notice.Fix.ofReading("Read as data", reading -> reading.withHeader(false)));
        }
        if (options.encoding() == null) {
            add(
                    Notice.Kind.NOTE,
                    file -> TextFile.isUtf8(file.shape().dialect().encoding())
                                    || file.shape().dialect().encoding().startsWith("UTF")
                            ? 0
                            : 1,
                    (count, file) -> file.label() + others(count) + " is read as "
                            + file.shape().dialect().encoding()
                            + " text. If accented letters look wrong, choose another encoding in the Columns tab.",
                    file -> Stream.empty());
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

    private static String aboutLabels(List<String> labels, String others) {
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

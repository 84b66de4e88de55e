package wigeon.engine.format.csv;

import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.source.Notice;
import wigeon.engine.source.layout.Footers;
import wigeon.engine.source.layout.TextRow;
import wigeon.engine.source.options.ReadOptions;

/** Sorts rows into data, blank rows, bad rows and the footer. A row that may belong to the footer waits for the next. */
final class RowSorter {
    private static final int MOST_WAITING = 200;
    private static final int FEWEST_SUMMED = 3;
    private static final int LONGEST_NOTE = 20_000;

    private record Waiting(Fields row, boolean afterBlank) {}

    private final Tally tally = new Tally();
    private final Deque<Waiting> waiting = new ArrayDeque<>();
    private final Shape shape;
    private final RowDoubts doubts;
    private final int width;
    private final int namedWidth;
    private final ReadOptions options;
    private final boolean keepsBlankRows;
    private final byte @Nullable [] headerLine;
    private final Consumer<Fields> data;
    private long emptyLinesInARow;
    private long blankRowsInARow;
    private boolean afterBlank;
    private boolean blankKeys;
    private boolean stopped;

    RowSorter(Shape shape, ReadOptions options, RowDoubts doubts, Consumer<Fields> data) {
        this.doubts = doubts;
        this.shape = shape;
        this.options = options;
        this.data = data;
        width = shape.width();
        namedWidth = shape.namedWidth();
        keepsBlankRows = options.has(ReadOptions.Switch.KEEP_BLANK_ROWS);
        headerLine = shape.headerLine().isEmpty() || options.has(ReadOptions.Switch.KEEP_REPEATED_HEADERS)
                ? null
                : shape.headerLine().getBytes(StandardCharsets.UTF_8);
    }

    /** Whether a bad row has ended the scan. */
    boolean stopped() {
        return stopped;
    }

    void add(Fields row) {
        tally.lineEnds |= row.lineEnd;
        tally.longestRow = Math.max(tally.longestRow, row.rowEnd - row.rowStart);
        if (row.spansLines) {
            tally.spansLines = true;
            tally.linesLikeRows = tally.linesLikeRows
                    || row.mostSeparatorsOnLaterLine(shape.dialect().separatorByte()) >= width - 1;
        }
        tally.irregular |= row.extraSpaces || row.strayQuotes;
        tally.hasEmptyLines |= row.isEmptyLine();
        tally.hasExtraFields |= row.count > width;
        tally.needsPadding |= row.count < width && !row.isEmptyLine();
        tally.irregular |= row.count > width
                && row.rowEnd - row.ends[width - 1] > row.count - width + (row.quoted[width - 1] ? 1 : 0);
        if (headerLine != null && row.isWrittenAs(headerLine)) {
            tally.repeatedHeaders++;
            tally.irregular = true;
            return;
        }
        boolean sparse = row.isBlankFrom(1);
        if (sparse && row.isBlank(0) && width > 1 && !keepsBlankRows) {
            skipBlank(row);
            return;
        }
        boolean mayEnd = width == 1
                ? row.isEmptyLine()
                        || !waiting.isEmpty()
                        || row.bytes[row.starts[0]] == '('
                        || row.bytes[row.starts[0]] == '`'
                        || Totals.isTotal(row)
                : sparse
                        || row.count != width
                        || (!blankKeys && row.isBlank(0))
                        || Totals.isTotal(row)
                        || ((afterBlank || !waiting.isEmpty())
                                && row.filled() <= Math.min(width - 1, Math.max(2, width / 2)));
        if (mayEnd && row.rowEnd - row.rowStart <= LONGEST_NOTE && row.damage != Fields.Damage.WRONG_ENCODING) {
            waiting.add(new Waiting(row.copy(), afterBlank));
            if (waiting.size() > MOST_WAITING) {
                acceptNext();
            }
        } else {
            acceptWaiting();
            accept(row);
        }
        emptyLinesInARow = 0;
        blankRowsInARow = 0;
        afterBlank = row.isEmptyLine();
    }

    private void skipBlank(Fields row) {
        tally.blankRows++;
        blankRowsInARow++;
        tally.hasSeparatorRows |= !row.isEmptyLine();
        emptyLinesInARow = row.isEmptyLine() ? emptyLinesInARow + 1 : 0;
        afterBlank = true;
    }

    private void acceptWaiting() {
        while (!waiting.isEmpty()) {
            acceptNext();
        }
    }

    /** A row that looks like a total always waits, so that no other needs to be asked again. */
    private void acceptNext() {
        Fields row = waiting.remove().row();
        if (width > 1
                && row.line != tally.totalLine
                && !row.isBlankFrom(1)
                && Totals.isTotal(row)
                && hasNumbers(row)
                && tally.innerTotals++ == 0) {
            tally.firstInnerTotalLine = row.line;
        }
        accept(row);
    }

    private static boolean hasNumbers(Fields row) {
        return IntStream.range(1, row.count)
                .anyMatch(field -> !row.isBlank(field) && Character.isDigit(row.bytes[row.ends[field] - 1]));
    }

    private void accept(Fields row) {
        if (stopped) {
            return;
        }
        if (row.count > width
                && row.extent() == width + 1
                && Totals.namesTotal(row, width)
                && row.isBlank(0)
                && tally.wideTotals.size() < Notice.MOST_DETAILS) {
            tally.wideTotals.add(row.text());
            return;
        }
        if (row.damage != Fields.Damage.NONE || !row.isBlankFrom(width)) {
            Fields.Damage damage = row.damage == Fields.Damage.NONE ? Fields.Damage.TOO_MANY_FIELDS : row.damage;
            tally.addBad(new Tally.BadRow(row.line, damage, row.count, row.text()));
            stopped = damage == Fields.Damage.TOO_LONG || !options.has(ReadOptions.Switch.SET_ASIDE_BAD_ROWS);
            return;
        }
        if (row.count < namedWidth && !row.isBlankFrom(0) && tally.shortRows++ == 0) {
            tally.firstShortLine = row.line;
        }
        doubts.lookForShift(row);
        if (row.strayQuotes && tally.strayQuoteRows++ == 0) {
            tally.firstStrayQuoteLine = row.line;
        }
        // DuckDB skips an empty line, unless there is only one column.
        tally.irregular |= row.isEmptyLine() && width > 1;
        for (int field = 0; !tally.unquotedValues && field < Math.min(row.count, namedWidth); field++) {
            tally.unquotedValues = !row.quoted[field];
        }
        blankKeys = blankKeys || row.isBlank(0);
        tally.rows++;
        data.accept(row);
    }

    /** {@code atEnd} says that the table has no more rows, so that the waiting ones may be its footer. */
    Tally finish(boolean atEnd, boolean tableFollows, long lines) {
        if (atEnd && !stopped) {
            // Empty lines at the very end are not worth a mention.
            tally.blankRows -= tableFollows ? blankRowsInARow : emptyLinesInARow;
            setAsideEnding();
        }
        acceptWaiting();
        doubts.countShifts(tally);
        tally.lines = lines;
        tally.complete = atEnd && !stopped;
        return tally;
    }

    private boolean isOnlyRowWithoutKey(Fields last) {
        return !blankKeys && waiting.size() == 1 && tally.rows >= FEWEST_SUMMED && Totals.isUnlabelledSums(last);
    }

    private void setAsideEnding() {
        int before = waiting.size();
        if (!options.has(ReadOptions.Switch.KEEP_FOOTER)) {
            List<Waiting> last = List.copyOf(waiting);
            int start = Footers.start(
                    last.stream().<TextRow>map(Waiting::row).toList(),
                    last.stream().map(Waiting::afterBlank).toList(),
                    shape.layout().columns(),
                    width);
            for (Waiting note : last.subList(start, last.size())) {
                waiting.removeLast();
                if (!note.row().isBlankFrom(0)) {
                    tally.footer.add(Shapes.shown(note.row(), shape.dialect()));
                }
                tally.irregular |= note.row().damage != Fields.Damage.NONE;
            }
        }
        while (!keepsBlankRows && !waiting.isEmpty() && waiting.getLast().row().isEmptyLine()) {
            waiting.removeLast();
        }
        Fields last = waiting.isEmpty() ? null : waiting.getLast().row();
        if (last != null && last.damage == Fields.Damage.NONE && (Totals.isTotal(last) || isOnlyRowWithoutKey(last))) {
            tally.totalLine = last.line;
            tally.totalLabel = Totals.isTotal(last) ? last.firstFilled() : last.text();
            if (options.has(ReadOptions.Switch.LEAVE_OUT_TOTAL)) {
                waiting.removeLast();
            }
        }
        tally.endsEarly = waiting.size() < before;
    }
}

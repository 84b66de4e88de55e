package wigeon.engine.format.csv;

import java.io.IOException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import wigeon.engine.source.options.ReadOptions;

/** Takes a reader's rows one by one until their table ends, or one of them cannot be read. */
final class RowPass {
    private final RowReader reader;
    private final RowDoubts doubts;
    private final RowSorter sorter;
    private final long start;
    private final boolean seeksTables;
    private final long tableEnd;
    private final boolean doubtsQuotes;
    private final boolean seeksEncoding;
    private byte[] undecoded = {};
    private FileHead.@Nullable Place nextTable;
    private long swallowing;
    private boolean atEnd;

    /** {@code start}, where the reader begins, and {@code tableEnd} are offsets in the whole text. */
    RowPass(
            RowReader reader,
            Shape shape,
            ReadOptions options,
            long start,
            boolean seeksTables,
            long tableEnd,
            Consumer<Fields> data) {
        this.reader = reader;
        this.start = start;
        this.seeksTables = seeksTables;
        this.tableEnd = tableEnd;
        doubts = new RowDoubts(shape);
        sorter = new RowSorter(shape, options, doubts, data);
        doubtsQuotes = options.quoting() == null;
        seeksEncoding = shape.dialect().encoding().equals(TextFile.ASCII);
    }

    /** Reads the rows that start before the reader's offset reaches this one. False if no more are to be read. */
    boolean readTo(long offset) throws IOException {
        while (reader.offset() < offset) {
            if (!readRow()) {
                return false;
            }
        }
        return true;
    }

    // Apart from its loop, so that Java compiles it once and not again each time that the loop ends in a new way.
    private boolean readRow() throws IOException {
        long offset = start + reader.offset();
        Fields row = reader.next();
        if (row != null && row.spansLines && doubtsQuotes && doubts.swallowsRows(row)) {
            reader.rereadUnquoted();
            swallowing++;
            return true;
        }
        if (row == null || offset >= tableEnd || (seeksTables && doubts.startsTable(row, reader))) {
            nextTable = row == null ? null : new FileHead.Place(offset, row.line - 1);
            atEnd = true;
            return false;
        }
        sorter.add(row);
        if (row.damage == Fields.Damage.WRONG_ENCODING && seeksEncoding) {
            undecoded = reader.bytesFromRow();
            return false;
        }
        return !sorter.stopped();
    }

    Tally finish() {
        Tally tally = sorter.finish(atEnd, nextTable != null, reader.lines());
        tally.nextTable = nextTable;
        tally.swallowingRows = swallowing;
        tally.irregular |= nextTable != null;
        tally.undecoded = undecoded;
        return tally;
    }
}

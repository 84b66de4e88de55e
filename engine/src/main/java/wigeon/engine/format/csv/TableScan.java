package wigeon.engine.format.csv;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.source.options.ReadOptions;
import wigeon.engine.words.Words;

/**
 * The scan of one of the tables in a text file.
 *
 * @param tables where each of the file's tables starts and what its columns are
 * @param allTables whether the file has been read to its end for them
 */
record TableScan(
        FoundFile file,
        FileHead.Place place,
        Shape shape,
        FileScan.Piece piece,
        List<String> tables,
        boolean allTables) {
    /** How far past the table that is wanted the file is searched for others. */
    private static final int MOST_LATER_TABLES = 50;

    private static final long LATER_TABLE_BYTES = 16_000_000;

    /** What to scan: the table with a number from 1, up to about {@code mostBytes} of it. */
    record Wanted(FoundFile file, ReadOptions options, int number, int headBytes, long mostBytes) {}

    static TableScan of(Wanted wanted, Job job, LongConsumer progress) {
        return of(wanted, wanted.options(), job, progress);
    }

    private static TableScan of(Wanted wanted, ReadOptions options, Job job, LongConsumer progress) {
        FoundFile file = wanted.file();
        ReadOptions passing = new ReadOptions(
                options.separator(),
                options.quoting(),
                options.encoding(),
                null,
                null,
                List.of(ReadOptions.Switch.SET_ASIDE_BAD_ROWS));
        List<String> tables = new ArrayList<>();
        TableScan found = null;
        FileHead.Place place = FileHead.Place.TOP;
        Shape shape = null;
        boolean complete = false;
        for (int number = 1; place != null && number <= wanted.number() + MOST_LATER_TABLES; number++) {
            ReadOptions own = number == wanted.number() ? options : passing;
            shape = shape == null
                    ? Shapes.of(file, own, wanted.headBytes())
                    : Shapes.below(file, own, wanted.headBytes(), shape.dialect(), place);
            FileScan.Piece piece = new FileScan(file, shape, own, job, progress)
                    .run(
                            number == wanted.number()
                                    ? wanted.mostBytes()
                                    : found == null ? Long.MAX_VALUE : LATER_TABLE_BYTES,
                            FileScan.PIECE_BYTES);
            if (piece.tally().undecoded.length > 0) {
                // A head of plain ASCII names no encoding; the first rows that are not UTF-8 do.
                String encoding = Encodings.detect(piece.tally().undecoded, true);
                return of(
                        wanted,
                        options.withEncoding(TextFile.isUtf8(encoding) ? TextFile.UTF_8 : encoding),
                        job,
                        progress);
            }
            tables.add("Table " + number + ", from line " + (place.lines() + 1) + ": " + Words.few(shape.names(), 8));
            found = number == wanted.number() ? new TableScan(file, place, shape, piece, List.of(), false) : found;
            place = piece.tally().nextTable;
            complete = piece.tally().complete;
        }
        if (found == null) {
            throw new Problem(file.label() + " has no table " + wanted.number() + ". It holds "
                    + Words.count(tables.size(), "table") + ".");
        }
        return new TableScan(file, found.place(), found.shape(), found.piece(), tables, complete && place == null);
    }
}

package wigeon.engine.format.csv;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.IntToLongFunction;
import java.util.function.LongConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wigeon.engine.job.Job;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.source.options.ReadOptions;
import wigeon.engine.source.values.Evidence;

/** One pass over a file's rows, which gathers the evidence for each column. A plain file is read on every core. */
record FileScan(FoundFile file, Shape shape, ReadOptions options, Job job, LongConsumer progress) {
    static final long PIECE_BYTES = 16_000_000;

    private static final int BUFFER_BYTES = 256 * 1024;
    private static final int PROGRESS_BYTES = 1_000_000;
    private static final Pattern FILLED_LINE_END = Pattern.compile("\\p{Alnum}\\P{Alnum}*?\\n");

    /** The rows from one offset in the text up to another. */
    record Piece(long start, long end, Tally tally, List<Evidence> evidence) {}

    /** Reads rows until about {@code mostBytes} have been read, in pieces of about {@code pieceBytes}. */
    Piece run(long mostBytes, long pieceBytes) {
        Tally tally = new Tally();
        tally.lines = shape.linesAboveData();
        tally.lineEnds = shape.topLineEnds();
        List<Evidence> evidence = newEvidence();
        List<Long> starts = mostBytes == Long.MAX_VALUE ? pieceStarts(pieceBytes) : List.of(shape.dataOffset());
        IntToLongFunction ends = index ->
                index + 1 < starts.size() ? starts.get(index + 1) : Math.max(mostBytes, mostBytes + shape.dataOffset());
        AtomicLong reached = new AtomicLong(shape.dataOffset());
        InOrder.run(
                starts.size(), index -> Map.entry(index, piece(starts.get(index), ends.applyAsLong(index))), guess -> {
                    // A piece starts after a line end. If that was inside quotes, the piece before it has read past it.
                    Piece piece = guess.getValue().start() == reached.get()
                            ? guess.getValue()
                            : piece(reached.get(), ends.applyAsLong(guess.getKey()));
                    for (int column = 0; column < evidence.size(); column++) {
                        evidence.get(column).merge(piece.evidence().get(column), file.label(), tally.lines);
                    }
                    tally.append(piece.tally());
                    reached.set(piece.end());
                    return !tally.complete && Findings.refusal(tally, options).isEmpty();
                });
        return new Piece(shape.dataOffset(), reached.get(), tally, evidence);
    }

    private List<Evidence> newEvidence() {
        return Stream.generate(Evidence::new).limit(shape.width()).toList();
    }

    /** The last piece is never small, so that it holds all of any footer. */
    private List<Long> pieceStarts(long pieceBytes) {
        List<Long> starts = new ArrayList<>(List.of(shape.dataOffset()));
        if (shape.gzipped() || !TextFile.isUtf8(shape.dialect().encoding()) || file.bytes() < 2 * pieceBytes) {
            return starts;
        }
        try (TextFile text = new TextFile(file.path())) {
            for (long offset = shape.dataOffset() + pieceBytes;
                    offset < file.bytes() - pieceBytes;
                    offset += pieceBytes) {
                byte[] ahead = text.text(TextFile.UTF_8, offset).readNBytes((int) Math.min(pieceBytes / 2, 1 << 14));
                // What follows a blank row may be another table, which a piece that started there could not tell.
                Matcher lineEnd = FILLED_LINE_END.matcher(new String(ahead, StandardCharsets.ISO_8859_1));
                if (lineEnd.find()) {
                    starts.add(offset + lineEnd.end());
                }
            }
        } catch (IOException failure) {
            throw TextFile.explain(file, failure);
        }
        return starts;
    }

    private Piece piece(long start, long end) {
        List<Evidence> evidence = newEvidence();
        Evidence[] columns = evidence.toArray(Evidence[]::new);
        Piece read = read(start, end, !options.has(ReadOptions.Switch.KEEP_FOOTER), Long.MAX_VALUE, row -> {
            for (int field = Math.min(row.count, columns.length) - 1; field >= 0; field--) {
                columns[field].add(row.bytes, row.starts[field], row.ends[field], row.quoted[field], row.line);
            }
        });
        return new Piece(start, read.end(), read.tally(), evidence);
    }

    /** Hands over each row of data up to {@code end}, and no further than a scan has found the table to go. */
    Piece reread(Tally scanned, long end, Consumer<Fields> data) {
        return read(
                shape.dataOffset(),
                end,
                !scanned.complete && !options.has(ReadOptions.Switch.KEEP_FOOTER),
                scanned.nextTable == null ? Long.MAX_VALUE : scanned.nextTable.offset(),
                data);
    }

    private Piece read(long start, long end, boolean seeksTables, long tableEnd, Consumer<Fields> data) {
        try (TextFile text = new TextFile(file.path())) {
            RowReader reader = new RowReader(text.text(shape.dialect().encoding(), start), shape.dialect(), (int)
                    Math.min(BUFFER_BYTES, 2 * file.bytes() + 16));
            RowPass rows = new RowPass(reader, shape, options, start, seeksTables, tableEnd, data);
            long reported = text.position();
            boolean more = true;
            while (more && reader.offset() < end - start) {
                job.stopIfCancelled();
                more = rows.readTo(Math.min(end - start, reader.offset() + PROGRESS_BYTES));
                progress.accept(text.position() - reported);
                reported = text.position();
            }
            return new Piece(start, start + reader.offset(), rows.finish(), List.of());
        } catch (IOException failure) {
            throw TextFile.explain(file, failure);
        }
    }
}

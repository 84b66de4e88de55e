package wigeon.engine.format.copy;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wigeon.engine.job.Job;
import wigeon.engine.job.Subtask;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.words.Words;

/** Holds rows on disk until the last has shown which columns there are, then writes them as CSV. */
public final class Spool implements Closeable {
    private static final int BUFFER_BYTES = 1 << 16;

    private static final long ALWAYS_ALLOWED_BYTES = 1_000_000_000;
    private static final int MOST_GROWTH = 2000;

    private final FoundFile source;
    private final Path csv;
    private final Path file;
    private final OutputStream out;
    private final long mostRows;
    private final BitSet filled = new BitSet();
    private final BitSet unquoted = new BitSet();
    private final Map<Integer, Set<String>> currencies = new HashMap<>();

    /** The rows not yet written, then the one in hand, as {@link SpoolFile} describes them. */
    private ByteBuffer pending = ByteBuffer.allocate(2 * BUFFER_BYTES).putInt(0);

    private final List<SpoolFile> appended = new ArrayList<>();
    private int rowStart;
    private long rows;

    private long bytesWritten;

    /** Ends the reading, from however deep in a reader, once the rows that were wanted are there. */
    public static final class Full extends RuntimeException {
        private Full() {
            super(null, null, false, false);
        }
    }

    public Spool(FoundFile source, Path csv, long mostRows) throws IOException {
        this.mostRows = mostRows;
        this.source = source;
        this.csv = csv;
        file = csv.resolveSibling("spool-" + UUID.randomUUID());
        out = Files.newOutputStream(file);
    }

    /** Adds a value that the file stores as text. */
    public void text(int column, String value) {
        add(column, value.replace("\"", "\"\"").getBytes(StandardCharsets.UTF_8), true);
    }

    /** Adds a number, date or the like, in a spelling that needs no quotes. */
    public void value(int column, String value) {
        unquoted.set(column);
        add(column, value.getBytes(StandardCharsets.UTF_8), false);
    }

    /** Adds an amount of money. Its currency is written only if its column turns out to have several. */
    public void amount(int column, String number, String currency) {
        currencies.computeIfAbsent(column, first -> new HashSet<>()).add(currency);
        value(column, number + SpoolFile.BEFORE_CURRENCY + currency.replaceAll("[\",\\p{Cntrl}]", ""));
    }

    /** Spells a number so that nobody takes it for a code, as 1E5 could be, and with all its digits. */
    public static String plain(BigDecimal number) {
        BigDecimal bare = number.stripTrailingZeros();
        int exponent = bare.precision() - bare.scale() - 1;
        if (exponent > -8 && exponent < 21) {
            return bare.toPlainString();
        }
        BigDecimal digits = bare.scaleByPowerOfTen(-exponent);
        return digits.setScale(Math.max(1, digits.scale())).toPlainString() + (exponent < 0 ? "e" : "e+") + exponent;
    }

    /** As {@link #text} or {@link #value}, for characters in a parser's buffer. Most are plain enough to be copied as they are. */
    public void add(int column, char[] characters, int start, int count, boolean isText) {
        pending = SpoolFile.withRoom(pending, SpoolFile.FIELD_HEAD_BYTES + count + 2);
        byte[] bytes = pending.array();
        int first = pending.position() + SpoolFile.FIELD_HEAD_BYTES + (isText ? 1 : 0);
        for (int at = 0; at < count; at++) {
            char character = characters[start + at];
            if (character > Byte.MAX_VALUE || character == '"') {
                text(column, new String(characters, start, count));
                return;
            }
            bytes[first + at] = (byte) character;
        }
        if (!isText) {
            unquoted.set(column);
        }
        endField(column, count, isText);
    }

    private void add(int column, byte[] field, boolean quoted) {
        pending = SpoolFile.withRoom(pending, SpoolFile.FIELD_HEAD_BYTES + field.length + 2);
        pending.put(pending.position() + SpoolFile.FIELD_HEAD_BYTES + (quoted ? 1 : 0), field);
        endField(column, field.length, quoted);
    }

    /** Writes what surrounds the bytes of a field, which are in place. */
    private void endField(int column, int count, boolean quoted) {
        int length = count + (quoted ? 2 : 0);
        int first = pending.putInt(column).putInt(length).position();
        if (quoted) {
            pending.put(first, (byte) '"').put(first + length - 1, (byte) '"');
        }
        pending.position(first + length);
        filled.set(column);
        bytesWritten += length;
        refuseIfAbsurd(bytesWritten);
    }

    /** A few kilobytes can describe a grid that fills the disk: one long text in every cell, or cells far apart. */
    private void refuseIfAbsurd(long bytes) {
        if (bytes > ALWAYS_ALLOWED_BYTES && bytes / MOST_GROWTH > source.bytes()) {
            throw new Problem(source.label() + " would take over " + Words.number(MOST_GROWTH)
                    + " times its own size as a table. Remove stray cells or fields from it, then try again.");
        }
    }

    /** Throws {@link Full} after the last row that is wanted. */
    public void endRow() throws IOException {
        pending.putInt(rowStart, pending.position() - rowStart - Integer.BYTES);
        rowStart = pending.position();
        if (rowStart >= BUFFER_BYTES) {
            flush();
        }
        pending = SpoolFile.withRoom(pending, Integer.BYTES).putInt(0);
        if (++rows == mostRows) {
            throw new Full();
        }
    }

    private void flush() throws IOException {
        out.write(pending.array(), 0, rowStart);
        pending.clear();
        rowStart = 0;
    }

    private SpoolFile written(IntUnaryOperator columns) throws IOException {
        flush();
        out.close();
        return new SpoolFile(
                file, rows - appended.stream().mapToLong(SpoolFile::rows).sum(), bytesWritten, columns, currencies);
    }

    /** Whether it was given all the rows that there are. */
    public boolean isWhole() {
        return rows < mostRows;
    }

    /** Ends with the rows of a spool that holds no amounts, which must stay open until this one is finished. */
    public void append(Spool later, int[] columns) throws IOException {
        appended.add(later.written(column -> columns[column]));
        later.filled.stream().forEach(column -> filled.set(columns[column]));
        later.unquoted.stream().forEach(column -> unquoted.set(columns[column]));
        rows += later.rows;
    }

    public long rows() {
        return rows;
    }

    /** The columns that have a value in some row. */
    public List<Integer> filled() {
        return filled.stream().boxed().toList();
    }

    /** Writes the given columns, below a row of names if there are any. Returns the positions that hold only text. */
    public List<Integer> finish(List<Integer> columns, List<String> names, Job job) throws IOException {
        List<SpoolFile> parts = Stream.concat(Stream.of(written(column -> column)), appended.stream())
                .toList();
        refuseIfAbsurd(rows * columns.size());
        int[] positions = new int[Math.max(filled.length(), Collections.max(columns) + 1)];
        IntStream.range(0, columns.size()).forEach(position -> positions[columns.get(position)] = position);
        Files.write(
                csv,
                names.isEmpty()
                        ? new byte[0]
                        : names.stream()
                                .map(name -> '"' + name.replace("\"", "\"\"") + '"')
                                .collect(Collectors.joining(",", "", "\n"))
                                .getBytes(StandardCharsets.UTF_8));
        List<Function<Job, Long>> writes = new ArrayList<>();
        long offset = Files.size(csv);
        for (SpoolFile part : parts) {
            long start = offset;
            boolean shown = writes.isEmpty();
            writes.add(writing ->
                    part.writeLines(csv, start, positions, columns.size(), shown ? writing : writing.quiet()));
            offset += part.fieldBytes() + part.rows() * columns.size();
        }
        Subtask.all("copy", job, writes);
        return IntStream.range(0, columns.size())
                .filter(position -> !unquoted.get(columns.get(position)))
                .boxed()
                .toList();
    }

    @Override
    public void close() throws IOException {
        out.close();
        Files.deleteIfExists(file);
    }
}

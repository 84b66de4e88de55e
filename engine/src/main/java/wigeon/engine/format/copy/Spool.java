package wigeon.engine.format.copy;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.words.Words;

/** Holds rows on disk until the last has shown which columns there are, then writes them as CSV. */
public final class Spool implements Closeable {
    private static final int BUFFER_BYTES = 1 << 16;

    private static final char BEFORE_CURRENCY = '\0';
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

    /** The row in hand: its length, then each field's column, length and bytes. */
    private ByteBuffer row = ByteBuffer.allocate(BUFFER_BYTES).putInt(0);

    private final List<Stretch> appended = new ArrayList<>();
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
        out = new BufferedOutputStream(Files.newOutputStream(file), BUFFER_BYTES);
    }

    /** Adds a value that the file stores as text. */
    public void text(int column, String value) {
        add(column, value.replace("\"", "\"\""), true);
    }

    /** Adds a number, date or the like, in a spelling that needs no quotes. */
    public void value(int column, String value) {
        unquoted.set(column);
        add(column, value, false);
    }

    /** Adds an amount of money. Its currency is written only if its column turns out to have several. */
    public void amount(int column, String number, String currency) {
        currencies.computeIfAbsent(column, first -> new HashSet<>()).add(currency);
        value(column, number + BEFORE_CURRENCY + currency.replaceAll("[\",\\p{Cntrl}]", ""));
    }

    private static byte[] withCurrency(byte[] field, Set<String> all) {
        String[] parts = new String(field, StandardCharsets.UTF_8).split(String.valueOf(BEFORE_CURRENCY), 2);
        String amount = parts.length == 1 || all.size() == 1
                ? parts[0]
                : parts[1].matches(".*\\p{Sc}") ? parts[1] + parts[0] : parts[0] + " " + parts[1];
        return amount.getBytes(StandardCharsets.UTF_8);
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

    private void add(int column, String field, boolean quoted) {
        byte[] bytes = field.getBytes(StandardCharsets.UTF_8);
        int length = bytes.length + (quoted ? 2 : 0);
        filled.set(column);
        bytesWritten += length;
        refuseIfAbsurd(bytesWritten);
        row = withRoom(row, 2 * Integer.BYTES + length).putInt(column).putInt(length);
        if (quoted) {
            row.put((byte) '"').put(bytes).put((byte) '"');
        } else {
            row.put(bytes);
        }
    }

    private static ByteBuffer withRoom(ByteBuffer buffer, int more) {
        return buffer.remaining() >= more
                ? buffer
                : ByteBuffer.allocate(Math.addExact(buffer.capacity(), Math.max(more, buffer.capacity() / 2)))
                        .put(buffer.flip());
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
        out.write(row.putInt(0, row.position() - Integer.BYTES).array(), 0, row.position());
        row.position(Integer.BYTES);
        if (++rows == mostRows) {
            throw new Full();
        }
    }

    /** Whether it was given all the rows that there are. */
    public boolean isWhole() {
        return rows < mostRows;
    }

    /** Rows in another spool's file, and what each of its columns is here. */
    private record Stretch(Path file, long rows, IntUnaryOperator columns) {}

    /** Ends with the rows of a spool that holds no amounts, which must stay open until this one is finished. */
    public void append(Spool later, int[] columns) throws IOException {
        later.out.close();
        appended.add(new Stretch(later.file, later.rows, column -> columns[column]));
        later.filled.stream().forEach(column -> filled.set(columns[column]));
        later.unquoted.stream().forEach(column -> unquoted.set(columns[column]));
        row = later.row.capacity() > row.capacity() ? later.row : row;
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
        out.close();
        refuseIfAbsurd(rows * columns.size());
        int[] positions = new int[Math.max(filled.length(), Collections.max(columns) + 1)];
        IntStream.range(0, columns.size()).forEach(position -> positions[columns.get(position)] = position);
        try (OutputStream text = new BufferedOutputStream(Files.newOutputStream(csv), BUFFER_BYTES)) {
            if (!names.isEmpty()) {
                text.write(names.stream()
                        .map(name -> '"' + name.replace("\"", "\"\"") + '"')
                        .collect(Collectors.joining(",", "", "\n"))
                        .getBytes(StandardCharsets.UTF_8));
            }
            List<Stretch> all = new ArrayList<>(appended);
            all.add(
                    0,
                    new Stretch(
                            file,
                            rows - appended.stream().mapToLong(Stretch::rows).sum(),
                            column -> column));
            for (int index = 0; index < all.size(); index++) {
                write(
                        all.get(index),
                        positions,
                        new int[columns.size()],
                        text,
                        job.stage(job.progress().stage(), (double) index / all.size(), (index + 1.0) / all.size()));
            }
        }
        return IntStream.range(0, columns.size())
                .filter(position -> !unquoted.get(columns.get(position)))
                .boxed()
                .toList();
    }

    private void write(Stretch stretch, int[] positions, int[] places, OutputStream text, Job job) throws IOException {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(stretch.file()), BUFFER_BYTES)) {
            ByteBuffer line = ByteBuffer.allocate(BUFFER_BYTES);
            for (long done = 0; done < stretch.rows(); done++) {
                if (done % 4096 == 0) {
                    job.stopIfCancelled();
                    job.report((double) done / stretch.rows());
                }
                in.readNBytes(row.array(), 0, Integer.BYTES);
                int length = row.getInt(0);
                in.readNBytes(row.array(), 0, length);
                Arrays.fill(places, -1);
                for (int at = 0; at < length; at += 2 * Integer.BYTES + row.getInt(at + Integer.BYTES)) {
                    places[positions[stretch.columns().applyAsInt(row.getInt(at))]] = at;
                }
                line = asLine(places, line.clear());
                text.write(line.array(), 0, line.position());
            }
        }
    }

    /** {@code places} has where each field of the line is in the row in hand, or -1. */
    private ByteBuffer asLine(int[] places, ByteBuffer empty) {
        ByteBuffer line = empty;
        for (int place : places) {
            if (place >= 0) {
                int start = place + 2 * Integer.BYTES;
                int length = row.getInt(place + Integer.BYTES);
                Set<String> all = currencies.isEmpty() ? null : currencies.get(row.getInt(place));
                if (all == null || length == 0 || row.get(start) == '"') {
                    line = withRoom(line, length).put(row.array(), start, length);
                } else {
                    byte[] amount = withCurrency(Arrays.copyOfRange(row.array(), start, start + length), all);
                    line = withRoom(line, amount.length).put(amount);
                }
            }
            line = withRoom(line, 1).put((byte) ',');
        }
        return line.put(line.position() - 1, (byte) '\n');
    }

    @Override
    public void close() throws IOException {
        out.close();
        Files.deleteIfExists(file);
    }
}

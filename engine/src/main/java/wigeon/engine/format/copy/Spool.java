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
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.words.Words;

/** Holds rows on disk until the last has shown which columns there are, then writes them as CSV. */
public final class Spool implements Closeable {
    private static final int BUFFER_BYTES = 1 << 16;
    private static final int END_OF_ROW = -1;
    private static final char BEFORE_CURRENCY = '\0';
    private static final long ALWAYS_ALLOWED_BYTES = 1_000_000_000;
    private static final int MOST_GROWTH = 2000;

    private final FoundFile source;
    private final Path csv;
    private final Path file;
    private final OutputStream out;
    private final ByteBuffer heading = ByteBuffer.allocate(2 * Integer.BYTES);
    private final BitSet filled = new BitSet();
    private final BitSet unquoted = new BitSet();
    private final Map<Integer, Set<String>> currencies = new HashMap<>();
    private long rows;

    private long bytesWritten;

    public Spool(FoundFile source, Path csv) throws IOException {
        this.source = source;
        this.csv = csv;
        file = csv.resolveSibling("spool");
        out = new BufferedOutputStream(Files.newOutputStream(file), BUFFER_BYTES);
    }

    /** Adds a value that the file stores as text. */
    public void text(int column, String value) throws IOException {
        add(column, '"' + value.replace("\"", "\"\"") + '"');
    }

    /** Adds a number, date or the like, in a spelling that needs no quotes. */
    public void value(int column, String value) throws IOException {
        unquoted.set(column);
        add(column, value);
    }

    /** Adds an amount of money. Its currency is written only if its column turns out to have several. */
    public void amount(int column, String number, String currency) throws IOException {
        currencies.computeIfAbsent(column, first -> new HashSet<>()).add(currency);
        value(column, number + BEFORE_CURRENCY + currency.replaceAll("[\",\\p{Cntrl}]", ""));
    }

    private byte[] finished(int column, byte[] field) {
        Set<String> all = currencies.get(column);
        if (all == null || field.length == 0 || field[0] == '"') {
            return field;
        }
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

    private void add(int column, String field) throws IOException {
        byte[] bytes = field.getBytes(StandardCharsets.UTF_8);
        filled.set(column);
        bytesWritten += bytes.length;
        refuseIfAbsurd(bytesWritten);
        out.write(heading.putInt(0, column).putInt(Integer.BYTES, bytes.length).array());
        out.write(bytes);
    }

    /** A few kilobytes can describe a grid that fills the disk: one long text in every cell, or cells far apart. */
    private void refuseIfAbsurd(long bytes) {
        if (bytes > ALWAYS_ALLOWED_BYTES && bytes / MOST_GROWTH > source.bytes()) {
            throw new Problem(source.label() + " would take over " + Words.number(MOST_GROWTH)
                    + " times its own size as a table. Remove stray cells or fields from it, then try again.");
        }
    }

    public void endRow() throws IOException {
        out.write(heading.putInt(0, END_OF_ROW).array());
        rows++;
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
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file), BUFFER_BYTES);
                OutputStream text = new BufferedOutputStream(Files.newOutputStream(csv), BUFFER_BYTES)) {
            if (!names.isEmpty()) {
                text.write(names.stream()
                        .map(name -> '"' + name.replace("\"", "\"\"") + '"')
                        .collect(Collectors.joining(",", "", "\n"))
                        .getBytes(StandardCharsets.UTF_8));
            }
            for (long row = 0; row < rows; row++) {
                job.stopIfCancelled();
                byte[][] fields = new byte[columns.size()][];
                while (in.readNBytes(heading.array(), 0, heading.capacity()) > 0 && heading.getInt(0) != END_OF_ROW) {
                    byte[] field = new byte[heading.getInt(Integer.BYTES)];
                    in.readNBytes(field, 0, field.length);
                    fields[positions[heading.getInt(0)]] = finished(heading.getInt(0), field);
                }
                write(fields, text);
                if (row % 4096 == 0) {
                    job.report((double) row / rows);
                }
            }
        }
        return IntStream.range(0, columns.size())
                .filter(position -> !unquoted.get(columns.get(position)))
                .boxed()
                .toList();
    }

    private static void write(byte[][] fields, OutputStream text) throws IOException {
        for (int position = 0; position < fields.length; position++) {
            if (fields[position] != null) {
                text.write(fields[position]);
            }
            text.write(position + 1 < fields.length ? ',' : '\n');
        }
    }

    @Override
    public void close() throws IOException {
        out.close();
        Files.deleteIfExists(file);
    }
}

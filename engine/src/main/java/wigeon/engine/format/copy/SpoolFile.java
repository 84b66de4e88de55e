package wigeon.engine.format.copy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;

/**
 * The rows that a {@link Spool} has written: for each its length, then each field's column, length and bytes.
 *
 * @param fieldBytes the length of all the fields together
 * @param columns what each of its columns is in the spool that it was appended to
 * @param currencies by column, those of its amounts
 */
record SpoolFile(
        Path file, long rows, long fieldBytes, IntUnaryOperator columns, Map<Integer, Set<String>> currencies) {
    static final int FIELD_HEAD_BYTES = 2 * Integer.BYTES;
    static final char BEFORE_CURRENCY = '\0';
    private static final int BUFFER_BYTES = 1 << 18;

    static ByteBuffer withRoom(ByteBuffer buffer, int more) {
        return buffer.remaining() >= more
                ? buffer
                : ByteBuffer.allocate(Math.addExact(buffer.capacity(), Math.max(more, buffer.capacity() / 2)))
                        .put(buffer.flip());
    }

    /** Writes the rows from an offset in a CSV file, and returns their number. {@code positions} has each column's place in a line. */
    long writeLines(Path csv, long offset, int[] positions, int width, Job job) {
        try (FileChannel in = FileChannel.open(file);
                FileChannel out = FileChannel.open(csv, StandardOpenOption.WRITE)) {
            OutputStream text = Channels.newOutputStream(out.position(offset));
            ByteBuffer block = ByteBuffer.allocate(BUFFER_BYTES);
            ByteBuffer lines = ByteBuffer.allocate(2 * BUFFER_BYTES);
            int[] places = new int[width];
            while (in.read(block) >= 0) {
                job.stopIfCancelled();
                job.report((double) in.position() / (double) in.size());
                block.flip();
                while (block.remaining() >= Integer.BYTES
                        && block.getInt(block.position()) <= block.remaining() - Integer.BYTES) {
                    lines = addLine(block, positions, places, lines);
                    if (lines.position() >= BUFFER_BYTES) {
                        text.write(lines.array(), 0, lines.position());
                        lines.clear();
                    }
                }
                block = withRoom(block.compact(), 1);
            }
            text.write(lines.array(), 0, lines.position());
            return rows;
        } catch (IOException failure) {
            throw Problem.ofFile("write a working copy at", csv, failure);
        }
    }

    /** Takes the block's next row. {@code places} is room for where each field of the line is in the block. */
    private ByteBuffer addLine(ByteBuffer block, int[] positions, int[] places, ByteBuffer before) {
        int length = block.getInt();
        int end = block.position() + length;
        Arrays.fill(places, -1);
        for (int at = block.position(); at < end; at += FIELD_HEAD_BYTES + block.getInt(at + Integer.BYTES)) {
            places[positions[columns.applyAsInt(block.getInt(at))]] = at;
        }
        block.position(end);
        // An amount with its currency is at most as long as it is here.
        ByteBuffer lines = withRoom(before, length + places.length);
        for (int place : places) {
            if (place >= 0) {
                int start = place + FIELD_HEAD_BYTES;
                int count = block.getInt(place + Integer.BYTES);
                Set<String> all = currencies.isEmpty() ? null : currencies.get(block.getInt(place));
                if (all == null || count == 0 || block.get(start) == '"') {
                    lines.put(block.array(), block.arrayOffset() + start, count);
                } else {
                    lines.put(withCurrency(
                            new String(block.array(), block.arrayOffset() + start, count, StandardCharsets.UTF_8),
                            all));
                }
            }
            lines.put((byte) ',');
        }
        return lines.put(lines.position() - 1, (byte) '\n');
    }

    private static byte[] withCurrency(String field, Set<String> all) {
        String[] parts = field.split(String.valueOf(BEFORE_CURRENCY), 2);
        String amount = parts.length == 1 || all.size() == 1
                ? parts[0]
                : parts[1].matches(".*\\p{Sc}") ? parts[1] + parts[0] : parts[0] + " " + parts[1];
        return amount.getBytes(StandardCharsets.UTF_8);
    }
}

package wigeon.engine.format.arrow;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Decodes an LZ4 frame into one array, so that a block can refer to those before it, as pyarrow's do. */
final class Lz4Frame {
    private static final int MAGIC = 0x184D2204;
    private static final int BLOCK_CHECKSUMS = 0x10;
    private static final int CONTENT_SIZE = 0x08;
    private static final int DICTIONARY_ID = 0x01;
    private static final int MOST_GROWTH = 256;
    private static final int SHORTEST_MATCH = 4;

    private final byte[] in;
    private final byte[] out;
    private int read;
    private int written;

    private Lz4Frame(byte[] in, int size) {
        this.in = in;
        out = new byte[size];
    }

    /** Throws an unchecked exception if the frame is damaged. */
    static byte[] decode(byte[] frame, int size) {
        ByteBuffer words = ByteBuffer.wrap(frame).order(ByteOrder.LITTLE_ENDIAN);
        require(words.getInt(0) == MAGIC && size / MOST_GROWTH <= frame.length);
        int flags = frame[4];
        Lz4Frame decoder = new Lz4Frame(frame, size);
        int position =
                7 + ((flags & CONTENT_SIZE) == 0 ? 0 : Long.BYTES) + ((flags & DICTIONARY_ID) == 0 ? 0 : Integer.BYTES);
        for (int header = words.getInt(position); header != 0; header = words.getInt(position)) {
            int length = header & Integer.MAX_VALUE;
            decoder.read = position + Integer.BYTES;
            int end = Math.addExact(decoder.read, length);
            if (header < 0) {
                decoder.literals(length);
            } else {
                decoder.block(end);
            }
            require(decoder.read == end);
            position = end + ((flags & BLOCK_CHECKSUMS) == 0 ? 0 : Integer.BYTES);
        }
        require(decoder.written == size);
        return decoder.out;
    }

    private void block(int end) {
        while (read < end) {
            int token = in[read++] & 0xFF;
            literals(length(token >>> 4));
            if (read < end) {
                int distance = (in[read] & 0xFF) | (in[read + 1] & 0xFF) << 8;
                read += 2;
                match(distance, length(token & 0x0F) + SHORTEST_MATCH);
            }
        }
    }

    /** A length of 15 goes on in further bytes, until one is less than 255. */
    private int length(int start) {
        int length = start;
        for (int more = start == 0x0F ? 0xFF : 0; more == 0xFF; length += more) {
            more = in[read++] & 0xFF;
        }
        return length;
    }

    private void literals(int length) {
        if (length > 0) {
            System.arraycopy(in, read, out, written, length);
        }
        require(length >= 0);
        read += length;
        written += length;
    }

    /** A match may overlap its own output, which repeats a pattern: each copy then doubles what there is to copy. */
    private void match(int distance, int length) {
        require(distance > 0);
        int from = written - distance;
        int end = written + length;
        while (written < end) {
            int count = Math.min(written - from, end - written);
            System.arraycopy(out, from, out, written, count);
            written += count;
        }
    }

    private static void require(boolean sound) {
        if (!sound) {
            throw new IllegalArgumentException("Damaged LZ4 data");
        }
    }
}

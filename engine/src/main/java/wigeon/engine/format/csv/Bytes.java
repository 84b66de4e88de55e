package wigeon.engine.format.csv;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Searches text eight bytes at a time. Arrays need eight spare bytes after the last one searched. */
final class Bytes {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long ONES = 0x0101010101010101L;
    private static final long HIGH_BITS = 0x8080808080808080L;

    private Bytes() {}

    static long repeated(int character) {
        return ONES * (character & 0xFF);
    }

    /** The next line end or byte that {@code wanted} repeats. There must be one. */
    static int find(byte[] bytes, int from, long wanted) {
        int at = from;
        while (true) {
            long word = (long) WORDS.get(bytes, at);
            long hits = below(word ^ wanted, 1) | below(word, '\r' + 1);
            if (hits == 0) {
                at += Long.BYTES;
                continue;
            }
            at += Long.numberOfTrailingZeros(hits) >>> 3;
            byte found = bytes[at];
            if (found == (byte) wanted || found == '\n' || found == '\r') {
                return at;
            }
            at++;
        }
    }

    /** Marks at least the first byte that is below the bound, and none before it. */
    private static long below(long word, int bound) {
        return (word - ONES * bound) & ~word & HIGH_BITS;
    }

    /** Where the first sequence that is not UTF-8 starts, or {@code end}. */
    static int endOfUtf8(byte[] bytes, int start, int end) {
        int at = start;
        while (at < end) {
            at = endOfAscii(bytes, at, end);
            long high = (long) WORDS.get(bytes, at) & HIGH_BITS;
            if (high == 0) {
                at += Long.BYTES;
                continue;
            }
            at += Long.numberOfTrailingZeros(high) >>> 3;
            int length = at < end ? sequenceLength(bytes, at) : 1;
            if (length == 0) {
                return at;
            }
            at += length;
        }
        return end;
    }

    /** To within 32 bytes. */
    private static int endOfAscii(byte[] bytes, int start, int end) {
        int at = start;
        while (at < end - 4 * Long.BYTES
                && (((long) WORDS.get(bytes, at)
                                        | (long) WORDS.get(bytes, at + 8)
                                        | (long) WORDS.get(bytes, at + 16)
                                        | (long) WORDS.get(bytes, at + 24))
                                & HIGH_BITS)
                        == 0) {
            at += 4 * Long.BYTES;
        }
        return at;
    }

    private static int sequenceLength(byte[] bytes, int at) {
        int lead = bytes[at] & 0xFF;
        int second = bytes[at + 1] & 0xFF;
        int lowest = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
        int highest = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
        if (lead < 0xC2 || lead > 0xF4 || second < lowest || second > highest) {
            return 0;
        }
        int length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
        for (int next = 2; next < length; next++) {
            if ((bytes[at + next] & 0xC0) != 0x80) {
                return 0;
            }
        }
        return length;
    }
}

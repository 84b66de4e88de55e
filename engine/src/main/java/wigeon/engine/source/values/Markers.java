package wigeon.engine.source.values;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;

/** What people write in place of a missing number. A set of them is kept as the bits of a long. */
final class Markers {
    private static final int LONGEST = Long.BYTES;
    private static final List<String> ALL = List.of(
            ("NA N/A n/a na n.a. N.A. <NA> NULL null Null \\N None NaN nan NAN -nan NaT . .. ... … - -- --- – — * ** *** **** ***** ? :"
                            + " #N/A #NA #DIV/0! #VALUE! #REF! #NUM! #NAME? #NULL! #NV #N/D #N/B #WERT! n.d. (NA) (X) (D) (S) [x] [c] [z]")
                    .split(" "));
    private static final int SLOT_BITS = 10;
    private static final long[] KEYS = new long[1 << SLOT_BITS];
    private static final long[] BITS = new long[KEYS.length];
    private static final boolean[] FIRST_BYTES = new boolean[1 << Byte.SIZE];

    static {
        for (int index = 0; index < ALL.size(); index++) {
            byte[] bytes = ALL.get(index).getBytes(StandardCharsets.UTF_8);
            long key = key(bytes, 0, bytes.length);
            int slot = slot(key);
            FIRST_BYTES[bytes[0] & 0xFF] = true;
            KEYS[slot] = key;
            BITS[slot] = 1L << index;
        }
    }

    private Markers() {}

    /** The marker's bit, or 0 for any other value. */
    static long bitOf(byte[] bytes, int start, int end) {
        return end - start >= LONGEST || !FIRST_BYTES[bytes[start] & 0xFF] ? 0 : BITS[slot(key(bytes, start, end))];
    }

    static List<String> among(long bits) {
        return IntStream.range(0, ALL.size())
                .filter(index -> (bits >>> index & 1) != 0)
                .mapToObj(ALL::get)
                .toList();
    }

    private static long key(byte[] bytes, int start, int end) {
        long key = 1;
        for (int at = start; at < end; at++) {
            key = key << 8 | (bytes[at] & 0xFF);
        }
        return key;
    }

    private static int slot(long key) {
        int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - SLOT_BITS));
        while (KEYS[slot] != 0 && KEYS[slot] != key) {
            slot = (slot + 1) % KEYS.length;
        }
        return slot;
    }
}

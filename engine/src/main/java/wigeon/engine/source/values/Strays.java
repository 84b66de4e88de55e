package wigeon.engine.source.values;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The few different words among a column's values. Looking one up is quick, as it may fill every row. */
final class Strays {
    private static final int MOST = 8;
    private static final int LONGEST = 200;
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private Seen[] seen = {};

    /** Counts the value if it has been seen before. */
    boolean repeat(byte[] bytes, int start, int end) {
        Seen known = find(bytes, start, end);
        if (known != null) {
            known.count++;
        }
        return known != null;
    }

    /** False if there are now too many to keep. */
    boolean add(byte[] text, long count, String file, long line) {
        Seen known = find(text, 0, text.length);
        if (known == null) {
            if (seen.length == MOST || text.length > LONGEST) {
                return false;
            }
            known = new Seen();
            known.text = text;
            known.head = head(text, 0, text.length);
            known.file = file;
            known.line = line;
            seen = Arrays.copyOf(seen, seen.length + 1);
            seen[seen.length - 1] = known;
        }
        known.count += count;
        return true;
    }

    boolean merge(Strays later, String file, long linesBefore) {
        return Stream.of(later.seen).allMatch(stray -> add(stray.text, stray.count, file, stray.line + linesBefore));
    }

    void forgetLines() {
        Stream.of(seen).forEach(stray -> stray.line = 0);
    }

    void clear() {
        seen = new Seen[0];
    }

    List<Stray> list() {
        return Stream.of(seen)
                .map(stray ->
                        new Stray(new String(stray.text, StandardCharsets.UTF_8), stray.count, stray.file, stray.line))
                .toList();
    }

    private @Nullable Seen find(byte[] bytes, int start, int end) {
        long head = head(bytes, start, end);
        for (Seen known : seen) {
            if (known.head == head
                    && known.text.length == end - start
                    && (end - start <= Long.BYTES || Arrays.equals(known.text, 0, end - start, bytes, start, end))) {
                return known;
            }
        }
        return null;
    }

    /** Up to eight bytes, padded with zeros. */
    private static long head(byte[] bytes, int start, int end) {
        long word = start + Long.BYTES <= bytes.length
                ? (long) WORDS.get(bytes, start)
                : (long) WORDS.get(Arrays.copyOfRange(bytes, start, start + Long.BYTES), 0);
        return word & (-1L >>> (Byte.SIZE * (Long.BYTES - Math.min(Long.BYTES, end - start))));
    }

    private static final class Seen {
        private byte[] text = {};
        private long head;
        private long count;
        private String file = "";
        private long line;
    }
}

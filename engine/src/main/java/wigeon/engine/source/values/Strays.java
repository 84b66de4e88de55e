package wigeon.engine.source.values;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The few different words among a column's values. Looking one up is quick, as it may fill every row. */
final class Strays {
    private static final int MOST = 8;
    private static final int LONGEST = 200;

    private final List<Seen> seen = new ArrayList<>();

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
            if (seen.size() == MOST || text.length > LONGEST) {
                return false;
            }
            known = new Seen();
            known.text = text;
            known.file = file;
            known.line = line;
            seen.add(known);
        }
        known.count += count;
        return true;
    }

    boolean merge(Strays later, String file, long linesBefore) {
        return later.seen.stream().allMatch(stray -> add(stray.text, stray.count, file, stray.line + linesBefore));
    }

    void clear() {
        seen.clear();
    }

    List<Stray> list() {
        return seen.stream()
                .map(stray ->
                        new Stray(new String(stray.text, StandardCharsets.UTF_8), stray.count, stray.file, stray.line))
                .toList();
    }

    private @Nullable Seen find(byte[] bytes, int start, int end) {
        for (int index = 0; index < seen.size(); index++) {
            Seen known = seen.get(index);
            if (known.text.length == end - start && Arrays.equals(known.text, 0, end - start, bytes, start, end)) {
                return known;
            }
        }
        return null;
    }

    private static final class Seen {
        private byte[] text = {};
        private long count;
        private String file = "";
        private long line;
    }
}

package wigeon.engine.format.csv;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Splits lines at the places where all of a table's lines have spaces. */
final class AlignedColumns {
    private static final int MOST_LINES = 200;
    private static final Pattern SPACED = Pattern.compile("\\S  +\\S");

    private AlignedColumns() {}

    /** The start and end of each run of spaces between two columns, in characters. */
    static List<Integer> gutters(String text) {
        List<int[]> lines = text.lines()
                .dropWhile(line -> line.startsWith("#") || !SPACED.matcher(line).find())
                .limit(MOST_LINES)
                .filter(line -> SPACED.matcher(line).find())
                .map(line -> line.stripTrailing().codePoints().toArray())
                .toList();
        // A title or a note may have double spaces too.
        return Stream.of(lines, lines.stream().skip(1).toList(), lines.subList(0, Math.max(0, lines.size() - 1)))
                .filter(some -> some.size() > (some == lines ? 1 : 2))
                .map(AlignedColumns::gutters)
                .reduce(List.of(), (best, other) -> other.size() > 2 * best.size() ? other : best);
    }

    private static List<Integer> gutters(List<int[]> lines) {
        BitSet ink = new BitSet();
        lines.forEach(line ->
                IntStream.range(0, line.length).filter(at -> line[at] != ' ').forEach(ink::set));
        List<Integer> gutters = new ArrayList<>();
        for (int start = ink.nextClearBit(ink.nextSetBit(0));
                start < ink.length();
                start = ink.nextClearBit(ink.nextSetBit(start))) {
            int from = start;
            int end = ink.nextSetBit(start);
            // One space may be part of every value, as between a date and its time.
            boolean named = hasInk(lines.get(0), ink.previousClearBit(start - 1) + 1, start)
                    && hasInk(lines.get(0), end, ink.nextClearBit(end));
            if (end > from + 1
                    || (named
                            && lines.stream()
                                            .filter(line -> isSpace(line, from - 1)
                                                    || isSpace(line, end)
                                                    || (Character.isDigit(line[from - 1])
                                                            && Character.isLetter(line[end])))
                                            .count()
                                    > (lines.size() - 1) / 2)) {
                gutters.addAll(List.of(from, end));
            }
        }
        return gutters;
    }

    private static boolean hasInk(int[] line, int from, int to) {
        return IntStream.range(from, to).anyMatch(at -> !isSpace(line, at));
    }

    private static boolean isSpace(int[] line, int at) {
        return at >= line.length || line[at] == ' ';
    }

    /** A line that runs through a gutter, as a title does, is one field. */
    static void split(byte[] bytes, int start, int end, List<Integer> gutters, Fields row) {
        int from = start;
        int place = 0;
        for (int at = start; at < end && 2 * row.count < gutters.size(); at++) {
            int gutterEnd = gutters.get(2 * row.count + 1);
            if (place >= gutterEnd) {
                row.count = 0;
                from = start;
                break;
            }
            if (place >= gutters.get(2 * row.count)
                    && bytes[at] == ' '
                    && (bytes[at + 1] == ' ' || place + 1 == gutterEnd)) {
                add(bytes, from, at, row);
                from = at;
            }
            place += (bytes[at + 1] & 0xC0) == 0x80 ? 0 : 1;
        }
        add(bytes, from, end, row);
        while (row.count > 1 && 2 * row.count <= gutters.size()) {
            row.add(end, end, false);
        }
        row.extraSpaces = true;
    }

    private static void add(byte[] bytes, int start, int end, Fields row) {
        int from = start;
        int to = end;
        while (from < to && bytes[from] == ' ') {
            from++;
        }
        while (from < to && bytes[to - 1] == ' ') {
            to--;
        }
        row.add(from, to, false);
    }
}

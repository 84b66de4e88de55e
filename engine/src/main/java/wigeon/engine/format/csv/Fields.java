package wigeon.engine.format.csv;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.source.Contents;
import wigeon.engine.source.layout.CellClass;
import wigeon.engine.source.layout.TextRow;
import wigeon.engine.source.options.Quoting;

/** One row of a text file, as places in a buffer. The reader reuses it: {@link #copy} what must be kept. */
final class Fields implements TextRow {
    /** What makes a row unreadable. */
    enum Damage {
        NONE,
        UNCLOSED_QUOTE,
        WRONG_ENCODING,
        TOO_MANY_FIELDS,
        TOO_LONG
    }

    static final int LINE_FEED = 1;
    static final int CARRIAGE_RETURN = 2;
    static final int BOTH = 4;

    private static final int LONGEST_SHOWN = 300;

    final Quoting quoting;
    byte[] bytes = {};
    int rowStart;
    int rowEnd;
    int count;
    int[] starts = new int[16];
    int[] ends = new int[16];
    boolean[] quoted = new boolean[16];
    long line;
    /** One of the three kinds, or 0 at the end of the file. */
    int lineEnd;

    boolean spansLines;
    /** Whether spaces beside quotes, or in a row of separating spaces, were passed over. */
    boolean extraSpaces;
    /** Whether a quote at the start of a value does not enclose it, so that the value is taken as it stands. */
    boolean strayQuotes;

    Damage damage = Damage.NONE;

    /** Only a copy, which never changes, remembers what its cells hold. */
    private @Nullable CellClass @Nullable [] kinds;

    Fields(Quoting quoting) {
        this.quoting = quoting;
    }

    void add(int start, int end, boolean inQuotes) {
        if (count == starts.length) {
            if (count > Contents.MOST_COLUMNS) {
                damage = Damage.TOO_MANY_FIELDS;
                return;
            }
            starts = Arrays.copyOf(starts, 2 * count);
            ends = Arrays.copyOf(ends, 2 * count);
            quoted = Arrays.copyOf(quoted, 2 * count);
        }
        starts[count] = start;
        ends[count] = end;
        quoted[count++] = inQuotes;
    }

    boolean isBlank(int field) {
        for (int at = starts[field]; at < ends[field]; at++) {
            if (bytes[at] != ' ') {
                return false;
            }
        }
        return true;
    }

    /** Whether every field from this one on is blank. */
    boolean isBlankFrom(int first) {
        for (int field = first; field < count; field++) {
            if (!isBlank(field)) {
                return false;
            }
        }
        return damage == Damage.NONE;
    }

    @Override
    public int size() {
        return count;
    }

    @Override
    public String cell(int field) {
        return field < count ? value(field).strip() : "";
    }

    @Override
    public CellClass kind(int field) {
        if (field < count && isDigits(field)) {
            return CellClass.NUMBER;
        }
        CellClass known = kinds != null && field < count ? kinds[field] : null;
        CellClass kind = known != null ? known : TextRow.super.kind(field);
        if (kinds != null && field < count) {
            kinds[field] = kind;
        }
        return kind;
    }

    private boolean isDigits(int field) {
        int at = starts[field];
        while (at < ends[field] && bytes[at] >= '0' && bytes[at] <= '9') {
            at++;
        }
        return at == ends[field] && at > starts[field];
    }

    @Override
    public boolean isQuoted(int field) {
        return field < count && quoted[field];
    }

    @Override
    public boolean isMisquoted() {
        return strayQuotes || damage == Damage.UNCLOSED_QUOTE;
    }

    @Override
    public int extent() {
        int extent = count;
        while (extent > 0 && isBlank(extent - 1)) {
            extent--;
        }
        return extent;
    }

    boolean isEmptyLine() {
        return rowStart == rowEnd;
    }

    @Override
    public int filled() {
        int filled = 0;
        for (int field = 0; field < count; field++) {
            filled += isBlank(field) ? 0 : 1;
        }
        return damage == Damage.NONE ? filled : Math.max(1, filled);
    }

    /** The first value that is not blank, without spaces around it; empty if there is none. */
    @Override
    public String firstFilled() {
        return IntStream.range(0, count)
                .filter(field -> !isBlank(field))
                .mapToObj(this::value)
                .findFirst()
                .orElse("")
                .strip();
    }

    String value(int field) {
        String value = new String(bytes, starts[field], ends[field] - starts[field], StandardCharsets.UTF_8);
        if (!quoted[field]) {
            return value;
        }
        String quote = Character.toString(quoting.quote());
        return quoting == Quoting.BACKSLASH
                ? value.replaceAll("\\\\([\"\\\\])", "$1")
                : value.replace(quote + quote, quote);
    }

    /** Counts those inside quotes too, on each of the row's lines but the first. */
    int mostSeparatorsOnLaterLine(byte separator) {
        int most = 0;
        int onLine = Integer.MIN_VALUE;
        for (int at = rowStart; at < rowEnd; at++) {
            onLine = bytes[at] == '\n' || bytes[at] == '\r' ? 0 : bytes[at] == separator ? onLine + 1 : onLine;
            most = Math.max(most, onLine);
        }
        return most;
    }

    @Override
    public String text() {
        return new String(bytes, rowStart, Math.min(rowEnd - rowStart, LONGEST_SHOWN), StandardCharsets.UTF_8);
    }

    String wholeText() {
        return new String(bytes, rowStart, rowEnd - rowStart, StandardCharsets.UTF_8);
    }

    boolean isWrittenAs(byte[] line) {
        return rowEnd - rowStart == line.length && Arrays.equals(bytes, rowStart, rowEnd, line, 0, line.length);
    }

    Fields copy() {
        Fields copy = new Fields(quoting);
        copy.bytes = Arrays.copyOfRange(bytes, rowStart, rowEnd);
        copy.rowEnd = rowEnd - rowStart;
        for (int field = 0; field < count; field++) {
            copy.add(starts[field] - rowStart, ends[field] - rowStart, quoted[field]);
        }
        copy.kinds = new CellClass[count];
        copy.line = line;
        copy.lineEnd = lineEnd;
        copy.spansLines = spansLines;
        copy.extraSpaces = extraSpaces;
        copy.strayQuotes = strayQuotes;
        copy.damage = damage;
        return copy;
    }
}

package wigeon.engine.format.csv;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wigeon.engine.source.options.Quoting;
import wigeon.engine.source.options.ReadOptions;

/** Splits UTF-8 text into rows and fields without copying them. Any of the three line ends may end a row. */
final class RowReader {
    static final int MOST_ROW_BYTES = 32_000_000;

    private static final int SPARE = 2 * Long.BYTES;
    /** How much of what follows a row is always at hand. */
    private static final int AHEAD_BYTES = 16 * 1024;

    private static final int NEEDS_MORE = -1;
    private static final int UNCLOSED = -2;

    private final InputStream text;
    private final byte separator;
    private final long separators;
    private final int quote;
    private final boolean backslashes;
    private final List<Integer> gutters;
    private final boolean aligned;
    private final Fields row;
    private byte[] buffer;
    private long bufferOffset;
    private int position;
    private int limit;
    private int validUpTo;
    private boolean ended;
    private long lines;
    private long unquotedUpTo;
    private int breaksInRow;

    RowReader(InputStream text, Dialect dialect, int bufferBytes) {
        this.text = text;
        separator = dialect.separatorByte();
        separators = Bytes.repeated(separator);
        quote = dialect.quoting() == Quoting.NONE
                ? Integer.MIN_VALUE
                : dialect.quoting().quote();
        backslashes = dialect.quoting() == Quoting.BACKSLASH;
        gutters = dialect.gutters();
        aligned = dialect.separator().equals(ReadOptions.ALIGNED);
        row = new Fields(dialect.quoting());
        buffer = new byte[bufferBytes + SPARE];
    }

    /** The bytes read so far, up to the end of the latest row. */
    long offset() {
        return bufferOffset + position;
    }

    long lines() {
        return lines;
    }

    /** Null at the end. Lines are counted from 1 at the start of the stream. */
    @Nullable
    Fields next() throws IOException {
        while (position < limit || !ended) {
            if (position < limit
                    && (ended || limit - position >= Math.min(AHEAD_BYTES, buffer.length / 4))
                    && parse()) {
                return row;
            }
            fill();
        }
        return null;
    }

    /** The latest row and some of what follows it. */
    byte[] bytesFromRow() {
        return Arrays.copyOfRange(buffer, row.rowStart, Math.min(limit, row.rowEnd + AHEAD_BYTES));
    }

    /** Whether {@link #bytesFromRow} reach the end of the text. */
    boolean endsAhead() {
        return ended && limit <= row.rowEnd + AHEAD_BYTES;
    }

    /** Goes back to read the lines of the latest row with their quotes as ordinary text. */
    void rereadUnquoted() {
        unquotedUpTo = offset();
        position = row.rowStart;
        lines = row.line - 1;
    }

    private void fill() throws IOException {
        int kept = limit - position;
        int room = buffer.length - SPARE;
        byte[] target = kept > room / 2 ? new byte[Math.min(4 * room, MOST_ROW_BYTES + 4) + SPARE] : buffer;
        System.arraycopy(buffer, position, target, 0, kept);
        buffer = target;
        bufferOffset += position;
        position = 0;
        limit = kept + text.readNBytes(buffer, kept, buffer.length - SPARE - kept);
        ended = limit < buffer.length - SPARE;
        // Every search stops at this line end, and so needs no test of its own for the end of the buffer.
        buffer[limit] = '\n';
        validUpTo = Bytes.endOfUtf8(buffer, 0, limit);
    }

    /** False if the row may go on past the end of the buffer. */
    private boolean parse() {
        byte[] bytes = buffer;
        row.count = 0;
        row.damage = Fields.Damage.NONE;
        row.extraSpaces = false;
        row.strayQuotes = false;
        breaksInRow = 0;
        if (aligned) {
            int end = Bytes.find(bytes, position, Bytes.repeated('\n'));
            AlignedColumns.split(bytes, position, end, gutters, row);
            return finish(end);
        }
        boolean quotes = offset() >= unquotedUpTo;
        int at = separator == ' ' ? afterGap(position) : position;
        while (true) {
            int start = at;
            int opening = bytes[at] == ' ' ? afterSpaces(at) : at;
            if (bytes[opening] == quote && quotes) {
                at = quotedField(start, opening);
                if (at == NEEDS_MORE) {
                    return false;
                }
                if (at == UNCLOSED) {
                    row.damage = Fields.Damage.UNCLOSED_QUOTE;
                    return finish(Bytes.find(bytes, opening, Bytes.repeated('\n')));
                }
            } else {
                at = Bytes.find(bytes, start, separators);
                row.add(start, at, false);
                row.strayQuotes |= bytes[opening] == quote;
            }
            if (bytes[at] != separator) {
                return finish(at);
            }
            at = separator == ' ' ? afterGap(at + 1) : at + 1;
            if (separator == ' ' && (bytes[at] == '\n' || bytes[at] == '\r')) {
                row.extraSpaces = true;
                return finish(at);
            }
        }
    }

    /** Where spaces separate the fields, any number of them count as one. */
    private int afterGap(int from) {
        int at = from;
        while (buffer[at] == ' ') {
            at++;
        }
        row.extraSpaces |= at > from;
        return at;
    }

    /** Returns the place of the separator or line end after the field. */
    private int quotedField(int start, int opening) {
        byte[] bytes = buffer;
        int breaks = 0;
        int closing = opening;
        do {
            closing = Bytes.find(bytes, closing + 1, Bytes.repeated(quote));
            if (closing >= limit) {
                return mayReadMore() ? NEEDS_MORE : UNCLOSED;
            }
            if (bytes[closing] != quote) {
                breaks += bytes[closing] == '\n' || bytes[closing + 1] != '\n' ? 1 : 0;
            } else if (backslashes ? isEscaped(closing) : bytes[closing + 1] == quote) {
                closing += backslashes ? 0 : 1;
            } else {
                break;
            }
        } while (true);
        int after = afterSpaces(closing + 1);
        if (bytes[after] == separator || bytes[after] == '\n' || bytes[after] == '\r') {
            row.extraSpaces |= opening > start || after > closing + 1;
            row.add(opening + 1, closing, true);
            breaksInRow += breaks;
            return after;
        }
        // A value such as "Weird" Al stands for itself, unless the quote has swallowed other fields on its way.
        int end = Bytes.find(bytes, start, separators);
        row.strayQuotes = true;
        row.add(start, end, false);
        return end < closing ? UNCLOSED : end;
    }

    private boolean isEscaped(int at) {
        int before = at;
        while (buffer[before - 1] == '\\') {
            before--;
        }
        return (at - before) % 2 == 1;
    }

    private int afterSpaces(int from) {
        int at = from;
        while (buffer[at] == ' ' && separator != ' ') {
            at++;
        }
        return at;
    }

    private boolean mayReadMore() {
        return !ended && limit - position < MOST_ROW_BYTES + 2;
    }

    private boolean finish(int end) {
        if (end + 1 >= limit && mayReadMore()) {
            return false;
        }
        boolean both = buffer[end] == '\r' && end + 1 < limit && buffer[end + 1] == '\n';
        row.lineEnd =
                end == limit ? 0 : both ? Fields.BOTH : buffer[end] == '\n' ? Fields.LINE_FEED : Fields.CARRIAGE_RETURN;
        row.bytes = buffer;
        row.rowStart = position;
        row.rowEnd = end;
        row.line = lines + 1;
        row.spansLines = breaksInRow > 0;
        lines += breaksInRow + 1;
        position = Math.min(limit, end + (both ? 2 : 1));
        if (end - row.rowStart > MOST_ROW_BYTES) {
            row.damage = Fields.Damage.TOO_LONG;
        } else if (end > validUpTo) {
            row.damage = Fields.Damage.WRONG_ENCODING;
            validUpTo = Bytes.endOfUtf8(buffer, position, limit);
        }
        return true;
    }
}

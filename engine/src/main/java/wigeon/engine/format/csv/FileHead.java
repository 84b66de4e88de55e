package wigeon.engine.format.csv;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.source.layout.TextRow;
import wigeon.engine.source.options.Quoting;
import wigeon.engine.source.options.ReadOptions;

/** The start of a text file, or of a later table in it, as UTF-8, without a byte order mark. {@code whole} says that there is no more. */
final class FileHead {

    private static final int MOST_ROWS = ReadOptions.MOST_TITLE_ROWS + 100;
    private static final int ENOUGH_LINES = 4;
    private static final byte[] BYTE_ORDER_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};

    final String encoding;
    final boolean gzipped;
    private final byte[] bytes;
    private final int start;
    private final boolean whole;
    private final Place place;

    /** An offset in the file's UTF-8 text, and the number of lines above it. */
    record Place(long offset, long lines) {
        static final Place TOP = new Place(0, 0);
    }

    /** A row with the offset in the file's UTF-8 text at which it starts. */
    record Line(Fields fields, long offset) {}

    FileHead(String encoding, boolean gzipped, byte[] bytes, boolean whole, Place place) {
        this.place = place;
        this.encoding = encoding;
        this.gzipped = gzipped;
        this.bytes = bytes;
        this.whole = whole;
        int mark = BYTE_ORDER_MARK.length;
        start = bytes.length >= mark && Arrays.equals(bytes, 0, mark, BYTE_ORDER_MARK, 0, mark) ? mark : 0;
    }

    /** Reads about {@code size} bytes, or more where rows are long. */
    static FileHead of(FoundFile file, @Nullable String chosenEncoding, int size, Place place) {
        try (TextFile text = new TextFile(file.path())) {
            for (int wanted = size; ; wanted *= 4) {
                byte[] stored = (place.offset() == 0
                                ? text.bytes()
                                : text.text(Objects.requireNonNull(chosenEncoding), place.offset()))
                        .readNBytes(wanted);
                boolean whole = stored.length < wanted;
                if (whole || wanted > RowReader.MOST_ROW_BYTES || hasEnoughLines(stored)) {
                    String encoding = chosenEncoding != null
                            ? Charset.forName(chosenEncoding).name()
                            : Encodings.detect(stored, whole);
                    return new FileHead(
                            encoding,
                            text.gzipped(),
                            place.offset() > 0
                                    ? stored
                                    : TextFile.asUtf8(new ByteArrayInputStream(stored), encoding)
                                            .readAllBytes(),
                            whole,
                            place);
                }
            }
        } catch (IOException failure) {
            throw TextFile.explain(file, failure);
        }
    }

    private static boolean hasEnoughLines(byte[] bytes) {
        int lineEnds = 0;
        for (int at = 0; at < bytes.length && lineEnds < 2 * ENOUGH_LINES; at++) {
            lineEnds += bytes[at] == '\n' || bytes[at] == '\r' ? 1 : 0;
        }
        return lineEnds == 2 * ENOUGH_LINES;
    }

    /** Whether it is full of control characters, as pictures and programs are. */
    boolean isBinary() {
        int length = Math.min(bytes.length, 4096);
        long controls = IntStream.range(0, length)
                .filter(at -> bytes[at] >= 0 && bytes[at] < ' ' && "\t\n\r\f\1\37".indexOf(bytes[at]) < 0)
                .count();
        return controls > 2 && controls > length / 25;
    }

    String text() {
        return new String(bytes, start, bytes.length - start, StandardCharsets.UTF_8);
    }

    List<TextRow> rows(Dialect dialect) {
        List<Line> lines = lines(dialect);
        return lines.stream()
                .limit(lines.size() - 1L)
                .<TextRow>map(Line::fields)
                .toList();
    }

    /** The first rows, without one that the end of the head has cut short, and then an empty line to mark their end. */
    List<Line> lines(Dialect dialect) {
        int length = bytes.length - start;
        RowReader reader = new RowReader(new ByteArrayInputStream(bytes, start, length), dialect, length + 1);
        List<Line> lines = new ArrayList<>();
        try {
            long offset = 0;
            Fields end = new Fields(Quoting.NONE);
            end.line = place.lines() + 1;
            for (Fields row = reader.next(); row != null && lines.size() < MOST_ROWS; row = reader.next()) {
                if (!whole && reader.offset() == length && !lines.isEmpty()) {
                    break;
                }
                row.line += place.lines();
                lines.add(new Line(row.copy(), place.offset() + start + offset));
                offset = reader.offset();
                end.line = place.lines() + reader.lines() + 1;
            }
            lines.add(new Line(end, place.offset() + start + offset));
        } catch (IOException neverInMemory) {
            throw new UncheckedIOException(neverInMemory);
        }
        return lines;
    }
}

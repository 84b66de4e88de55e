package wigeon.engine.format.csv;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wigeon.engine.job.Job;
import wigeon.engine.source.Notice;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.source.options.Quoting;

/** Names a text file's encoding, and finds the lines that read differently in another. */
public final class Encodings {
    /** Browsers read these names as their Windows supersets, which is what files that seem to be them really are. */
    private static final Map<String, String> AS_IN_BROWSERS = Map.of(
            "ISO-8859-1",
            "windows-1252",
            "ISO-8859-9",
            "windows-1254",
            "Shift_JIS",
            "windows-31j",
            "EUC-KR",
            "x-windows-949");

    /** Half of the bytes of UTF-16 are zero, which UTF-8 would allow. */
    private static final Pattern WIDE = Pattern.compile("\0[^\0]\0[^\0]\0|^\0[^\0]?\0?\\s*$");

    /** The confidence that ICU gives to an encoding that the bytes merely do not rule out. */
    private static final int NO_EVIDENCE = 10;

    /** The commonest, which wins where ICU is as confident of another. */
    private static final List<String> WESTERN = List.of("ISO-8859-1", "windows-1252");

    private static final int MOST_SHOWN = 3;
    private static final int BYTES_BEFORE = 30;
    private static final int BYTES_SHOWN = 300;

    /** A fix that the user must complete by choosing an encoding for the file. Until then it leaves that to Wigeon. */
    public record Choice(Path file, String current) implements UnaryOperator<SourceSpec> {
        Notice.Fix fix() {
            return new Notice.Fix("Choose encoding…", this);
        }

        @Override
        public SourceSpec apply(SourceSpec spec) {
            return spec.withReading(options -> options.withEncoding(null));
        }
    }

    private Encodings() {}

    /** The bytes of the first different lines that are not UTF-8, each from a little before its first such byte. */
    public static List<byte[]> affectedLines(Path file, Job job) {
        Set<String> found = new LinkedHashSet<>();
        try (TextFile text = new TextFile(file)) {
            RowReader reader =
                    new RowReader(text.bytes(), new Dialect(TextFile.UTF_8, "", Quoting.NONE, List.of()), 1 << 18);
            for (Fields row = reader.next(); row != null && found.size() < MOST_SHOWN; row = reader.next()) {
                job.stopIfCancelled();
                if (row.damage == Fields.Damage.WRONG_ENCODING) {
                    int first = row.rowStart;
                    while (row.bytes[first] >= 0) {
                        first++;
                    }
                    int from = Math.max(row.rowStart, first - BYTES_BEFORE);
                    found.add(new String(
                            row.bytes, from, Math.min(row.rowEnd - from, BYTES_SHOWN), StandardCharsets.ISO_8859_1));
                }
            }
        } catch (IOException failure) {
            throw TextFile.explain(FoundFile.at(file), failure);
        }
        return found.stream()
                .map(line -> line.getBytes(StandardCharsets.ISO_8859_1))
                .toList();
    }

    /** ASCII if no row says more, and UTF-8 if most that do are so: the rest are then refused with their line. */
    static String detect(byte[] text, boolean whole) {
        if (IntStream.range(0, text.length).allMatch(at -> text[at] > 0)) {
            return TextFile.ASCII;
        }
        String bytes = new String(text, StandardCharsets.ISO_8859_1);
        if (bytes.indexOf(0) < 0 && isUtf8(bytes)) {
            return TextFile.UTF_8;
        }
        List<String> rows = List.of(bytes.split("(?<=[\\r\\n])"));
        List<String> beyondAscii = rows.stream()
                .limit(whole || rows.size() == 1 ? rows.size() : rows.size() - 1L)
                .filter(row -> row.chars().anyMatch(each -> each > 0x7F)
                        || WIDE.matcher(row).find())
                .toList();
        List<String> notUtf8 = beyondAscii.stream()
                .filter(row -> WIDE.matcher(row).find() || !isUtf8(row))
                .toList();
        if (2 * notUtf8.size() <= beyondAscii.size()) {
            return beyondAscii.isEmpty() ? TextFile.ASCII : TextFile.UTF_8;
        }
        // A row that is repeated says no more than it does once.
        byte[] given = String.join("", new LinkedHashSet<>(notUtf8)).getBytes(StandardCharsets.ISO_8859_1);
        return Stream.of(new CharsetDetector().setText(given).detectAll())
                .filter(match -> match.getConfidence() > NO_EVIDENCE && Charset.isSupported(match.getName()))
                .max(Comparator.comparingInt(CharsetMatch::getConfidence)
                        .thenComparing(match -> WESTERN.contains(match.getName())))
                .map(match -> AS_IN_BROWSERS.getOrDefault(match.getName(), match.getName()))
                .orElse(TextFile.UTF_8);
    }

    private static boolean isUtf8(String row) {
        return Bytes.endOfUtf8(
                        Arrays.copyOf(row.getBytes(StandardCharsets.ISO_8859_1), row.length() + 2 * Long.BYTES),
                        0,
                        row.length())
                == row.length();
    }
}

package wigeon.engine.source.archive;

import com.github.luben.zstd.ZstdInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.tukaani.xz.XZInputStream;

/** A way of packing files that has to be undone before they are read. Gzip is none: DuckDB reads it as it goes. */
public enum Packing {
    ZIP("zip", "PK(\\x03\\x04|\\x05\\x06)"),
    /** Compressing in parallel puts a skippable frame first. */
    ZSTANDARD("zst", "\\(\\xB5/\\xFD|[P-_]\\*M\\x18"),
    BZIP2("bz2", "BZh[1-9](1AY&SY|\\x17rE8P)"),
    XZ("xz", "\\xFD7zXZ\\x00");

    /** The strongest of xz's presets needs 65 MB. */
    private static final int MOST_XZ_KILOBYTES = 256 * 1024;

    private final String ending;
    private final Pattern start;

    Packing(String ending, String start) {
        this.ending = ending;
        this.start = Pattern.compile(start);
    }

    /** Judged by a file's first bytes. */
    public static Optional<Packing> of(byte[] head) {
        String text = new String(head, StandardCharsets.ISO_8859_1);
        return Stream.of(values())
                .filter(packing -> packing.start.matcher(text).lookingAt())
                .findFirst();
    }

    /** Without the dot. */
    public static List<String> endings() {
        return Stream.of(values()).map(packing -> packing.ending).toList();
    }

    /** Reads on through streams that were joined end to end, as the command-line tools do. */
    InputStream decompress(InputStream packed) throws IOException {
        return switch (this) {
            case ZSTANDARD -> new ZstdInputStream(packed);
            case BZIP2 -> new BZip2CompressorInputStream(packed, true);
            case XZ -> new XZInputStream(packed, MOST_XZ_KILOBYTES);
            case ZIP -> throw new IllegalStateException("An archive is not one stream");
        };
    }
}

package wigeon.engine.remote.download;

import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A file's content from {@code offset} on. The stream fails, and does not merely end, if the answer is cut short.
 *
 * @param decoded whether it was packed for the journey, so that the listed size and offsets do not apply
 * @param connection ends the transfer without reading the rest
 */
public record Body(InputStream stream, long offset, boolean decoded, AutoCloseable connection) {
    /** {@code length} is the answer's own Content-Length, or negative if it has none. */
    static Body of(InputStream answer, long length, long offset, boolean gzip, AutoCloseable connection)
            throws IOException {
        InputStream whole = new Whole(answer, length);
        return new Body(gzip ? new Unpacked(whole) : whole, offset, gzip, connection);
    }

    /** Servers also give this Content-Encoding to files that are stored as .gz, which are kept as they are. */
    static boolean needsDecoding(String name, @Nullable String contentEncoding) {
        return String.valueOf(contentEncoding).strip().matches("(?i)(x-)?gzip") && !name.matches("(?is).*\\.t?gz");
    }

    private static final class Whole extends FilterInputStream {
        private long missing;

        Whole(InputStream answer, long length) {
            super(answer);
            missing = length;
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
        }

        @Override
        public int read(byte[] buffer, int start, int most) throws IOException {
            int count = in.read(buffer, start, most);
            if (count < 0 && missing > 0) {
                throw new EOFException("The answer ended " + missing + " bytes early");
            }
            missing -= Math.max(0, count);
            return count;
        }

        /** GZIPInputStream takes 0 for the end, and would drop any further part that had not yet arrived. */
        @Override
        public int available() {
            return 1;
        }
    }

    private static final class Unpacked extends GZIPInputStream {
        Unpacked(InputStream packed) throws IOException {
            super(packed, 1 << 16);
        }

        @Override
        public int read(byte[] buffer, int start, int most) throws IOException {
            int count = super.read(buffer, start, most);
            if (count < 0) {
                // A failure between two parts is swallowed. Reading on brings it out again.
                in.transferTo(OutputStream.nullOutputStream());
            }
            return count;
        }
    }
}

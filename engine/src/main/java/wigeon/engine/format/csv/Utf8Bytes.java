package wigeon.engine.format.csv;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;

/** A reader's text as UTF-8. Half of a surrogate pair becomes the byte FF, which UTF-8 never holds. */
final class Utf8Bytes extends InputStream {
    private static final int CHARACTERS = 1 << 14;

    private final Reader reader;
    private final CharsetEncoder encoder = StandardCharsets.UTF_8.newEncoder();
    private final CharBuffer characters = CharBuffer.allocate(CHARACTERS);
    private final ByteBuffer bytes = ByteBuffer.allocate(3 * CHARACTERS).limit(0);

    Utf8Bytes(Reader reader) {
        this.reader = reader;
    }

    @Override
    public int read() throws IOException {
        return ready() ? bytes.get() & 0xFF : -1;
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
        if (length == 0) {
            return 0;
        }
        if (!ready()) {
            return -1;
        }
        int count = Math.min(length, bytes.remaining());
        bytes.get(target, offset, count);
        return count;
    }

    private boolean ready() throws IOException {
        boolean ended = false;
        while (!bytes.hasRemaining() && !ended) {
            ended = reader.read(characters) < 0;
            characters.flip();
            bytes.clear();
            while (encoder.reset().encode(characters, bytes, ended).isError()) {
                characters.get();
                bytes.put((byte) 0xFF);
            }
            characters.compact();
            bytes.flip();
        }
        return bytes.hasRemaining();
    }
}

package wigeon.engine.format.excel;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;

/** The texts that cells refer to by number. There can be gigabytes of them, so they are kept on disk. */
final class SharedStrings implements Closeable {
    private static final int REMEMBERED = 1 << 15;
    private static final int LONGEST_REMEMBERED = 200;
    private static final int READ_AHEAD = 4096;

    private final FileChannel texts;
    private final FileChannel offsets;
    private final int[] recentNumbers = new int[REMEMBERED];
    private final @Nullable String[] recent = new String[REMEMBERED];
    private final OutputStream textsOut;
    private final DataOutputStream offsetsOut;
    private @Nullable Xml unread;
    private long end;
    private int count;

    SharedStrings(Path folder) throws IOException {
        texts = workFile(folder.resolve("texts"));
        offsets = workFile(folder.resolve("offsets"));
        textsOut = new BufferedOutputStream(Channels.newOutputStream(texts));
        offsetsOut = new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(offsets)));
    }

    private static FileChannel workFile(Path file) throws IOException {
        return FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
    }

    /** The texts are read from the part as far as cells have asked for them, so that the first rows need not wait. */
    void readFrom(Xml part) throws IOException {
        unread = part;
        offsetsOut.writeLong(0);
    }

    /** Reads up to that many texts. Reading all of them also checks the part's checksum. */
    void load(long wanted) throws IOException, XMLStreamException {
        while (unread != null && count < wanted) {
            if (!unread.next()) {
                unread = null;
            } else if (unread.is("si")) {
                byte[] bytes = unread.richText("si").getBytes(StandardCharsets.UTF_8);
                textsOut.write(bytes);
                end += bytes.length;
                offsetsOut.writeLong(end);
                count++;
            }
        }
        textsOut.flush();
        offsetsOut.flush();
    }

    String get(int number) throws IOException, XMLStreamException {
        if (number >= count) {
            load((long) number + READ_AHEAD);
        }
        int slot = Objects.checkIndex(number, count) % REMEMBERED;
        String text = recent[slot];
        if (text != null && recentNumbers[slot] == number) {
            return text;
        }
        ByteBuffer span = read(offsets, (long) number * Long.BYTES, 2 * Long.BYTES);
        long start = span.getLong(0);
        text = new String(
                read(texts, start, (int) (span.getLong(Long.BYTES) - start)).array(), StandardCharsets.UTF_8);
        if (text.length() <= LONGEST_REMEMBERED) {
            recent[slot] = text;
            recentNumbers[slot] = number;
        }
        return text;
    }

    private static ByteBuffer read(FileChannel file, long start, int length) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(length);
        while (bytes.hasRemaining()) {
            if (file.read(bytes, start + bytes.position()) < 0) {
                throw new EOFException();
            }
        }
        return bytes;
    }

    @Override
    public void close() throws IOException {
        try (offsets) {
            texts.close();
        }
    }
}

package wigeon.engine.format.csv;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.Unreadable;
import wigeon.engine.source.folder.FoundFile;

/** A text file's bytes: unpacked if it is gzipped, and turned into UTF-8 if it is in another encoding. */
final class TextFile implements Closeable {
    static final String ASCII = "US-ASCII";
    static final String UTF_8 = "UTF-8";

    private static final int BUFFER = 1 << 16;

    private final FileChannel channel;
    private final boolean gzipped;

    TextFile(Path path) throws IOException {
        channel = FileChannel.open(path);
        ByteBuffer magic = ByteBuffer.allocate(2);
        try {
            gzipped = channel.read(magic, 0) == 2 && magic.getShort(0) == (short) 0x1F8B;
        } catch (IOException failure) {
            channel.close();
            throw failure;
        }
    }

    static boolean isUtf8(String encoding) {
        return encoding.equals(ASCII) || encoding.equals(UTF_8);
    }

    boolean gzipped() {
        return gzipped;
    }

    /** How far into the file on disk reading has come. */
    long position() throws IOException {
        return channel.position();
    }

    InputStream bytes() throws IOException {
        InputStream stored = Channels.newInputStream(channel.position(0));
        return gzipped ? new GZIPInputStream(stored, BUFFER) : stored;
    }

    /** The text as UTF-8, from an offset in that form. */
    InputStream text(String encoding, long offset) throws IOException {
        if (!gzipped && isUtf8(encoding)) {
            return Channels.newInputStream(channel.position(offset));
        }
        InputStream text = asUtf8(bytes(), encoding);
        text.skipNBytes(offset);
        return text;
    }

    /** What cannot be decoded becomes a byte that is not UTF-8 either, so that the row is reported with its line. */
    static InputStream asUtf8(InputStream bytes, String encoding) {
        if (isUtf8(encoding)) {
            return bytes;
        }
        CharsetDecoder decoder = Charset.forName(encoding)
                .newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE)
                .replaceWith("\uDFFF");
        return new Utf8Bytes(new InputStreamReader(new BufferedInputStream(bytes, BUFFER), decoder));
    }

    static Problem explain(FoundFile file, IOException failure) {
        return failure instanceof EOFException || failure instanceof ZipException
                ? Unreadable.damaged(file.label(), failure)
                : Problem.ofFile("read", file.path(), failure);
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}

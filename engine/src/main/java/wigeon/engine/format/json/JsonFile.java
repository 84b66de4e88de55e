package wigeon.engine.format.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.apache.commons.compress.utils.BoundedSeekableByteChannelInputStream;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.Unreadable;
import wigeon.engine.words.Words;

/** A JSON file, gzipped or not, open for reading a token at a time. */
final class JsonFile implements Closeable {
    /** Allows what hand-edited files, and Python's NaN, add to JSON without making it ambiguous. */
    static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .build();

    final JsonParser tokens;
    private final FileChannel channel;
    private final Job job;
    private final long start;
    private final long length;
    private int steps;

    JsonFile(Path path, Job job) throws IOException {
        this(path, 0, Files.size(path), job);
    }

    /** Only the bytes from {@code start} to {@code end}. */
    JsonFile(Path path, long start, long end, Job job) throws IOException {
        this.job = job;
        this.start = start;
        length = end - start;
        channel = FileChannel.open(path);
        try {
            ByteBuffer magic = ByteBuffer.allocate(2);
            boolean gzipped = channel.read(magic, 0) == 2 && magic.getShort(0) == (short) 0x1F8B;
            // Gzip goes on to a file's later members only if its stream tells that more bytes are available.
            tokens = FACTORY.createParser(
                    gzipped
                            ? new GZIPInputStream(Channels.newInputStream(channel), 1 << 16)
                            : new BoundedSeekableByteChannelInputStream(start, length, channel));
        } catch (IOException failure) {
            channel.close();
            throw failure;
        }
    }

    /** Called for each record, to report progress and notice Cancel. */
    void step() throws IOException {
        job.stopIfCancelled();
        if (++steps % 1024 == 0 && channel.isOpen()) {
            job.report((double) (channel.position() - start) / (double) length);
        }
    }

    @Override
    public void close() throws IOException {
        try (channel) {
            tokens.close();
        }
    }

    static Problem explain(String label, Path file, IOException failure) {
        if (failure instanceof EOFException
                || failure instanceof ZipException
                || String.valueOf(failure.getMessage()).startsWith("Unexpected end-of-input")) {
            return Unreadable.damaged(label, failure);
        }
        if (failure instanceof StreamConstraintsException) {
            return new Problem(label + " has a value that is too long or too deeply nested to read.", failure);
        }
        if (failure instanceof JsonProcessingException invalid && invalid.getLocation() != null) {
            String place = "line " + Words.number(invalid.getLocation().getLineNr()) + ", column "
                    + Words.number(invalid.getLocation().getColumnNr());
            return new Problem(
                    invalid.getOriginalMessage().startsWith("Invalid UTF-8")
                            ? label + " is not in UTF-8, as JSON must be: see " + place + ". Save it as UTF-8."
                            : label + " is not valid JSON at " + place + ": "
                                    + invalid.getOriginalMessage()
                                            .replaceFirst("\\('(.)' \\(code \\d+\\)\\)", "“$1”")
                                            .split(": | \\(", 2)[0]
                                            .strip()
                                    + ". Correct it there.",
                    failure);
        }
        return Problem.ofFile("read", file, failure);
    }
}

package wigeon.app;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Objects;
import java.util.logging.ErrorManager;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogManager;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.stream.Stream;
import wigeon.engine.disk.Places;
import wigeon.engine.problem.Problem;

/** Records where unexpected errors happened. Messages can quote the user's data, so they are left out. */
final class Log extends Handler {
    private static final long MOST_BYTES = 1_000_000;
    private static final Logger ROOT = Logger.getLogger("");

    private final Path file;

    Log(Path file) {
        this.file = file;
    }

    static void start(Path file) {
        LogManager.getLogManager().reset();
        ROOT.addHandler(new Log(file));
    }

    @Override
    public synchronized void publish(LogRecord entry) {
        if (entry.getThrown() == null || entry.getLevel().intValue() < Level.WARNING.intValue()) {
            return;
        }
        StringBuilder text = new StringBuilder(entry.getInstant() + " " + entry.getLoggerName() + "\n");
        Stream.iterate(entry.getThrown(), Objects::nonNull, Throwable::getCause)
                .limit(8)
                .forEach(cause -> {
                    text.append(cause.getClass().getName()).append('\n');
                    Arrays.stream(cause.getStackTrace())
                            .limit(40)
                            .forEach(frame ->
                                    text.append("    at ").append(frame).append('\n'));
                });
        try {
            Places.privateFolder(file.resolveSibling(""));
            boolean full = Files.exists(file) && Files.size(file) > MOST_BYTES;
            Files.writeString(
                    file,
                    text,
                    StandardOpenOption.CREATE,
                    full ? StandardOpenOption.TRUNCATE_EXISTING : StandardOpenOption.APPEND);
        } catch (IOException | Problem failure) {
            reportError("Could not write " + file, failure, ErrorManager.WRITE_FAILURE);
        }
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}

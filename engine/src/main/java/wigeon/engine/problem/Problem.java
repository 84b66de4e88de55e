package wigeon.engine.problem;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A failure in the user's terms: the message says what happened, then what to do about it. */
public class Problem extends RuntimeException {

    public Problem(String message) {
        super(message);
    }

    public Problem(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    /** Explains a failed file operation; {@code verb} completes "Wigeon could not …". */
    public static Problem ofFile(String verb, Path path, IOException cause) {
        return new Problem("Wigeon could not " + verb + " " + path + ": " + reason(cause) + ".", cause);
    }

    private static String reason(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "there is no such file or folder";
        }
        if (cause instanceof AccessDeniedException) {
            return "you do not have permission, or another program has it open";
        }
        if (cause instanceof FileSystemException failure && failure.getReason() != null) {
            return failure.getReason();
        }
        return Objects.requireNonNullElse(cause.getMessage(), "the system gave no reason");
    }

    @Override
    public String getMessage() {
        return Objects.requireNonNull(super.getMessage());
    }

    /** Empty if the work was only cancelled, which needs no message. */
    public Optional<Problem> unlessCancelled() {
        return Optional.of(this);
    }

    /** The technical cause, for the "Details" link. */
    public Optional<String> details() {
        return Optional.ofNullable(getCause()).map(cause -> {
            StringWriter trace = new StringWriter();
            cause.printStackTrace(new PrintWriter(trace));
            return trace.toString();
        });
    }
}

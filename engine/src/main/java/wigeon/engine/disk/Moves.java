package wigeon.engine.disk;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.CopyOption;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import wigeon.engine.os.OperatingSystem;

/** The one way to rename a file or folder. It waits for another program, such as a virus scanner, to let go. */
public final class Moves {
    private static final long LONGEST_PAUSE_MILLIS = 500;

    private Moves() {}

    /** Takes the place of any file that is there, in one step. */
    public static Path replace(Path from, Path to) throws IOException {
        return move(from, to, OperatingSystem.current().renamePatience(), StandardCopyOption.ATOMIC_MOVE);
    }

    /** Fails if anything is there. */
    public static Path toVacant(Path from, Path to) throws IOException {
        return move(from, to, OperatingSystem.current().renamePatience());
    }

    static Path move(Path from, Path to, Duration patience, CopyOption... options) throws IOException {
        long start = System.nanoTime();
        for (long pause = 10; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MILLIS)) {
            try {
                return Files.move(from, to, options);
            } catch (FileSystemException failure) {
                boolean mayPass = failure instanceof AccessDeniedException || isInUse(failure);
                if (!mayPass || System.nanoTime() - start > patience.toNanos() || !slept(pause)) {
                    throw failure;
                }
            }
        }
    }

    /** Java has no class of its own for a sharing violation, and its reason is in the system's language. */
    static boolean isInUse(IOException failure) {
        return failure.getClass() == FileSystemException.class;
    }

    private static boolean slept(long millis) {
        try {
            Thread.sleep(millis);
            return true;
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}

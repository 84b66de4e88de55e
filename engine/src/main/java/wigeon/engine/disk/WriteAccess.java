package wigeon.engine.disk;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.UUID;
import wigeon.engine.problem.Problem;

/** Finds out whether a place can be written by trying: on network drives, Java's own answer is often a wrong "no". */
public final class WriteAccess {
    private WriteAccess() {}

    /** Refuses a place in the installation, and a file or folder that exists but cannot be changed now. */
    public static void require(Path place) {
        Installation.refuse(place);
        if (Files.isDirectory(place) ? !allowsFilesIn(place) : isReadOnly(place)) {
            throw new Problem("You do not have permission to change " + place + ". Choose another place.");
        }
        requireClosed(place);
    }

    /** Refuses a file that another program holds, before any work is spent on its replacement. */
    public static void requireClosed(Path file) {
        openForWriting(file).filter(Moves::isInUse).ifPresent(failure -> {
            throw new Problem(
                    file + " is open in another program, such as Excel. Close it there, or choose another name.",
                    failure);
        });
    }

    public static boolean allowsFilesIn(Path folder) {
        return Files.isDirectory(folder) && (Files.isWritable(folder) || takesAFile(folder));
    }

    static boolean isReadOnly(Path file) {
        return openForWriting(file)
                .filter(AccessDeniedException.class::isInstance)
                .isPresent();
    }

    static boolean takesAFile(Path folder) {
        try {
            FileTrees.deleteQuietly(Files.createFile(folder.resolve(".wigeon-" + UUID.randomUUID() + ".tmp")));
            return true;
        } catch (IOException refused) {
            return false;
        }
    }

    /** Returns why it failed, if it did. The file's content and time stay as they are. */
    private static Optional<IOException> openForWriting(Path file) {
        try {
            if (FileKinds.isFile(file)) {
                FileChannel.open(file, StandardOpenOption.WRITE).close();
            }
            return Optional.empty();
        } catch (IOException failure) {
            return Optional.of(failure);
        }
    }
}

package wigeon.engine.disk;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;

/** Whole folders of Wigeon's own making. */
public final class FileTrees {
    private FileTrees() {}

    /** Removes a file or folder without following links. What cannot be removed now is left for a later run. */
    public static void deleteQuietly(Path root) {
        try (Stream<Path> tree = Files.walk(root)) {
            for (Path path : tree.sorted(Comparator.reverseOrder()).toList()) {
                Files.deleteIfExists(path);
            }
        } catch (IOException | UncheckedIOException leftForLater) {
            Logger.getLogger("wigeon").log(Level.FINE, "Could not remove a working file", leftForLater);
        }
    }
}

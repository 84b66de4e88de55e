package wigeon.engine.convert;

import java.io.IOException;
import java.nio.file.FileStore;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import wigeon.engine.problem.Problem;
import wigeon.engine.words.Words;

/** The bounds on how many files a conversion makes, and on the space they take. */
public final class FileLimits {
    public static final int MANY_FILES = 10_000;
    public static final int MOST_FILES = 100_000;

    private FileLimits() {}

    /** Throws if that many files are too many, or need a consent that the conversion lacks. */
    public static void refuseCount(long files, Conversion conversion) {
        if (files <= MANY_FILES) {
            return;
        }
        List<SplitKey> keys = conversion.layout().split();
        String cause = keys.isEmpty() ? "This" : "Splitting by " + SplitKey.labels(keys);
        if (files > MOST_FILES) {
            throw new Problem(cause + " would make more than " + Words.count(MOST_FILES, "file")
                    + ", which is the most that Wigeon writes. Split by something with fewer values.");
        }
        conversion.require(
                Consent.MANY_FILES,
                "Write more than " + Words.count(MANY_FILES, "file") + "?",
                cause + " would make more than " + Words.count(MANY_FILES, "file")
                        + ", which are slow to write, open and copy. More than " + Words.number(MOST_FILES)
                        + " are always refused.");
    }

    /** Throws unless the disk has room for {@code needed} bytes, of which {@code written} are on it already. */
    public static void refuseSize(long needed, long written, Path destination) {
        Path folder = Destination.nearestExisting(destination);
        try {
            FileStore disk = Files.getFileStore(folder);
            long room = disk.getUsableSpace() + written;
            // Some network drives report no size at all.
            if (needed > room && disk.getTotalSpace() > 0) {
                throw new Problem("This needs about " + Words.size(needed) + ", and the disk has only "
                        + Words.size(room) + " free. Free some space, or save to another disk.");
            }
        } catch (IOException unknown) {
            Logger.getLogger("wigeon").log(Level.FINE, "Could not find the free space", unknown);
        }
    }
}

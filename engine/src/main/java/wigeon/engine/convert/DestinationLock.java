package wigeon.engine.convert;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import wigeon.engine.disk.Digest;
import wigeon.engine.disk.FileTrees;
import wigeon.engine.disk.LockedFolder;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;

/**
 * Lets one conversion at a time, in any process, look at a destination and change it. Each first makes a locked folder
 * beside it and then looks for another's, so two can never both go ahead. A single lock file could not be removed
 * safely afterwards.
 */
final class DestinationLock {
    private static final String PREFIX = ".wigeon-lock-";

    private DestinationLock() {}

    /** Waits its turn, for as long as the job is not cancelled. Closing the folder ends the turn. */
    static LockedFolder acquire(Destination destination, Job job) {
        String own = PREFIX + Digest.of(List.of(destination.name().toLowerCase(Locale.ROOT))) + "-";
        while (true) {
            Path parent = destination.workFolder();
            try {
                LockedFolder.abandoned(parent, PREFIX).forEach(FileTrees::deleteQuietly);
                LockedFolder lock = LockedFolder.held(parent, own).isEmpty() ? tryFor(destination, parent, own) : null;
                if (lock != null) {
                    return lock;
                }
            } catch (IOException failure) {
                throw Problem.ofFile("write in", parent, failure);
            }
            // A pause of random length keeps two that stepped back together from meeting again.
            job.stage("Waiting for another conversion into " + destination.name(), 0, 0)
                    .pause(Duration.ofMillis(ThreadLocalRandom.current().nextLong(50, 250)));
        }
    }

    private static @Nullable LockedFolder tryFor(Destination destination, Path parent, String own) throws IOException {
        LockedFolder lock = LockedFolder.create(parent, own);
        boolean alone = false;
        try {
            // The conversion before may have made the folders above the destination, where the next will look.
            alone = LockedFolder.held(parent, own).equals(List.of(lock.path()))
                    && parent.equals(destination.workFolder());
            return alone ? lock : null;
        } finally {
            if (!alone) {
                lock.close();
            }
        }
    }
}

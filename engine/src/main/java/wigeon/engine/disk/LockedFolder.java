package wigeon.engine.disk;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import wigeon.engine.problem.Problem;

/** A private working folder. A lock shows that it is in use, so that those of crashed runs can be removed. */
public final class LockedFolder implements AutoCloseable {
    private static final String LOCK = "in-use.lock";

    // Closing any channel on a file drops this process's lock on it, so our own folders are never probed.
    private static final Set<Path> OWN = ConcurrentHashMap.newKeySet();

    private final Path path;
    private final FileChannel lock;

    private LockedFolder(Path path, FileChannel lock) {
        this.path = path;
        this.lock = lock;
    }

    /** Makes a folder whose name starts with the prefix, in a parent that exists. */
    public static synchronized LockedFolder create(Path parent, String prefix) throws IOException {
        Path path = Files.createTempDirectory(parent.toRealPath(), prefix);
        OWN.add(path);
        // Locked before it gets its name, or another process could take the folder for abandoned.
        Path unnamed = path.resolve("starting");
        FileChannel lock = FileChannel.open(unnamed, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        try {
            lock.lock();
        } catch (IOException driveWithoutLocks) {
            return new LockedFolder(path, lock);
        }
        Moves.toVacant(unnamed, path.resolve(LOCK));
        return new LockedFolder(path, lock);
    }

    /** The folders with that prefix whose process has gone. */
    public static synchronized List<Path> abandoned(Path parent, String prefix) throws IOException {
        List<Path> abandoned = new ArrayList<>();
        try (DirectoryStream<Path> folders = Files.newDirectoryStream(parent.toRealPath(), prefix + "*")) {
            for (Path folder : folders) {
                if (!OWN.contains(folder) && isUnlocked(folder)) {
                    abandoned.add(folder);
                }
            }
        }
        return abandoned;
    }

    /** The folders with that prefix that a running process holds, this one included. */
    public static synchronized List<Path> held(Path parent, String prefix) throws IOException {
        List<Path> held = new ArrayList<>();
        try (DirectoryStream<Path> folders = Files.newDirectoryStream(parent.toRealPath(), prefix + "*")) {
            for (Path folder : folders) {
                if (OWN.contains(folder) || (Files.exists(folder.resolve(LOCK)) && !isUnlocked(folder))) {
                    held.add(folder);
                }
            }
        }
        return held;
    }

    private static boolean isUnlocked(Path folder) {
        try (FileChannel channel = FileChannel.open(folder.resolve(LOCK), StandardOpenOption.WRITE)) {
            return channel.tryLock() != null;
        } catch (IOException notOurs) {
            return false;
        }
    }

    public Path path() {
        return path;
    }

    /** Gives up the folder and leaves it on disk, as a crash would. */
    public void release() {
        try {
            lock.close();
        } catch (IOException failure) {
            throw Problem.ofFile("release", path, failure);
        }
        OWN.remove(path);
    }

    /** Leaves the folder on disk for good: without its lock file, no later run takes it for abandoned. */
    public void keep() {
        release();
        FileTrees.deleteQuietly(path.resolve(LOCK));
    }

    @Override
    public void close() {
        release();
        FileTrees.deleteQuietly(path);
    }
}

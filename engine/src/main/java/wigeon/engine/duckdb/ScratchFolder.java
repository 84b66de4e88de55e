package wigeon.engine.duckdb;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import wigeon.engine.disk.FileTrees;
import wigeon.engine.problem.Problem;

/** A private folder for one process. A lock shows that it is in use, so that those of crashed runs can be removed. */
final class ScratchFolder implements AutoCloseable {
    private static final String PREFIX = "wigeon-work-";
    private static final String LOCK = "in-use.lock";

    // Closing any channel on a file drops this process's lock on it, so our own folders are never probed.
    private static final Set<Path> OWN = ConcurrentHashMap.newKeySet();

    private final Path path;
    private final FileChannel lock;

    private ScratchFolder(Path path, FileChannel lock) {
        this.path = path;
        this.lock = lock;
    }

    static synchronized ScratchFolder under(Path parent) {
        try {
            Path real = Files.createDirectories(parent).toRealPath();
            removeAbandoned(real);
            Path path = Files.createTempDirectory(real, PREFIX);
            OWN.add(path);
            // Locked before it gets its name, or another process could take the folder for abandoned.
            Path unnamed = path.resolve("starting");
            FileChannel lock = FileChannel.open(unnamed, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
            lock.lock();
            Files.move(unnamed, path.resolve(LOCK));
            return new ScratchFolder(path, lock);
        } catch (IOException failure) {
            throw Problem.ofFile("make a working folder in", parent, failure);
        }
    }

    private static void removeAbandoned(Path parent) throws IOException {
        try (DirectoryStream<Path> folders = Files.newDirectoryStream(parent, PREFIX + "*")) {
            for (Path folder : folders) {
                if (!OWN.contains(folder) && isAbandoned(folder)) {
                    FileTrees.deleteQuietly(folder);
                }
            }
        }
    }

    private static boolean isAbandoned(Path folder) {
        try (FileChannel channel = FileChannel.open(folder.resolve(LOCK), StandardOpenOption.WRITE)) {
            return channel.tryLock() != null;
        } catch (IOException notOurs) {
            return false;
        }
    }

    Path path() {
        return path;
    }

    @Override
    public void close() {
        try {
            lock.close();
        } catch (IOException failure) {
            throw Problem.ofFile("release", path, failure);
        }
        FileTrees.deleteQuietly(path);
        OWN.remove(path);
    }
}

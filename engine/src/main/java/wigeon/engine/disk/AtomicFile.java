package wigeon.engine.disk;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;
import wigeon.engine.problem.Problem;

/** Writes a small file so that, whatever happens, it holds either all of its old content or all of the new. */
public final class AtomicFile {
    private AtomicFile() {}

    public static void write(Path file, byte[] content) {
        Path draft = file.toAbsolutePath().resolveSibling(".wigeon-" + UUID.randomUUID() + ".tmp");
        try {
            try (FileChannel channel =
                    FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                Channels.newOutputStream(channel).write(content);
                channel.force(true);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException failure) {
            FileTrees.deleteQuietly(draft);
            throw Problem.ofFile("save", file, failure);
        }
    }
}

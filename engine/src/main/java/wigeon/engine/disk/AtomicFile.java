package wigeon.engine.disk;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Set;
import java.util.UUID;
import wigeon.engine.problem.Problem;

/** Writes a small file so that, whatever happens, it holds either all of its old content or all of the new. */
public final class AtomicFile {
    private AtomicFile() {}

    public static void write(Path file, byte[] content) {
        Installation.refuse(file);
        try {
            // A rename would replace a link and not its file, and would pay no heed to the file being read-only.
            boolean exists = FileKinds.isFile(file);
            if (WriteAccess.isReadOnly(file)) {
                throw new AccessDeniedException(file.toString());
            }
            replace(exists ? file.toRealPath() : file.toAbsolutePath(), content);
        } catch (IOException failure) {
            throw Problem.ofFile("save", file, failure);
        }
    }

    /** Renames a finished working copy into place. Windows cannot replace one that a query is reading, and need not if it is the same. */
    public static void moveUnlessSame(Path draft, Path copy) throws IOException {
        try {
            Files.move(draft, copy, StandardCopyOption.ATOMIC_MOVE);
        } catch (FileSystemException inUse) {
            if (!Files.exists(copy) || Files.mismatch(draft, copy) >= 0) {
                Moves.replace(draft, copy);
            }
        }
    }

    private static void replace(Path file, byte[] content) throws IOException {
        Path draft = file.resolveSibling(".wigeon-" + UUID.randomUUID() + ".tmp");
        try {
            try (FileChannel channel =
                    FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                keepPermissions(file, draft);
                Channels.newOutputStream(channel).write(content);
                channel.force(true);
            }
            Moves.replace(draft, file);
        } catch (IOException failure) {
            FileTrees.deleteQuietly(draft);
            throw failure;
        }
    }

    private static void keepPermissions(Path file, Path draft) throws IOException {
        if (FileKinds.isFile(file) && Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
            Set<PosixFilePermission> permissions = Files.getPosixFilePermissions(file);
            // A drive without permissions, such as a memory stick, gives all files the same and refuses a change.
            if (!permissions.equals(Files.getPosixFilePermissions(draft))) {
                Files.setPosixFilePermissions(draft, permissions);
            }
        }
    }
}

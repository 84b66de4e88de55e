package wigeon.engine.disk;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import wigeon.engine.problem.Problem;

/** Folders to save things in. */
public final class Places {
    private Places() {}

    /** The file's own folder or, where that cannot be written or is part of the installation, the user's. */
    public static Path writableFolderFor(Path file) {
        Path folder = file.toAbsolutePath().resolveSibling("");
        return !Installation.holds(folder) && WriteAccess.allowsFilesIn(folder) ? folder : documents();
    }

    public static Path documents() {
        Path home = Path.of(System.getProperty("user.home"));
        return Files.isDirectory(home.resolve("Documents")) ? home.resolve("Documents") : home;
    }

    /** Makes a folder, if need be, that only this user can look into. On Windows the user's profile already is one. */
    public static Path privateFolder(Path folder) {
        try {
            boolean posix = folder.getFileSystem().supportedFileAttributeViews().contains("posix");
            return posix
                    ? Files.createDirectories(
                            folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")))
                    : Files.createDirectories(folder);
        } catch (IOException failure) {
            throw Problem.ofFile("make the folder", folder, failure);
        }
    }
}

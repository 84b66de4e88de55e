package wigeon.engine.disk;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import wigeon.engine.os.OperatingSystem;

/** Tells files from folders, pipes and devices. Java's "regular" leaves out files in OneDrive and on some shares. */
public final class FileKinds {
    private FileKinds() {}

    /** Follows links. False for what cannot be looked at. */
    public static boolean isFile(Path path) {
        try {
            return isFile(Files.readAttributes(path, BasicFileAttributes.class));
        } catch (IOException absent) {
            return false;
        }
    }

    public static boolean isFile(BasicFileAttributes attributes) {
        return isFile(attributes, OperatingSystem.current());
    }

    static boolean isFile(BasicFileAttributes attributes, OperatingSystem system) {
        return attributes.isRegularFile()
                || (system.hasReparsePoints() && attributes.isOther() && !attributes.isDirectory());
    }
}

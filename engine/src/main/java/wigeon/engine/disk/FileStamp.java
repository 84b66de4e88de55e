package wigeon.engine.disk;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;
import java.util.TreeMap;

/**
 * Tells one state of a file from another without reading it. Copying tools and archives put the time of writing back,
 * so size and time alone would miss a file that was swapped for another.
 *
 * @param identity what no tool puts back: the inode and when it last changed or, on Windows, when the file was made
 */
public record FileStamp(long bytes, Instant modified, String identity) {
    public static FileStamp of(Path file, BasicFileAttributes attributes) throws IOException {
        Object identity = file.getFileSystem().supportedFileAttributeViews().contains("unix")
                ? new TreeMap<>(Files.readAttributes(file, "unix:ino,ctime"))
                : attributes.creationTime();
        return new FileStamp(attributes.size(), attributes.lastModifiedTime().toInstant(), identity.toString());
    }
}

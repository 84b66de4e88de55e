package wigeon.engine.source.folder;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Locale;
import wigeon.engine.disk.FileStamp;
import wigeon.engine.problem.Problem;

/**
 * One file, as it was when listed.
 *
 * @param label what messages call it: its path from the folder that was opened
 * @param folders the names of its nearest folders that count as data, outermost first
 */
public record FoundFile(Path path, String label, long bytes, FileStamp stamp, List<String> folders) {
    /** A file by itself, called by its name. */
    public static FoundFile at(Path path) {
        try {
            return of(
                    path,
                    String.valueOf(path.getFileName()),
                    Files.readAttributes(path, BasicFileAttributes.class),
                    List.of());
        } catch (IOException failure) {
            throw Problem.ofFile("read", path, failure);
        }
    }

    static FoundFile of(Path path, String label, BasicFileAttributes attributes, List<String> folders) {
        try {
            return new FoundFile(path, label, attributes.size(), FileStamp.of(path, attributes), folders);
        } catch (IOException failure) {
            throw Problem.ofFile("read", path, failure);
        }
    }

    /** In lower case and without the dot; a further .gz is looked past. Empty if the name has none. */
    public String extension() {
        String name =
                String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "");
        return name.lastIndexOf('.') < 0 ? "" : name.substring(name.lastIndexOf('.') + 1);
    }

    /** A stand-in for this file, such as a sheet written out as text, that messages still call by its name. */
    public FoundFile copiedTo(Path copy, long copyBytes) {
        return new FoundFile(copy, label, copyBytes, stamp, folders);
    }
}

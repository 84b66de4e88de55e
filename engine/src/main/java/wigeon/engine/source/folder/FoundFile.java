package wigeon.engine.source.folder;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import wigeon.engine.disk.FileStamp;
import wigeon.engine.problem.Problem;

/**
 * One file, as it was when listed.
 *
 * @param path what to read: the file, or a working copy of it
 * @param place where the user has it, which for a file in an archive is below the archive's own path
 * @param label what messages call it: its path from the folder that was opened
 * @param folders the names of its nearest folders that count as data, outermost first
 * @param sheet the one sheet that it stands for, where a workbook's sheets are stacked
 */
public record FoundFile(
        Path path,
        Path place,
        String label,
        long bytes,
        FileStamp stamp,
        List<String> folders,
        @Nullable String sheet) {
    private static final int HEAD_BYTES = 1024;
    private static final Pattern COMPRESSED = Pattern.compile("(?i)(?<=.)\\.(gz|zst|bz2|xz)$");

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
            return new FoundFile(path, path, label, attributes.size(), FileStamp.of(path, attributes), folders, null);
        } catch (IOException failure) {
            throw Problem.ofFile("read", path, failure);
        }
    }

    /** Its name without an ending, such as .gz, that only says how it is compressed. */
    public String plainName() {
        return COMPRESSED.matcher(String.valueOf(path.getFileName())).replaceFirst("");
    }

    public boolean isNamedAsCompressed() {
        return !plainName().equals(String.valueOf(path.getFileName()));
    }

    /** That of the {@link #plainName}, in lower case and without the dot. Empty if the name has none. */
    public String extension() {
        String name = plainName().toLowerCase(Locale.ROOT);
        return name.lastIndexOf('.') < 0 ? "" : name.substring(name.lastIndexOf('.') + 1);
    }

    /** Its first bytes, by which its format is known. */
    public byte[] head() {
        try (InputStream content = Files.newInputStream(path)) {
            return content.readNBytes(HEAD_BYTES);
        } catch (IOException failure) {
            throw Problem.ofFile("read", path, failure);
        }
    }

    public FoundFile called(String newLabel) {
        return new FoundFile(path, place, newLabel, bytes, stamp, folders, sheet);
    }

    public FoundFile onSheet(String name) {
        return new FoundFile(path, place, label + " (" + name + ")", bytes, stamp, folders, name);
    }

    /** This unpacked file, with its place in the archive that it came from. */
    public FoundFile within(FoundFile archive) {
        return new FoundFile(path, archive.place.resolve(label), label, bytes, stamp, folders, sheet);
    }

    /** A stand-in for this file, such as a sheet written out as text, that messages still call by its name. */
    public FoundFile copiedTo(Path copy, long copyBytes) {
        return new FoundFile(copy, place, label, copyBytes, stamp, folders, sheet);
    }
}

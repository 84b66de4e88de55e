package wigeon.engine.source.folder;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Locale;

/**
 * One file, as it was when listed.
 *
 * @param label what messages call it: its path from the folder that was opened
 * @param folders the names of its nearest folders that count as data, outermost first
 */
public record FoundFile(Path path, String label, long bytes, Instant modified, List<String> folders) {
    /** In lower case and without the dot; a further .gz is looked past. Empty if the name has none. */
    public String extension() {
        String name =
                String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "");
        return name.lastIndexOf('.') < 0 ? "" : name.substring(name.lastIndexOf('.') + 1);
    }

    /** A stand-in for this file, such as a sheet written out as text, that messages still call by its name. */
    public FoundFile copiedTo(Path copy, long copyBytes) {
        return new FoundFile(copy, label, copyBytes, modified, folders);
    }
}

package wigeon.engine.source;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What to open and how to read it: the part of a project that describes its data.
 *
 * @param paths a file, a folder or several files
 * @param table the sheet or database table, where a file holds several; null for the first
 */
public record SourceSpec(List<Path> paths, @Nullable String table) {
    public SourceSpec {
        paths = paths.stream().map(path -> path.toAbsolutePath().normalize()).toList();
    }

    public static SourceSpec of(Path... paths) {
        return new SourceSpec(List.of(paths), null);
    }

    /** The same data, found in another place. */
    public SourceSpec movedTo(List<Path> newPaths) {
        return new SourceSpec(newPaths, table);
    }

    /** Other data, of any format, with the column edits that still apply when matched by name. */
    public SourceSpec swappedFor(List<Path> newPaths) {
        return new SourceSpec(newPaths, null);
    }

    public SourceSpec withTable(@Nullable String newTable) {
        return new SourceSpec(paths, newTable);
    }

    /** What to call the data in titles and messages. */
    public String name() {
        Path first = paths.get(0);
        String name = Objects.requireNonNullElse(first.getFileName(), first).toString();
        return paths.size() == 1 ? name : name + " and " + (paths.size() - 1) + " more";
    }
}

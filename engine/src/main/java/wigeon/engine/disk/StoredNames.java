package wigeon.engine.disk;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.text.Normalizer;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wigeon.engine.os.OperatingSystem;

/**
 * Spells names as the disk does. A Mac may store é as one character or two, and opens a file by either; but DuckDB
 * compares a name that holds a wildcard with the folder's listing, byte by byte.
 */
public final class StoredNames {
    private static final Map<Path, Listing> LISTINGS = new ConcurrentHashMap<>();

    private record Listing(FileTime changed, Map<String, String> byComposedName) {}

    private StoredNames() {}

    /** The absolute path as text, in which only names with both a wildcard and an accent may be respelled. */
    public static String forMatching(Path path, OperatingSystem system) {
        Path absolute = path.toAbsolutePath();
        Path folder = absolute.getParent();
        if (!system.composesFileNames() || folder == null || !isAtRisk(absolute.toString())) {
            return absolute.toString();
        }
        String name = String.valueOf(absolute.getFileName());
        return forMatching(folder, system).replaceFirst("/$", "") + "/"
                + (isAtRisk(name) ? namesIn(folder).getOrDefault(composed(name), name) : name);
    }

    private static boolean isAtRisk(String text) {
        return text.chars().anyMatch(letter -> "[*?".indexOf(letter) >= 0)
                && text.chars().anyMatch(letter -> letter > 127);
    }

    private static Map<String, String> namesIn(Path folder) {
        try {
            FileTime changed = Files.getLastModifiedTime(folder);
            Listing listing = LISTINGS.get(folder);
            if (listing == null || !listing.changed().equals(changed)) {
                try (Stream<Path> entries = Files.list(folder)) {
                    // A listed path's URI keeps the bytes that its toString would compose.
                    listing = new Listing(
                            changed,
                            entries.map(entry -> entry.toUri().getPath().replaceFirst("(?s).*/([^/]+)/?$", "$1"))
                                    .collect(Collectors.toMap(
                                            StoredNames::composed, name -> name, (one, twin) -> composed(one))));
                }
                LISTINGS.put(folder, listing);
            }
            return listing.byComposedName();
        } catch (IOException | UncheckedIOException reportedWhenRead) {
            return Map.of();
        }
    }

    private static String composed(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }
}

package wigeon.engine.source.folder;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wigeon.engine.problem.Problem;

/** Refuses the folders of tables whose log, and not their files alone, says which rows they hold. */
final class LakeTables {
    private static final Map<String, String> KIND_BY_LOG =
            Map.of("_delta_log", "a Delta Lake", ".hoodie", "a Hudi", "metadata", "an Iceberg");
    private static final Pattern ICEBERG_VERSION =
            Pattern.compile("(v\\d+|\\d+-[\\w-]+)(\\.gz)?\\.metadata\\.json(\\.gz)?");

    private LakeTables() {}

    /** Refuses a folder's entry if it is such a log. */
    static void refuseLog(Path entry, String folderName) {
        if (isLog(entry)) {
            throw refusal(folderName + " is", entry);
        }
    }

    /** Refuses a folder that lies in such a table, also by way of a link. */
    static void refuseInside(Path folder) {
        Path real;
        try {
            real = folder.toRealPath();
        } catch (IOException failure) {
            throw Problem.ofFile("read", folder, failure);
        }
        for (Path above = real.getParent(); above != null; above = above.getParent()) {
            for (String name : KIND_BY_LOG.keySet()) {
                if (isLog(above.resolve(name))) {
                    throw refusal(
                            folder.getFileName() + " is part of " + above.getFileName() + ",", above.resolve(name));
                }
            }
        }
    }

    private static boolean isLog(Path entry) {
        String name = String.valueOf(entry.getFileName());
        return KIND_BY_LOG.containsKey(name)
                && Files.exists(entry)
                && (!name.equals("metadata") || holdsIcebergVersion(entry));
    }

    private static boolean holdsIcebergVersion(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.anyMatch(file ->
                    ICEBERG_VERSION.matcher(String.valueOf(file.getFileName())).matches());
        } catch (IOException | UncheckedIOException noFolderOfOurs) {
            return false;
        }
    }

    private static Problem refusal(String start, Path log) {
        return new Problem(start + " " + KIND_BY_LOG.get(String.valueOf(log.getFileName()))
                + " table, whose files may hold rows that have since been changed or deleted."
                + " Export the table as plain Parquet, or choose its files yourself.");
    }
}

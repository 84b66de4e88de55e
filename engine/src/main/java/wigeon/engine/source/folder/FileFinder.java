package wigeon.engine.source.folder;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wigeon.engine.disk.FileKinds;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.words.Words;

/** Lists the files in and below what the user chose, without the side files that programs leave beside data. */
public final class FileFinder {
    public static final int MOST_FILES = 100_000;

    private static final Pattern SIDE_FILE = Pattern.compile(
            "[._].*|~\\$.*|thumbs\\.db|desktop\\.ini|(readme|licen[cs]e)(\\.(txt|rst|html))?|.*(\\.(crc|md|wigeon|tmp)|_\\$folder\\$)",
            Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
    private static final Pattern SIDE_FOLDER = Pattern.compile("\\..*|_[^=]*", Pattern.DOTALL);
    private static final Pattern DIGITS = Pattern.compile("\\d+");

    private final Job job;
    private final int mostFiles;
    private final Map<Path, FoundFile> found = new LinkedHashMap<>();
    private final Set<Object> visited = new HashSet<>();

    private FileFinder(Job job, int mostFiles) {
        this.job = job;
        this.mostFiles = mostFiles;
    }

    /** In the order in which a person would sort them: part-2 before part-10. */
    public static List<FoundFile> find(List<Path> paths, Job job) {
        return find(paths, MOST_FILES, job);
    }

    static List<FoundFile> find(List<Path> paths, int mostFiles, Job job) {
        FileFinder finder = new FileFinder(job, mostFiles);
        for (Path path : paths) {
            String name = Objects.requireNonNullElse(path.getFileName(), path).toString();
            BasicFileAttributes attributes = attributes(path);
            if (attributes.isDirectory()) {
                LakeTables.refuseInside(path);
                finder.walk(
                        path,
                        paths.size() > 1 ? name + "/" : "",
                        FolderColumns.countsWhenOpened(name) ? List.of(name) : List.of());
            } else if (FileKinds.isFile(attributes)) {
                finder.add(path, name, attributes, List.of());
            } else {
                throw new Problem(
                        name + " is a pipe or a device, which can be read only once. Save the data as a file first.");
            }
        }
        return List.copyOf(finder.found.values());
    }

    private void walk(Path folder, String prefix, List<String> folders) {
        for (Path entry : entries(folder)) {
            job.stopIfCancelled();
            String name = String.valueOf(entry.getFileName());
            LakeTables.refuseLog(entry, prefix.isEmpty() ? "This" : prefix.substring(0, prefix.length() - 1));
            if (SIDE_FILE.matcher(name).matches()
                    && (SIDE_FOLDER.matcher(name).matches() || !Files.isDirectory(entry))) {
                continue;
            }
            BasicFileAttributes attributes = attributes(entry);
            if (attributes.isDirectory()) {
                walk(
                        entry,
                        prefix + name + "/",
                        Stream.concat(folders.stream(), Stream.of(name)).toList());
            } else if (FileKinds.isFile(attributes)) {
                add(entry, prefix + name, attributes, folders);
            }
        }
    }

    /** None for a folder that has been listed already, as when a link leads back to it. */
    private List<Path> entries(Path folder) {
        try (Stream<Path> listing = Files.list(folder)) {
            if (!visited.add(folder.toRealPath())) {
                return List.of();
            }
            List<Path> entries = listing.limit(3L * mostFiles).toList();
            if (entries.size() == 3 * mostFiles || visited.size() > 3 * mostFiles) {
                throw tooMany(mostFiles);
            }
            return entries.stream()
                    .map(entry -> Map.entry(sortKey(String.valueOf(entry.getFileName())), entry))
                    .sorted(Map.Entry.comparingByKey())
                    .map(Map.Entry::getValue)
                    .toList();
        } catch (IOException failure) {
            throw Problem.ofFile("read", folder, failure);
        } catch (UncheckedIOException failure) {
            throw Problem.ofFile("read", folder, Objects.requireNonNull(failure.getCause()));
        }
    }

    /** Padding its numbers puts month=2 before month=10. */
    public static String sortKey(String name) {
        return DIGITS.matcher(name)
                        .replaceAll(number ->
                                "0".repeat(Math.max(0, 20 - number.group().length())) + number.group())
                + "\0" + name;
    }

    private void add(Path file, String label, BasicFileAttributes attributes, List<String> folders) {
        found.putIfAbsent(file, FoundFile.of(file, label, attributes, folders));
        if (found.size() > mostFiles) {
            throw tooMany(mostFiles);
        }
    }

    /** Refuses more files than one table may have. */
    public static void refuseCount(int files) {
        if (files > MOST_FILES) {
            throw tooMany(MOST_FILES);
        }
    }

    private static Problem tooMany(int mostFiles) {
        return new Problem("This holds more than " + Words.count(mostFiles, "file")
                + ", which is the most that Wigeon opens as one table. Open one of the folders inside it.");
    }

    private static BasicFileAttributes attributes(Path path) {
        try {
            return Files.readAttributes(path, BasicFileAttributes.class);
        } catch (IOException failure) {
            throw Problem.ofFile("read", path, failure);
        }
    }
}

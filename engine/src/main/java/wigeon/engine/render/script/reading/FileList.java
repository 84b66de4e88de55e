package wigeon.engine.render.script.reading;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Files in the order of their rows, and shorter ways to name them. */
public record FileList(List<Path> paths) {
    private static final Pattern DIGITS = Pattern.compile("\\d+");

    /** The nearest folder that holds them all. */
    public Path folder() {
        Path folder = Objects.requireNonNull(paths.get(0).getParent());
        for (Path path : paths) {
            while (!path.startsWith(folder) && folder.getParent() != null) {
                folder = folder.getParent();
            }
        }
        return folder;
    }

    /** Each file's path within {@link #folder}. */
    public List<String> names() {
        Path folder = folder();
        return paths.stream().map(path -> spelled(folder.relativize(path))).toList();
    }

    /** With forward slashes, which both languages take on every system. */
    public static String spelled(Path path) {
        return path.toString().replace(File.separatorChar, '/');
    }

    /** A pattern that matches just these files, if they differ only in numbers and are in the order of those. */
    public Optional<String> pattern() {
        List<String> names = names();
        String shape = DIGITS.matcher(names.get(0)).replaceAll("*");
        List<String> padded = names.stream()
                .map(name -> DIGITS.matcher(name)
                        .replaceAll(digits ->
                                "0".repeat(Math.max(0, 20 - digits.group().length())) + digits.group()))
                .toList();
        boolean numbered = paths.size() > 2
                && !hasWildcards()
                && names.stream()
                        .allMatch(name -> DIGITS.matcher(name).replaceAll("*").equals(shape))
                && padded.stream().distinct().sorted().toList().equals(padded);
        Pattern matching = Pattern.compile(
                Stream.of(shape.split("\\*", -1)).map(Pattern::quote).collect(Collectors.joining("[^/]*")));
        return numbered && countsJustThese(name -> matching.matcher(name).matches())
                ? Optional.of(spelled(folder()) + "/" + shape)
                : Optional.empty();
    }

    public boolean hasWildcards() {
        return paths.stream().anyMatch(path -> path.toString().matches("(?s).*[*?\\[].*"));
    }

    /** Whether their order is that of their names as plain text, as it is for 09 and 10 but not for 9 and 10. */
    public boolean isAlphabetical() {
        return names().stream().map(String::length).distinct().count() == 1;
    }

    /** Whether {@link #folder} holds no other file, but for those whose names start with a dot or an underscore. */
    public boolean fillsFolder() {
        return names().stream().noneMatch(FileList::isHidden) && countsJustThese(name -> !isHidden(name));
    }

    private static boolean isHidden(String name) {
        return name.matches("(?s)(.*/)?[._].*");
    }

    private boolean countsJustThese(Predicate<String> counts) {
        Path folder = folder();
        try (Stream<Path> found = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            return found.filter(path -> counts.test(spelled(folder.relativize(path))) && !Files.isDirectory(path))
                            .limit(paths.size() + 1L)
                            .count()
                    == paths.size();
        } catch (IOException | UncheckedIOException unreadable) {
            return false;
        }
    }
}

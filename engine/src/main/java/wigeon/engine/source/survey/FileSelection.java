package wigeon.engine.source.survey;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wigeon.engine.source.Notice;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.folder.FoundFile;

/**
 * The files that are to make up a source, as they are narrowed down and unpacked.
 *
 * @param roots what was opened or, for one ZIP archive, the folder that it was unpacked into
 * @param chosen the files that must be read, as the user named them
 * @param notices about the files that were left out
 */
record FileSelection(List<Path> roots, List<FoundFile> files, Set<Path> chosen, List<Notice> notices) {
    private static final Map<String, List<String>> PREFERRED_ENDINGS = Map.of(
            ".gz", List.of(""),
            ".zst", List.of("", ".gz"),
            ".xz", List.of("", ".gz", ".zst"),
            ".bz2", List.of("", ".gz", ".zst", ".xz"),
            ".xls", List.of(".xlsx", ".xlsm", ".csv"),
            ".ods", List.of(".xlsx", ".xlsm", ".csv", ".xls"));

    static FileSelection of(SourceSpec spec, List<FoundFile> found) {
        return new FileSelection(spec.paths(), found, Set.copyOf(spec.paths()), List.of());
    }

    boolean wasChosen(FoundFile file) {
        return chosen.contains(file.path());
    }

    /** Just this file, as if the user had named it. */
    FileSelection only(FoundFile file) {
        return new FileSelection(roots, List.of(file), Set.of(file.path()), notices);
    }

    FileSelection noting(Notice notice) {
        return new FileSelection(
                roots,
                files,
                chosen,
                Stream.concat(notices.stream(), Stream.of(notice)).toList());
    }

    /** Without some files, if there are any. {@code notice} is given the first few of their names. */
    FileSelection without(List<FoundFile> others, Function<String, Notice> notice) {
        if (others.isEmpty()) {
            return this;
        }
        Set<FoundFile> gone = Set.copyOf(others);
        List<String> labels = others.stream()
                .map(file -> file.label() + (file.bytes() == 0 ? " (empty)" : ""))
                .toList();
        return new FileSelection(
                        roots,
                        files.stream().filter(file -> !gone.contains(file)).toList(),
                        chosen,
                        notices)
                .noting(notice.apply(Notice.firstFew(labels)).about(labels));
    }

    /** Unpacking a.csv.gz often leaves it beside a.csv, and saving a.xls anew leaves it beside a.xlsx. */
    FileSelection withoutTwins() {
        Set<Path> filled = files.stream()
                .filter(file -> file.bytes() > 0)
                .map(FoundFile::path)
                .collect(Collectors.toSet());
        return without(
                files.stream()
                        .filter(file -> !wasChosen(file)
                                && preferredNames(file)
                                        .map(file.path()::resolveSibling)
                                        .anyMatch(filled::contains))
                        .toList(),
                names -> Notice.of(
                        Notice.Kind.WARNING,
                        "Left out " + names
                                + ": the folder also holds the same name unpacked or saved anew, and reading both would count rows twice."));
    }

    private static Stream<String> preferredNames(FoundFile file) {
        String name = String.valueOf(file.path().getFileName());
        int dot = Math.max(0, name.lastIndexOf('.'));
        return PREFERRED_ENDINGS.getOrDefault(name.substring(dot).toLowerCase(Locale.ROOT), List.of()).stream()
                .map(ending -> name.substring(0, dot) + ending);
    }
}

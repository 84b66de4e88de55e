package wigeon.engine.source;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.folder.FoundFile;

/** The format of a source and the files that are of it, with what to say about any others. */
record FormatChoice(Format format, List<FoundFile> files, List<Notice> notices) {
    private static final int HEAD_BYTES = 1024;
    private static final Set<String> SURELY_TABLES = Set.of("csv", "tsv");
    private static final Map<String, String> ADVICE_BY_START = Map.of(
            "PK\3\4", "is a ZIP archive. Unzip this first, then open the files inside it.",
            "7z\u00BC\u00AF", "is an archive. Unpack it first, then open the files inside it.",
            "Rar!\u001A", "is an archive. Unpack it first, then open the files inside it.",
            "BZh91AY", "is compressed with bzip2. Unpack it first.",
            "\u00FD7zXZ", "is compressed with xz. Unpack it first.",
            "(\u00B5/\u00FD", "is compressed with Zstandard. Unpack it first.",
            "\u00D0\u00CF\u0011\u00E0", "is an older or password-protected Office file. Save it as .xlsx or CSV first.",
            "%PDF-", "is a PDF document, not a table of data.",
            "version https://git-lfs", "is only a Git LFS pointer. Download the real file first.",
            "SQLite format 3", "is an SQLite database, which Wigeon does not read. Export a table as CSV first.");
    private static final Pattern MARKUP =
            Pattern.compile("(\u00EF\u00BB\u00BF)?\\s*<(!doctype|html|\\?xml)", Pattern.CASE_INSENSITIVE);

    /** Files that the user chose must all be read. In a folder, those of the format with most bytes are. */
    static FormatChoice among(List<Format> formats, SourceSpec spec, List<FoundFile> found, Job job) {
        Set<Path> chosen = Set.copyOf(spec.paths());
        Map<Format, List<FoundFile>> byFormat = new LinkedHashMap<>();
        for (FoundFile file : found) {
            job.stopIfCancelled();
            boolean wasChosen = chosen.contains(file.path());
            byte[] head = head(file);
            Optional<String> advice = advice(head);
            Optional<Format> format = formats.stream()
                    .filter(each -> each.recognises(file, head))
                    .findFirst()
                    .filter(each -> !takesAnyText(each, formats)
                            || (advice.isEmpty() && (wasChosen || looksLikeTable(file, each))));
            if (wasChosen && (head.length == 0 || format.isEmpty())) {
                throw new Problem(file.label() + " "
                        + (head.length == 0
                                ? "is empty."
                                : advice.orElse("is not a kind of data file that Wigeon reads.")));
            }
            format.ifPresent(each ->
                    byFormat.computeIfAbsent(each, first -> new ArrayList<>()).add(file));
        }
        byFormat.values().stream()
                .filter(files -> files.stream().anyMatch(file -> SURELY_TABLES.contains(file.extension())))
                .forEach(files -> files.removeIf(
                        file -> !SURELY_TABLES.contains(file.extension()) && !chosen.contains(file.path())));
        Map.Entry<Format, List<FoundFile>> largest = byFormat.entrySet().stream()
                .max(Comparator.comparingLong(entry ->
                        entry.getValue().stream().mapToLong(FoundFile::bytes).sum()))
                .orElseThrow(() -> new Problem(spec.name() + " holds no data files that Wigeon reads."
                        + (found.stream().anyMatch(file -> file.extension().equals("zip"))
                                ? " Unzip the ZIP archives in it first."
                                : "")));
        Set<Path> twins = compressedTwins(largest.getValue());
        twins.removeAll(chosen);
        largest.getValue().removeIf(file -> twins.contains(file.path()));
        Set<FoundFile> kept = new HashSet<>(largest.getValue());
        List<FoundFile> others = found.stream()
                .filter(file -> !kept.contains(file) && !twins.contains(file.path()))
                .toList();
        List<Notice> notices = new ArrayList<>(skipped(others, chosen, largest.getKey()));
        if (!twins.isEmpty()) {
            List<String> labels = found.stream()
                    .filter(file -> twins.contains(file.path()))
                    .map(FoundFile::label)
                    .toList();
            notices.add(Notice.of(
                            Notice.Kind.WARNING,
                            "Left out " + Notice.firstFew(labels)
                                    + ": the folder also holds the same name unpacked, and reading both would count rows twice.")
                    .about(labels));
        }
        return new FormatChoice(largest.getKey(), largest.getValue(), notices);
    }

    /** Unpacking a.csv.gz often leaves it beside a.csv. */
    private static Set<Path> compressedTwins(List<FoundFile> files) {
        Set<Path> paths = files.stream().map(FoundFile::path).collect(Collectors.toSet());
        return paths.stream()
                .map(path -> path.resolveSibling(path.getFileName() + ".gz"))
                .filter(paths::contains)
                .collect(Collectors.toCollection(HashSet::new));
    }

    private static List<Notice> skipped(List<FoundFile> others, Set<Path> chosen, Format format) {
        for (FoundFile file : others) {
            if (chosen.contains(file.path())) {
                throw new Problem(file.label() + " is not " + format.name()
                        + " like the other files. Open files of one format together.");
            }
        }
        List<String> labels = others.stream()
                .map(file -> file.label() + (file.bytes() == 0 ? " (empty)" : ""))
                .toList();
        return labels.isEmpty()
                ? List.of()
                : List.of(Notice.of(
                                Notice.Kind.WARNING,
                                "Only the " + format.name() + " files were read. Left out: " + Notice.firstFew(labels)
                                        + ".")
                        .about(labels));
    }

    private static boolean takesAnyText(Format format, List<Format> formats) {
        return format.equals(formats.get(formats.size() - 1));
    }

    private static boolean looksLikeTable(FoundFile file, Format format) {
        return file.bytes() > 0
                && (file.extension().matches("[0-9]*") || format.extensions().contains(file.extension()));
    }

    private static Optional<String> advice(byte[] head) {
        String start = new String(head, StandardCharsets.ISO_8859_1);
        if (MARKUP.matcher(start).lookingAt()) {
            return Optional.of(
                    "is a web page or XML, not a table of data. If it was downloaded, the download may have failed.");
        }
        return ADVICE_BY_START.entrySet().stream()
                .filter(entry -> start.startsWith(entry.getKey()))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    private static byte[] head(FoundFile file) {
        try (InputStream bytes = Files.newInputStream(file.path())) {
            return bytes.readNBytes(HEAD_BYTES);
        } catch (IOException failure) {
            throw Problem.ofFile("read", file.path(), failure);
        }
    }
}

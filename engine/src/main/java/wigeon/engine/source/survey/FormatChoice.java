package wigeon.engine.source.survey;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.Format;
import wigeon.engine.source.Notice;
import wigeon.engine.source.archive.Packing;
import wigeon.engine.source.folder.ForeignFormats;
import wigeon.engine.source.folder.FoundFile;

/** The format of a source and the files that are of it, with what to say about any others. */
record FormatChoice(Format format, List<FoundFile> files, List<Notice> notices) {
    private static final Set<String> SURELY_TABLES = Set.of("csv", "tsv");

    /** Files that the user chose must all be read. In a folder, those of the format with most bytes are. */
    static FormatChoice among(List<Format> formats, String name, FileSelection found, Job job) {
        Map<Format, List<FoundFile>> byFormat = new LinkedHashMap<>();
        List<String> refusals = new ArrayList<>();
        for (FoundFile file : found.files()) {
            job.stopIfCancelled();
            boolean wasChosen = found.wasChosen(file);
            byte[] head = file.head();
            boolean packed = Packing.of(head).isPresent();
            Optional<String> advice = ForeignFormats.advice(head);
            Optional<Format> format = formats.stream()
                    .filter(each -> (!packed || each.isArchive()) && each.recognises(file, head))
                    .findFirst()
                    .filter(each -> !takesAnyText(each, formats)
                            || (advice.isEmpty() && (wasChosen || looksLikeTable(file, each))));
            if (wasChosen && (head.length == 0 || format.isEmpty())) {
                throw new Problem(file.label() + " "
                        + (head.length == 0
                                ? "is empty."
                                : advice.orElse("is not a kind of data file that Wigeon reads.")));
            }
            format.ifPresentOrElse(
                    each -> byFormat.computeIfAbsent(each, first -> new ArrayList<>())
                            .add(file),
                    () -> advice.ifPresent(words -> refusals.add(" " + file.label() + " " + words)));
        }
        byFormat.values().stream()
                .filter(files -> files.stream().anyMatch(file -> SURELY_TABLES.contains(file.extension())))
                .forEach(files ->
                        files.removeIf(file -> !SURELY_TABLES.contains(file.extension()) && !found.wasChosen(file)));
        Map.Entry<Format, List<FoundFile>> largest = byFormat.entrySet().stream()
                .max(Comparator.comparingLong(entry ->
                        entry.getValue().stream().mapToLong(FoundFile::bytes).sum()))
                .orElseThrow(() -> new Problem(name + " holds no data files that Wigeon reads."
                        + refusals.stream().findFirst().orElse("")));
        Format format = largest.getKey();
        Set<FoundFile> kept = Set.copyOf(largest.getValue());
        List<FoundFile> others =
                found.files().stream().filter(file -> !kept.contains(file)).toList();
        others.stream().filter(found::wasChosen).findFirst().ifPresent(file -> {
            throw new Problem(file.label() + " is not " + format.name()
                    + " like the other files. Open files of one format together.");
        });
        FileSelection read = found.without(
                others,
                names -> Notice.of(
                        Notice.Kind.WARNING,
                        "Only the " + format.name() + " files were read. Left out: " + names + "."));
        return new FormatChoice(format, read.files(), read.notices());
    }

    FormatChoice noting(Notice notice) {
        return new FormatChoice(
                format,
                files,
                Stream.concat(notices.stream(), Stream.of(notice)).toList());
    }

    private static boolean takesAnyText(Format format, List<Format> formats) {
        return format.equals(formats.get(formats.size() - 1));
    }

    private static boolean looksLikeTable(FoundFile file, Format format) {
        return file.bytes() > 0
                && (file.extension().matches("[0-9]*") || format.extensions().contains(file.extension()));
    }
}

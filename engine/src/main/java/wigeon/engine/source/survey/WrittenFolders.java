package wigeon.engine.source.survey;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wigeon.engine.schema.Column;
import wigeon.engine.source.Contents;
import wigeon.engine.source.Notice;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.Unreadable;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.source.manifest.FolderAudit;
import wigeon.engine.source.manifest.FolderManifest;
import wigeon.engine.source.options.Quoting;
import wigeon.engine.source.options.ReadOptions;
import wigeon.engine.source.scan.Part;

/** Holds a folder that Wigeon wrote against its manifest, and decides when that gives back every value exactly. */
final class WrittenFolders {
    private static final List<ReadOptions.Switch> KEEP_ALL = List.of(
            ReadOptions.Switch.KEEP_BLANK_ROWS,
            ReadOptions.Switch.KEEP_FOOTER,
            ReadOptions.Switch.KEEP_UNITS_ROW,
            ReadOptions.Switch.KEEP_REPEATED_HEADERS,
            ReadOptions.Switch.KEEP_SPACES,
            ReadOptions.Switch.KEEP_EMPTY_TEXT);

    private WrittenFolders() {}

    /** Names the files that are missing or resized, and leaves out the strays to which the user has not agreed. */
    static FileSelection audited(FileSelection found, SourceSpec spec) {
        FolderAudit audit = FolderAudit.of(found.roots(), found.files());
        FileSelection noted = found;
        if (!audit.missing().isEmpty()) {
            noted = noted.noting(Notice.of(
                            Notice.Kind.ROWS_LEFT_OUT,
                            "Rows are missing: Wigeon wrote " + Notice.firstFew(audit.missing())
                                    + " into this folder, and "
                                    + (audit.missing().size() == 1 ? "it is" : "they are") + " no longer there.")
                    .about(audit.missing()));
        }
        List<String> resized = audit.resized().stream().map(FoundFile::label).toList();
        if (!resized.isEmpty()) {
            noted = noted.noting(Notice.of(
                            Notice.Kind.ROWS_LEFT_OUT,
                            "Rows may be missing or changed: " + Notice.firstFew(resized)
                                    + (resized.size() == 1 ? " has" : " have")
                                    + " changed size since Wigeon wrote this folder.")
                    .about(resized));
        }
        return withoutStrays(
                noted,
                audit.strays().stream()
                        .filter(file -> !spec.allowsStray(file.label()))
                        .toList(),
                spec);
    }

    private static FileSelection withoutStrays(FileSelection found, List<FoundFile> strays, SourceSpec spec) {
        if (strays.isEmpty()) {
            return found;
        }
        Set<FoundFile> all = Set.copyOf(strays);
        Set<String> kinds = found.files().stream()
                .filter(file -> !all.contains(file))
                .map(FoundFile::extension)
                .collect(Collectors.toSet());
        if (kinds.isEmpty()) {
            throw new Unreadable(
                    spec.name() + " holds none of the files that Wigeon wrote there, only "
                            + Notice.firstFew(
                                    strays.stream().map(FoundFile::label).toList()) + ".",
                    "To read what is there, delete the folder’s " + FolderManifest.FILE_NAME + ".",
                    List.of(reading("Read what is there", strays)));
        }
        List<FoundFile> alike =
                strays.stream().filter(file -> kinds.contains(file.extension())).toList();
        return found.without(
                        alike,
                        names -> Notice.of(
                                Notice.Kind.QUESTION,
                                "Left out " + names
                                        + ", which Wigeon did not write into this folder. A copy would count rows twice.",
                                reading(alike.size() == 1 ? "Read it too" : "Read them too", alike)))
                .without(
                        strays.stream()
                                .filter(file -> !kinds.contains(file.extension()))
                                .toList(),
                        names -> Notice.of(
                                Notice.Kind.WARNING,
                                "Left out " + names + ", which Wigeon did not write into this folder."));
    }

    private static Notice.Fix reading(String label, List<FoundFile> strays) {
        return new Notice.Fix(
                label,
                spec -> spec.allowingStrays(
                        strays.stream().map(FoundFile::label).toList()));
    }

    /** That of the opened folder or, for a part of a dataset, of the dataset. None if the user says how to read it. */
    static Optional<FolderManifest> manifestOf(List<Path> roots, ReadOptions reading) {
        List<Optional<Path>> tops = roots.stream()
                .map(path -> FolderManifest.topOf(Files.isDirectory(path) ? path : path.resolveSibling("")))
                .distinct()
                .toList();
        return tops.size() == 1 && reading.equals(reading.onlySwitches())
                ? tops.get(0).flatMap(FolderManifest::read)
                : Optional.empty();
    }

    /** Reads CSV as Wigeon writes it, setting nothing aside. */
    static ReadOptions exact(ReadOptions chosen) {
        return new ReadOptions(
                ",",
                Quoting.DOUBLE,
                "UTF-8",
                0,
                true,
                Stream.concat(KEEP_ALL.stream(), chosen.switches().stream()).toList());
    }

    /** False once files with other columns have been added. */
    static boolean describes(FolderManifest manifest, Contents contents) {
        Function<List<Column>, List<String>> stored = columns -> columns.stream()
                .map(Column::name)
                .filter(name -> !manifest.partitions().contains(name))
                .toList();
        return contents.parts().stream()
                .map(Part::columns)
                .distinct()
                .map(stored)
                .allMatch(stored.apply(manifest.columns())::equals);
    }
}

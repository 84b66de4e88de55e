package wigeon.engine.source;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import wigeon.engine.schema.Column;
import wigeon.engine.source.manifest.FolderManifest;
import wigeon.engine.source.options.Quoting;
import wigeon.engine.source.options.ReadOptions;
import wigeon.engine.source.scan.Part;

/** Decides when the manifest in a folder that Wigeon wrote can be trusted to give back every value exactly. */
final class WrittenFolders {
    private static final List<ReadOptions.Switch> KEEP_ALL = List.of(
            ReadOptions.Switch.KEEP_BLANK_ROWS,
            ReadOptions.Switch.KEEP_FOOTER,
            ReadOptions.Switch.KEEP_UNITS_ROW,
            ReadOptions.Switch.KEEP_REPEATED_HEADERS,
            ReadOptions.Switch.KEEP_SPACES,
            ReadOptions.Switch.KEEP_EMPTY_TEXT);

    private WrittenFolders() {}

    /** That of the opened folder or, for a part of a dataset, of the dataset. None if the user says how to read it. */
    static Optional<FolderManifest> manifestOf(SourceSpec spec) {
        Set<Path> tops = new HashSet<>();
        for (Path path : spec.paths()) {
            Path top = Files.isDirectory(path) ? path : path.resolveSibling("");
            while (!Files.exists(top.resolve(FolderManifest.FILE_NAME))
                    && String.valueOf(top.getFileName()).contains("=")) {
                top = top.resolveSibling("");
            }
            tops.add(top);
        }
        return tops.size() == 1 && spec.reading().equals(spec.reading().onlySwitches())
                ? FolderManifest.read(tops.iterator().next())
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

package wigeon.engine.source.manifest;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wigeon.engine.disk.FileKinds;
import wigeon.engine.source.folder.FoundFile;

/**
 * How the files found in folders that Wigeon wrote differ from their manifests.
 *
 * @param missing named as the files that are there are
 * @param strays the files that no manifest lists, though one covers their folder
 */
public record FolderAudit(List<String> missing, List<FoundFile> resized, List<FoundFile> strays) {
    /** {@code roots} are what was opened, which may be a part of such a folder or hold several. */
    public static FolderAudit of(List<Path> roots, List<FoundFile> files) {
        Set<Path> opened = Set.copyOf(roots);
        Set<Path> tops = Stream.concat(
                        roots.stream().filter(Files::isDirectory),
                        files.stream().map(file -> file.path().resolveSibling("")))
                .distinct()
                .flatMap(folder -> Stream.concat(FolderManifest.topOf(folder).stream(), enclosing(folder, opened)))
                .distinct()
                .filter(folder -> FileKinds.isFile(folder.resolve(FolderManifest.FILE_NAME)))
                .collect(Collectors.toCollection(TreeSet::new));
        Map<Path, Long> listed = new LinkedHashMap<>();
        Set<Path> covered = new HashSet<>();
        for (Path top : tops) {
            for (FolderManifest.WrittenFile file :
                    FolderManifest.read(top).map(FolderManifest::files).orElse(List.of())) {
                listed.put(top.resolve(file.path()), file.bytes());
                covered.add(top);
            }
        }
        List<FoundFile> resized = new ArrayList<>();
        List<FoundFile> strays = new ArrayList<>();
        for (FoundFile file : files) {
            Long bytes = listed.remove(file.path());
            if (bytes != null && bytes != file.bytes()) {
                resized.add(file);
            } else if (bytes == null
                    && !opened.contains(file.path())
                    && upFrom(file.path()).anyMatch(covered::contains)) {
                strays.add(file);
            }
        }
        List<String> missing = listed.keySet().stream()
                .flatMap(file -> upFrom(file)
                        .filter(opened::contains)
                        .limit(1)
                        .map(root -> label(roots.size() > 1 ? root.resolveSibling("") : root, file)))
                .toList();
        return new FolderAudit(missing, resized, strays);
    }

    /** The folder and those above it, as far as they were opened. */
    private static Stream<Path> enclosing(Path folder, Set<Path> opened) {
        return upFrom(folder).takeWhile(above -> upFrom(above).anyMatch(opened::contains));
    }

    private static Stream<Path> upFrom(Path path) {
        return Stream.iterate(path, Objects::nonNull, Path::getParent);
    }

    private static String label(Path root, Path file) {
        return root.relativize(file).toString().replace(File.separatorChar, '/');
    }
}

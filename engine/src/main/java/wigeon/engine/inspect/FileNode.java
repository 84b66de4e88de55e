package wigeon.engine.inspect;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.stream.Collectors;
import wigeon.engine.duckdb.Cost;
import wigeon.engine.source.DataFile;
import wigeon.engine.source.folder.FileFinder;

/** A file of a dataset, or a folder with the totals of what is under it. */
public record FileNode(Path path, Path place, long bytes, OptionalLong rows, int files, List<FileNode> children) {

    /** The tree from the deepest folder that holds all the files; for one file, that file. */
    public static FileNode of(List<DataFile> files) {
        Path root = files.get(0).place();
        for (DataFile file : files) {
            while (!file.place().startsWith(root) && root.getParent() != null) {
                root = root.getParent();
            }
        }
        return under(root, files);
    }

    private static FileNode under(Path path, List<DataFile> files) {
        if (files.get(0).place().equals(path)) {
            return new FileNode(
                    files.get(0).path(),
                    path,
                    files.get(0).bytes(),
                    files.get(0).rows(),
                    1,
                    List.of());
        }
        Map<String, List<DataFile>> byChild = files.stream()
                .collect(Collectors.groupingBy(
                        file -> file.place().getName(path.getNameCount()).toString()));
        Map<String, FileNode> sorted = new TreeMap<>();
        byChild.forEach((name, below) -> sorted.put(FileFinder.sortKey(name), under(path.resolve(name), below)));
        List<FileNode> children = List.copyOf(sorted.values());
        OptionalLong rows = children.stream().allMatch(child -> child.rows().isPresent())
                ? OptionalLong.of(children.stream()
                        .mapToLong(child -> child.rows().getAsLong())
                        .sum())
                : OptionalLong.empty();
        return new FileNode(
                path, path, children.stream().mapToLong(FileNode::bytes).sum(), rows, files.size(), children);
    }

    public String name() {
        return Objects.requireNonNullElse(place.getFileName(), place).toString();
    }

    public boolean isFolder() {
        return !children.isEmpty();
    }

    /** How many of the files here some work read. */
    public int filesRead(Cost cost) {
        return isFolder()
                ? children.stream().mapToInt(child -> child.filesRead(cost)).sum()
                : cost.read(path) ? 1 : 0;
    }
}

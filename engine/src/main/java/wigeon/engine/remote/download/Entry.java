package wigeon.engine.remote.download;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A file or folder in a listing, with the size of all that it holds.
 *
 * @param path as {@link RemoteFile#within} takes it
 */
public record Entry(String name, String path, long bytes, int files, List<Entry> children) {
    private static final int MOST_LEVELS = 30;

    public static Entry treeOf(List<RemoteFile> listing) {
        return folder("", "", listing, 0);
    }

    private static Entry folder(String name, String path, List<RemoteFile> files, int level) {
        Map<String, List<RemoteFile>> folders = new TreeMap<>();
        List<Entry> loose = new ArrayList<>();
        for (RemoteFile file : files) {
            String rest = file.path().substring(path.length());
            int slash = rest.indexOf('/');
            if (slash < 0 || level == MOST_LEVELS) {
                loose.add(new Entry(rest, file.path(), file.bytes(), 1, List.of()));
            } else {
                folders.computeIfAbsent(rest.substring(0, slash), first -> new ArrayList<>())
                        .add(file);
            }
        }
        List<Entry> children = new ArrayList<>();
        folders.forEach((child, inside) -> children.add(folder(child, path + child + "/", inside, level + 1)));
        children.addAll(loose);
        children.sort(Comparator.comparing((Entry child) -> child.children.isEmpty())
                .thenComparing(child -> child.name.replaceFirst("\\d+$", ""))
                // So that month=2 comes before month=10.
                .thenComparingInt(child -> child.name.length()));
        return new Entry(name, path, files.stream().mapToLong(RemoteFile::bytes).sum(), files.size(), children);
    }

    /** Whether the path is this entry's, or lies below it. */
    public boolean holds(String other) {
        return children.isEmpty() ? path.equals(other) : other.startsWith(path);
    }
}

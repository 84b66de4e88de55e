package wigeon.engine.convert;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import wigeon.engine.disk.FileKinds;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.manifest.FolderManifest;

/** The files at a path at one moment, by their paths within it with "/" between levels. Links are not followed. */
record FileListing(Map<String, Stamp> files) {
    private static final Set<String> FILE_MANAGER_NOTES = Set.of(".DS_Store", "Thumbs.db", "desktop.ini");

    record Stamp(long bytes, FileTime changed, boolean regular) {}

    static FileListing of(Path root) {
        Map<String, Stamp> files = new TreeMap<>();
        try {
            Files.walkFileTree(root, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes about) {
                    if (file.equals(root) || !isClutter(file)) {
                        files.put(
                                root.relativize(file).toString().replace(File.separatorChar, '/'),
                                new Stamp(about.size(), about.lastModifiedTime(), FileKinds.isFile(about)));
                    }
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
                    if (failure instanceof NoSuchFileException) {
                        return FileVisitResult.CONTINUE;
                    }
                    throw failure;
                }
            });
        } catch (IOException failure) {
            throw Problem.ofFile("look into", root, failure);
        }
        return new FileListing(files);
    }

    /** Whether a file manager left the file merely by showing its folder. */
    static boolean isClutter(Path file) {
        return FILE_MANAGER_NOTES.contains(String.valueOf(file.getFileName()));
    }

    long bytes() {
        return files.values().stream().mapToLong(Stamp::bytes).sum();
    }

    boolean holds(FolderManifest.WrittenFile file) {
        Stamp stamp = files.get(file.path());
        return stamp != null && stamp.regular() && stamp.bytes() == file.bytes();
    }

    /** The files that are not as the manifest says Wigeon left them. */
    List<String> strangers(FolderManifest manifest) {
        Set<String> strangers = new TreeSet<>(files.keySet());
        strangers.remove(FolderManifest.FILE_NAME);
        manifest.files().stream().filter(this::holds).forEach(file -> strangers.remove(file.path()));
        return List.copyOf(strangers);
    }
}

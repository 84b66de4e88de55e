package wigeon.engine.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import wigeon.engine.disk.FileTrees;
import wigeon.engine.problem.Problem;

/** Copies of unsaved projects, from which work is recovered after a crash. Each is in a folder named for its process. */
public final class Drafts {
    private final Path folder;

    public Drafts(Path folder) {
        this.folder = folder;
    }

    /** A place for one document's draft, which nothing occupies yet. */
    public Path reserve(String name) {
        // Data opened at the top of a drive is called "E:\" or "/", which would lead out of the folder.
        return folder.resolve(stamp(ProcessHandle.current()) + "_" + UUID.randomUUID())
                .resolve(name.replaceAll("[\\\\/:]", "") + "." + ProjectFile.EXTENSION);
    }

    public boolean holds(Path file) {
        return file.startsWith(folder);
    }

    public void keep(Project project, Path draft) {
        try {
            Files.createDirectories(draft.resolveSibling(""));
        } catch (IOException failure) {
            throw Problem.ofFile("keep a recovery copy in", folder, failure);
        }
        ProjectFile.save(project, draft);
    }

    public void discard(Path draft) {
        if (holds(draft)) {
            FileTrees.deleteQuietly(draft.resolveSibling(""));
        }
    }

    /** Drafts left by processes that are no longer running. */
    public List<Path> abandoned() {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(folder, 2)) {
            return files.filter(ProjectFile::isProject)
                    .filter(draft ->
                            !isRunning(folder.relativize(draft).getName(0).toString()))
                    .sorted()
                    .toList();
        } catch (IOException failure) {
            throw Problem.ofFile("look for unsaved work in", folder, failure);
        }
    }

    private static boolean isRunning(String folderName) {
        String[] parts = folderName.split("_", -1);
        return parts[0].matches("\\d{1,18}")
                && ProcessHandle.of(Long.parseLong(parts[0]))
                        .filter(process -> folderName.startsWith(stamp(process) + "_"))
                        .isPresent();
    }

    // The start time tells a process from a later one that was given the same number.
    private static String stamp(ProcessHandle process) {
        return process.pid() + "_"
                + process.info().startInstant().map(Instant::getEpochSecond).orElse(0L);
    }
}

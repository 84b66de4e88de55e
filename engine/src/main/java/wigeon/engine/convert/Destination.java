package wigeon.engine.convert;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wigeon.engine.disk.FileKinds;
import wigeon.engine.disk.Places;
import wigeon.engine.disk.WriteAccess;
import wigeon.engine.problem.Problem;
import wigeon.engine.project.ProjectFile;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.source.manifest.FolderManifest;
import wigeon.engine.words.Words;

/** A place to write, with links resolved, and the rules for what may be written there. */
public record Destination(Path path) {
    private static final Pattern LEVEL = Pattern.compile("\\d{1,4}|.+=.*");

    /** What is at the place now. */
    public enum Occupant {
        NOTHING,
        FILE,
        EMPTY_FOLDER,
        WIGEON_FOLDER,
        OTHER
    }

    public static Destination of(Path wanted) {
        Path absolute = wanted.toAbsolutePath();
        Path existing = nearestExisting(absolute);
        try {
            Path path = existing.toRealPath();
            for (int level = existing.getNameCount(); level < absolute.getNameCount(); level++) {
                path = path.resolve(absolute.getName(level));
            }
            // "missing/../link" reaches a link only once it is normalised.
            return path.equals(path.normalize()) ? new Destination(path) : of(path.normalize());
        } catch (IOException failure) {
            throw Problem.ofFile("find", wanted, failure);
        }
    }

    /** A folder to suggest for output from a source: beside it, but never among the levels of a larger dataset. */
    public static Path folderNear(Path source) {
        Path top = source;
        for (Path level = source; level != null && level.getParent() != null; level = level.getParent()) {
            if (LEVEL.matcher(String.valueOf(level.getFileName())).matches()) {
                top = level.resolveSibling("");
            } else if (isDataset(level)) {
                top = level;
            } else if (!level.equals(source)) {
                break;
            }
        }
        return Places.writableFolderFor(top);
    }

    static Path nearestExisting(Path path) {
        return Stream.iterate(path, Objects::nonNull, Path::getParent)
                .filter(Files::exists)
                .findFirst()
                .orElseThrow(() -> new Problem("There is no drive at " + path + ". Choose another place."));
    }

    public String name() {
        return Objects.requireNonNullElse(path.getFileName(), path).toString();
    }

    public Occupant occupant() {
        if (!Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
            return Occupant.NOTHING;
        }
        if (!Files.isDirectory(path)) {
            return FileKinds.isFile(path) ? Occupant.FILE : Occupant.OTHER;
        }
        try (Stream<Path> entries = Files.list(path)) {
            if (entries.allMatch(FileListing::isClutter)) {
                return Occupant.EMPTY_FOLDER;
            }
        } catch (IOException failure) {
            throw Problem.ofFile("look into", path, failure);
        }
        return isDataset(path) ? Occupant.WIGEON_FOLDER : Occupant.OTHER;
    }

    /** The folder in which the work is done: on the same disk, so that finishing is a rename. */
    Path workFolder() {
        return nearestExisting(Objects.requireNonNullElse(path.getParent(), path));
    }

    /** Refuses a place that overlaps a source or another dataset, or that cannot be written. */
    public void refuseUnsafe(List<Dataset> sources) {
        if (ProjectFile.isProject(path)) {
            throw new Problem(
                    name() + " is the name of a project, which holds steps and no data. Choose another ending.");
        }
        List<Path> enclosing = Stream.iterate(path, Objects::nonNull, Path::getParent)
                .filter(Files::exists)
                .toList();
        for (Dataset source : sources) {
            refuseOverlap(source, enclosing);
        }
        for (Path folder : enclosing) {
            if (!folder.equals(path) && isDataset(folder)) {
                throw new Problem(path + " is inside " + folder.getFileName()
                        + ", whose files together are one table. Choose a place outside it, or add to that folder.");
            }
        }
        if (!Files.isDirectory(workFolder())) {
            throw new Problem(workFolder() + " is a file, so nothing can be saved inside it. Choose another place.");
        }
        WriteAccess.require(path);
        WriteAccess.require(workFolder());
    }

    private void refuseOverlap(Dataset source, List<Path> enclosing) {
        List<Path> read = new ArrayList<>(source.spec().files());
        boolean exists = Files.exists(path);
        if (exists && source.remote().isEmpty()) {
            source.files().forEach(file -> read.add(file.path()));
        }
        try {
            for (Path input : read) {
                // Files.isSameFile sees through links and letter case, whatever the file system.
                boolean overlaps = exists && (input.toRealPath().startsWith(path) || Files.isSameFile(input, path));
                if (Files.isDirectory(input)) {
                    for (Path folder : enclosing) {
                        overlaps |= Files.isSameFile(folder, input);
                    }
                }
                if (overlaps) {
                    throw new Problem("Saving to " + path + " would change "
                            + source.spec().name() + ", the source that is being read. Choose a place outside it.");
                }
            }
        } catch (IOException failure) {
            throw Problem.ofFile("find", source.spec().paths().get(0), failure);
        }
    }

    /** Refuses to replace anything but a file, or a folder holding only what Wigeon wrote, and asks about those. */
    void refuseReplacing(Conversion conversion) {
        Occupant occupant = occupant();
        if (occupant == Occupant.OTHER) {
            throw new Problem(path
                    + " already exists and Wigeon did not write it, so it will not be replaced. Choose a new name.");
        }
        if (occupant == Occupant.WIGEON_FOLDER) {
            List<String> strangers =
                    FileListing.of(path).strangers(FolderManifest.read(path).orElseThrow());
            if (!strangers.isEmpty()) {
                throw new Problem(
                        name() + " holds " + Words.quoted(strangers.get(0))
                                + ", which is not Wigeon’s work, so the folder will not be replaced. Move that out, or choose a new name.");
            }
        }
        if ((occupant == Occupant.FILE && path.toFile().length() > 0) || occupant == Occupant.WIGEON_FOLDER) {
            conversion.require(
                    Consent.REPLACE,
                    "Replace " + name() + "?",
                    path + " already exists. It can be replaced once the new data has been written and checked.");
        }
    }

    private static boolean isDataset(Path folder) {
        return FileKinds.isFile(folder.resolve(FolderManifest.FILE_NAME));
    }
}

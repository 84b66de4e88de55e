package wigeon.engine.convert;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import wigeon.engine.disk.FileTrees;
import wigeon.engine.disk.LockedFolder;
import wigeon.engine.disk.Moves;
import wigeon.engine.disk.WriteAccess;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;

/** A hidden folder beside the destination, in which output is built before one rename puts it in place. */
final class Staging implements AutoCloseable {
    static final String PREFIX = ".wigeon-unfinished-";
    static final String OUTPUT = "output.partial";
    /** Holds the earlier output, at its path from the work folder, during the moment in which folders are swapped. */
    static final String EARLIER = "earlier";

    private final Destination destination;
    private final FileListing before;
    private final LockedFolder folder;
    private boolean holdsFinishedOutput;

    Staging(Destination destination) {
        this.destination = destination;
        before = FileListing.of(destination.path());
        // Windows cannot rename a folder while any file in it is open.
        before.files().keySet().stream()
                .filter(name -> name.matches("(?is).*\\.(csv|tsv|xlsx)"))
                .forEach(name -> WriteAccess.requireClosed(destination.path().resolve(name)));
        try {
            folder = LockedFolder.create(destination.workFolder(), PREFIX);
        } catch (IOException failure) {
            throw Problem.ofFile("write in", destination.workFolder(), failure);
        }
    }

    /** Removes what crashed conversions left in a folder, first putting back any output they had moved aside. */
    static void clearLeftovers(Path parent) {
        try {
            for (Path leftover : LockedFolder.abandoned(parent, PREFIX)) {
                putBack(leftover);
                FileTrees.deleteQuietly(leftover);
            }
        } catch (IOException leftForLater) {
            Logger.getLogger("wigeon").log(Level.FINE, "Could not clear an unfinished conversion", leftForLater);
        }
    }

    private static void putBack(Path staging) throws IOException {
        if (Files.exists(staging.resolve(OUTPUT)) && Files.isDirectory(staging.resolve(EARLIER))) {
            try (Stream<Path> earlier = Files.list(staging.resolve(EARLIER))) {
                for (Path output : earlier.toList()) {
                    Moves.toVacant(output, staging.resolveSibling(output.getFileName()));
                }
            }
        }
    }

    Path path() {
        return folder.path();
    }

    /** Where the finished file or folder is to be built. */
    Path output() {
        return path().resolve(OUTPUT);
    }

    /** Starts from what the destination holds. Links make that instant for a folder, whose files are only added to. */
    void startFromExisting(Job job) {
        try {
            for (String name : before.files().keySet()) {
                job.stopIfCancelled();
                Path from = destination.path().resolve(name);
                Path to = output().resolve(name);
                Files.createDirectories(to.resolveSibling(""));
                if (name.isEmpty()) {
                    copy(from, to, job);
                } else {
                    link(from, to);
                }
            }
        } catch (IOException failure) {
            throw Problem.ofFile("add to", destination.path(), failure);
        }
    }

    private static void link(Path from, Path to) throws IOException {
        try {
            Files.createLink(to, from);
        } catch (FileSystemException | UnsupportedOperationException driveWithoutLinks) {
            Files.copy(from, to, StandardCopyOption.COPY_ATTRIBUTES, LinkOption.NOFOLLOW_LINKS);
        }
    }

    private static void copy(Path from, Path to, Job job) throws IOException {
        try (FileChannel in = FileChannel.open(from);
                FileChannel out = FileChannel.open(to, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            for (long done = 0; done < in.size(); done += in.transferTo(done, 1 << 24, out)) {
                job.stopIfCancelled();
            }
        }
    }

    /** Makes sure that a file is on the disk, so that a power cut cannot leave a finished name on half of it. */
    static void flush(Path file) {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            channel.force(true);
        } catch (IOException failure) {
            throw Problem.ofFile("finish writing", file, failure);
        }
    }

    void commit() {
        Path target = destination.path();
        if (!FileListing.of(target).equals(before)) {
            throw new Problem(destination.name()
                    + " was changed by something else meanwhile, so it has been left as it is. Try again.");
        }
        try {
            Files.createDirectories(target.resolveSibling(""));
            if (!Files.exists(target)) {
                Moves.toVacant(output(), target);
                return;
            }
            boolean sameKind = Files.isDirectory(target) == Files.isDirectory(output());
            if (sameKind) {
                keepPermissions(target);
            }
            if (sameKind && !Files.isDirectory(target)) {
                Moves.replace(output(), target);
                return;
            }
            // No system swaps folders in one step. If the second rename never comes, putBack undoes the first.
            Moves.replace(target, Files.createDirectory(path().resolve(EARLIER)).resolve(destination.name()));
            Moves.replace(output(), target);
        } catch (IOException failure) {
            throw new Problem(
                    Problem.ofFile("save", target, failure).getMessage() + " The finished data has been kept as "
                            + rescue() + ".",
                    failure);
        }
    }

    /** Finished output may have taken hours. It gets a name beside its destination or, failing that, stays here. */
    private Path rescue() {
        try {
            putBack(path());
            Path beside = path().resolveSibling("New " + destination.name());
            for (int number = 2; Files.exists(beside, LinkOption.NOFOLLOW_LINKS); number++) {
                beside = path().resolveSibling("New " + number + " " + destination.name());
            }
            return Moves.toVacant(output(), beside);
        } catch (IOException stillHeld) {
            holdsFinishedOutput = true;
            folder.keep();
            return output();
        }
    }

    private void keepPermissions(Path target) {
        try {
            Files.setPosixFilePermissions(output(), Files.getPosixFilePermissions(target));
        } catch (IOException | UnsupportedOperationException driveWithoutThem) {
            Logger.getLogger("wigeon").log(Level.FINE, "Could not carry permissions over", driveWithoutThem);
        }
    }

    @Override
    public void close() {
        try {
            putBack(path());
        } catch (IOException failure) {
            folder.release();
            throw new Problem(
                    "Wigeon could not put the earlier " + destination.name() + " back. It is safe in "
                            + path().resolve(EARLIER) + ".",
                    failure);
        }
        if (!holdsFinishedOutput) {
            folder.close();
        }
    }
}

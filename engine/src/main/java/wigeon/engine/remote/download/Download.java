package wigeon.engine.remote.download;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wigeon.engine.disk.Digest;
import wigeon.engine.disk.FileTrees;
import wigeon.engine.disk.Moves;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.words.Words;

/**
 * Carries out a plan. Files are fetched into a hidden folder beside the destination, where an interrupted download
 * waits to be resumed, and move into place only when all have arrived.
 */
public record Download(Store store, DownloadPlan plan) {
    /** Where files go that would otherwise be overwritten after an edit, or linger after leaving the server. */
    static final String SET_ASIDE = "_set-aside";

    private static final Set<Path> UNDER_WAY = ConcurrentHashMap.newKeySet();

    static Problem changedMeanwhile(RemoteFile file) {
        return new Problem(Words.quoted(file.path()) + " changed on the server during the download. Try again.");
    }

    /** Lists the address afresh, and brings the chosen files in the folder up to date. Returns what to open. */
    public static Path mirror(
            Address address, List<String> chosen, Path folder, Map<String, String> environment, Job job) {
        try (Store store = address.store(environment)) {
            DownloadPlan plan = DownloadPlan.of(address, store.list(job), chosen, folder);
            new Download(store, plan).run(job);
            return plan.data();
        }
    }

    /** Returns what there is to tell the user about the folder. */
    public List<String> run(Job job) {
        Path folder = plan.folder();
        if (plan.wanted().isEmpty() && plan.unchanged().isEmpty()) {
            throw new Problem(
                    "None of the chosen files is at " + store.address().shown() + " any more.");
        }
        Path staging = folder.resolveSibling(".wigeon-download-" + Digest.of(List.of(folder)));
        if (!UNDER_WAY.add(staging)) {
            throw busy();
        }
        boolean locked = false;
        try {
            Files.createDirectories(staging);
            List<String> remarks;
            try (FileChannel lock =
                    FileChannel.open(staging.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                if (lock.tryLock() == null) {
                    throw busy();
                }
                locked = true;
                fetch(staging, job);
                remarks = DownloadPlan.isVacant(folder) ? create(staging) : update(staging);
            }
            FileTrees.deleteQuietly(staging);
            return remarks;
        } catch (IOException failure) {
            throw Problem.ofFile("download to", folder, failure);
        } catch (InvalidPathException failure) {
            throw new Problem(
                    "This computer cannot store a file called " + Words.quoted(failure.getInput()) + ".", failure);
        } finally {
            if (locked && holdsNothing(staging)) {
                FileTrees.deleteQuietly(staging);
            }
            UNDER_WAY.remove(staging);
        }
    }

    /** Whether there is nothing to resume from. */
    private static boolean holdsNothing(Path staging) {
        File[] files = staging.toFile().listFiles();
        return files != null && Arrays.stream(files).allMatch(file -> file.isFile() && file.length() == 0);
    }

    private Problem busy() {
        return new Problem("Another download to " + plan.folder() + " is under way. Wait for it to finish.");
    }

    private void fetch(Path staging, Job job) throws IOException {
        long total = plan.bytes();
        long missing = total;
        for (RemoteFile file : plan.wanted()) {
            missing -= part(staging, file).toFile().length();
        }
        long free = Files.getFileStore(staging).getUsableSpace();
        if (missing > free) {
            throw new Problem("The download needs " + Words.size(missing) + " but the disk has " + Words.size(free)
                    + " free. Choose fewer files or another disk.");
        }
        long done = 0;
        for (RemoteFile file : plan.wanted()) {
            long before = done;
            try (FileChannel part =
                    FileChannel.open(part(staging, file), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                new Transfer(store, file, part, job, bytes -> report(job, before + bytes, total)).complete();
                done += part.size();
            }
        }
        job.stopIfCancelled();
    }

    private static void report(Job job, long done, long total) {
        Job stage = job.stage("Downloading " + Words.size(done) + (total > 0 ? " of " + Words.size(total) : ""), 0, 1);
        if (total > 0) {
            stage.report((double) done / total);
        }
    }

    /** Named after the version too, so that pieces of two versions are never joined. */
    private Path part(Path staging, RemoteFile file) {
        return staging.resolve(Digest.of(List.of(plan.addressDigest(), file)) + ".part");
    }

    private List<String> create(Path staging) throws IOException {
        Path tree = staging.resolve("tree");
        FileTrees.deleteQuietly(tree);
        place(staging, Files.createDirectory(tree), List.of());
        Files.deleteIfExists(plan.folder());
        Moves.replace(tree, plan.folder());
        return List.of();
    }

    private List<String> update(Path staging) throws IOException {
        Path folder = plan.folder();
        Set<String> intact = DownloadNote.read(folder).stream()
                .flatMap(note -> note.files().stream())
                .filter(saved -> saved.isIntactIn(folder))
                .map(saved -> saved.remote().path())
                .collect(Collectors.toSet());
        List<RemoteFile> inTheWay = Stream.concat(
                        plan.withdrawn().stream(), plan.wanted().stream().filter(file -> !intact.contains(file.path())))
                .filter(file -> Files.exists(folder.resolve(file.localPath()), LinkOption.NOFOLLOW_LINKS))
                .toList();
        String cache = SET_ASIDE + "/" + Instant.now().toString().replace(':', '-');
        // Every destination is checked before anything moves.
        for (RemoteFile file : plan.wanted()) {
            inside(folder, file.localPath());
        }
        for (RemoteFile file : inTheWay) {
            Moves.toVacant(inside(folder, file.localPath()), inside(folder, cache + "/" + file.localPath()));
        }
        List<String> remarks = inTheWay.isEmpty()
                ? List.of()
                : List.of("Moved " + Words.count(inTheWay.size(), "file")
                        + " that had been edited here or removed from the server to the folder " + SET_ASIDE + ".");
        place(staging, folder, remarks);
        return remarks;
    }

    private void place(Path staging, Path folder, List<String> remarks) throws IOException {
        List<DownloadNote.Saved> files = new ArrayList<>(plan.unchanged());
        for (RemoteFile file : plan.wanted()) {
            Path target = inside(folder, file.localPath());
            Moves.replace(part(staging, file), target);
            files.add(DownloadNote.Saved.of(file, target));
        }
        Address address = store.address();
        String now = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
        String digest = address.holdsSecret() ? plan.addressDigest() : null;
        new DownloadNote(address.storable(), !address.holdsSecret(), digest, plan.choices(), now, remarks, files)
                .write(folder);
    }

    /** Makes the folders on the way to a file, refusing links, which could lead anywhere. */
    private static Path inside(Path folder, String localPath) throws IOException {
        Path place = folder;
        for (String name : localPath.split("/")) {
            Files.createDirectories(place);
            place = place.resolve(name);
            if (Files.isSymbolicLink(place)) {
                throw new Problem(place + " is a link to somewhere else. Remove it, or download to another folder.");
            }
        }
        return place;
    }
}

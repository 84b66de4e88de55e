package wigeon.engine.source.archive;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.tukaani.xz.MemoryLimitException;
import wigeon.engine.disk.FileTrees;
import wigeon.engine.disk.Moves;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.copy.Copies;
import wigeon.engine.source.folder.FileFinder;
import wigeon.engine.source.folder.FolderColumns;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.words.Words;

/** Unpacks the files of one source. They share one limit, or many small archives would get round it. */
public final class Unpacker {
    private static final int BUFFER_BYTES = 1 << 16;
    private static final String WAY_ROUND = "unpack it yourself first";
    private static final Pattern FINDER_NOTES = Pattern.compile("__MACOSX/.*|(.*/)?\\.DS_Store", Pattern.DOTALL);
    private static final Pattern FORBIDDEN_IN_NAMES = Pattern.compile("[<>:\"|?*\\p{Cntrl}]");

    private final Copies.Claim copies;
    private final long packedBytes;
    private long unpackedBytes;
    private int unpackedFiles;

    public Unpacker(Copies.Claim copies, long sourceBytes) {
        this.copies = copies;
        packedBytes = sourceBytes;
    }

    /**
     * A folder that holds the file's contents, below the folders that count as data in its own path.
     *
     * @throws IOException if the file cannot be decoded
     */
    public Path unpack(FoundFile file, Packing packing, Job job) throws IOException {
        Path home = copies.folder(List.of(file));
        if (Files.isDirectory(home)) {
            unpackedBytes += FileFinder.find(List.of(home), job).stream()
                    .mapToLong(FoundFile::bytes)
                    .sum();
            return home;
        }
        Path work = home.resolveSibling("work-" + UUID.randomUUID());
        try {
            Path contents = Files.createDirectories(work.resolve("contents"));
            if (packing == Packing.ZIP) {
                unzip(file, contents, job);
            } else {
                decompress(file, packing, contents, job);
            }
            Path draft = work.resolve("draft");
            Path inner = draft.resolve(String.join("/", file.folders()));
            Files.createDirectories(inner.resolveSibling(""));
            Moves.toVacant(withoutWrapper(contents), inner);
            Moves.toVacant(draft, home);
        } catch (FileSystemException failure) {
            // Another thread may have unpacked the same file meanwhile.
            if (!Files.isDirectory(home)) {
                throw Problem.ofFile("unpack", file.path(), failure);
            }
        } catch (MemoryLimitException greedy) {
            throw new Problem(
                    file.label() + " takes too much memory to unpack. If you trust it, " + WAY_ROUND + ".", greedy);
        } finally {
            FileTrees.deleteQuietly(work);
        }
        return home;
    }

    private void decompress(FoundFile file, Packing packing, Path contents, Job job) throws IOException {
        try (FileChannel packed = FileChannel.open(file.path());
                InputStream bytes =
                        packing.decompress(new BufferedInputStream(Channels.newInputStream(packed), BUFFER_BYTES))) {
            copy(
                    file,
                    bytes,
                    contents.resolve(file.plainName()),
                    job,
                    done -> (double) packed.position() / (double) file.bytes());
        }
    }

    private void unzip(FoundFile file, Path contents, Job job) throws IOException {
        try (ZipFile zip = ZipFile.builder()
                .setSeekableByteChannel(Files.newByteChannel(file.path()))
                .get()) {
            List<ZipArchiveEntry> entries = Collections.list(zip.getEntries()).stream()
                    .filter(entry -> !entry.isDirectory()
                            && !FINDER_NOTES.matcher(entry.getName()).matches())
                    .toList();
            double total =
                    entries.stream().mapToDouble(ZipArchiveEntry::getSize).sum();
            GrowthLimit.require(packedBytes, (long) (unpackedBytes + total), file.label(), WAY_ROUND);
            unpackedFiles += entries.size();
            FileFinder.refuseCount(unpackedFiles);
            long before = unpackedBytes;
            for (ZipArchiveEntry entry : entries) {
                Path target = placeOf(entry, contents);
                refuseUnfit(file, entry, zip.canReadEntryData(entry), target);
                Files.createDirectories(target.resolveSibling(""));
                try (CheckedInputStream bytes = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
                    copy(file, bytes, target, job, done -> (double) (done - before) / total);
                    if (bytes.getChecksum().getValue() != entry.getCrc()) {
                        throw new ZipException("The checksum of " + entry.getName() + " is wrong");
                    }
                }
            }
        }
    }

    private static void refuseUnfit(FoundFile file, ZipArchiveEntry entry, boolean readable, Path target) {
        String fault = entry.getGeneralPurposeBit().usesEncryption()
                ? "is protected by a password"
                : !readable
                        ? "is packed in a way that Wigeon does not read"
                        : entry.isUnixSymlink()
                                ? "is only a link"
                                : Files.exists(target) ? "shares its name with another file" : "";
        if (!fault.isEmpty()) {
            throw new Problem(Words.quoted(entry.getName()) + " in " + file.label() + " " + fault
                    + ". Unzip the archive yourself first.");
        }
    }

    /** Whatever its name, an entry stays inside the folder. */
    private static Path placeOf(ZipArchiveEntry entry, Path contents) {
        return Stream.of(entry.getName().split("[/\\\\]", -1))
                .filter(name -> !name.matches("[. ]*"))
                .map(name -> FORBIDDEN_IN_NAMES
                        .matcher(name)
                        .replaceAll(match -> "%"
                                + HexFormat.of().withUpperCase().toHexDigits((byte)
                                        match.group().charAt(0))))
                .reduce(contents, Path::resolve, Path::resolve);
    }

    /** Zipping a folder puts everything inside its name, which says nothing about the rows unless it is a year or the like. */
    private static Path withoutWrapper(Path contents) throws IOException {
        try (Stream<Path> listing = Files.list(contents)) {
            List<Path> entries = listing.limit(2).toList();
            boolean wraps = entries.size() == 1
                    && Files.isDirectory(entries.get(0))
                    && !FolderColumns.countsWhenOpened(
                            String.valueOf(entries.get(0).getFileName()));
            return wraps ? withoutWrapper(entries.get(0)) : contents;
        }
    }

    private interface Share {
        double after(long unpackedBytes) throws IOException;
    }

    private void copy(FoundFile file, InputStream bytes, Path target, Job job, Share share) throws IOException {
        byte[] buffer = new byte[BUFFER_BYTES];
        try (OutputStream out = Files.newOutputStream(target, StandardOpenOption.CREATE_NEW)) {
            for (int count = bytes.read(buffer); count >= 0; count = bytes.read(buffer)) {
                job.stopIfCancelled();
                unpackedBytes += count;
                GrowthLimit.require(packedBytes, unpackedBytes, file.label(), WAY_ROUND);
                try {
                    out.write(buffer, 0, count);
                } catch (IOException diskFull) {
                    throw Problem.ofFile("unpack", file.path(), diskFull);
                }
                job.report(share.after(unpackedBytes));
            }
        }
    }
}

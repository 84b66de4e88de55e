package wigeon.engine.convert;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.DataFile;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.source.manifest.FolderManifest;

/** Recognises a source file again, even renamed. Samples tell most files apart, and a checksum the rest. */
final class Signatures {
    private static final int SAMPLES = 8;
    private static final int SAMPLE_BYTES = 1 << 16;
    private static final int BUFFER_BYTES = 1 << 18;

    private Signatures() {}

    /** Reads all of each file of the main data. */
    static List<FolderManifest.AddedSource> of(Dataset dataset, Job job) {
        ByteBuffer buffer = ByteBuffer.allocateDirect(BUFFER_BYTES);
        return dataset.files().stream()
                .map(file -> new FolderManifest.AddedSource(
                        name(file), signature(dataset, file), checksum(file.path(), buffer, job)))
                .toList();
    }

    /** A file that is about to go in, and the one that went in before with the same content. */
    record Repeat(String name, FolderManifest.AddedSource earlier) {}

    static Optional<Repeat> firstRepeat(Dataset dataset, List<FolderManifest.AddedSource> added, Job job) {
        Map<String, List<FolderManifest.AddedSource>> bySignature = new HashMap<>();
        added.forEach(source -> bySignature
                .computeIfAbsent(source.signature(), first -> new ArrayList<>())
                .add(source));
        ByteBuffer buffer = ByteBuffer.allocateDirect(BUFFER_BYTES);
        for (DataFile file : dataset.files()) {
            job.stopIfCancelled();
            List<FolderManifest.AddedSource> alike = bySignature.getOrDefault(signature(dataset, file), List.of());
            String checksum = alike.isEmpty() ? "" : checksum(file.path(), buffer, job);
            for (FolderManifest.AddedSource earlier : alike) {
                if (earlier.checksum() == null || earlier.checksum().equals(checksum)) {
                    return Optional.of(new Repeat(name(file), earlier));
                }
            }
        }
        return Optional.empty();
    }

    private static String name(DataFile file) {
        return String.valueOf(file.path().getFileName());
    }

    /** Two CRCs make 64 bits, at the speed of the disk. */
    private static String checksum(Path file, ByteBuffer buffer, Job job) {
        CRC32C first = new CRC32C();
        CRC32 second = new CRC32();
        try (FileChannel bytes = FileChannel.open(file)) {
            while (bytes.read(buffer.clear()) >= 0) {
                job.stopIfCancelled();
                first.update(buffer.flip());
                second.update(buffer.rewind());
            }
        } catch (IOException failure) {
            throw Problem.ofFile("read", file, failure);
        }
        return HexFormat.of().toHexDigits(first.getValue() << 32 | second.getValue());
    }

    private static String signature(Dataset dataset, DataFile file) {
        return samples(file.path())
                + (dataset.spec().table() == null ? "" : "-" + dataset.spec().table())
                + (dataset.stackedSheets().isEmpty() ? "" : "-" + String.join("/", dataset.stackedSheets()));
    }

    private static String samples(Path file) {
        try (FileChannel channel = FileChannel.open(file)) {
            long size = channel.size();
            CRC32C checksum = new CRC32C();
            ByteBuffer stretch = ByteBuffer.allocate(SAMPLE_BYTES);
            int samples = (int) Math.min(SAMPLES, size / SAMPLE_BYTES + 1);
            for (int sample = 0; sample < samples; sample++) {
                channel.read(stretch.clear(), Math.max(0, size - SAMPLE_BYTES) * sample / Math.max(1, samples - 1));
                checksum.update(stretch.flip());
            }
            return size + "-" + Long.toHexString(checksum.getValue());
        } catch (IOException failure) {
            throw Problem.ofFile("read", file, failure);
        }
    }
}

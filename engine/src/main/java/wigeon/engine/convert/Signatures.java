package wigeon.engine.convert;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32C;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.DataFile;
import wigeon.engine.source.Dataset;
import wigeon.engine.source.manifest.FolderManifest;

/** Recognises a source file again, even renamed, without reading all of it. */
final class Signatures {
    private static final int SAMPLES = 8;
    private static final int SAMPLE_BYTES = 1 << 16;

    private Signatures() {}

    /** Signs each file of the main data by its size and by stretches from its start to its end. */
    static List<FolderManifest.AddedSource> of(Dataset dataset, Job job) {
        List<FolderManifest.AddedSource> signatures = new ArrayList<>();
        for (DataFile file : dataset.files()) {
            job.stopIfCancelled();
            String table =
                    dataset.spec().table() == null ? "" : "-" + dataset.spec().table();
            signatures.add(new FolderManifest.AddedSource(
                    String.valueOf(file.path().getFileName()), signature(file.path()) + table));
        }
        return signatures;
    }

    private static String signature(Path file) {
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

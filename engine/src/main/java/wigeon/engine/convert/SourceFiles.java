package wigeon.engine.convert;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32C;
import wigeon.engine.job.Job;
import wigeon.engine.pipeline.Plan;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.DataFile;
import wigeon.engine.source.Dataset;
import wigeon.engine.source.manifest.FolderManifest;

/** The files that a conversion reads, as they were when it began. */
final class SourceFiles {
    private static final int SAMPLES = 8;
    private static final int SAMPLE_BYTES = 1 << 16;

    private final Plan plan;
    private final List<String> stamps;

    SourceFiles(Plan plan) {
        this.plan = plan;
        stamps = stamps();
    }

    /** Rows read from a file that was being changed may be neither its old ones nor its new ones. */
    void refuseIfChanged() {
        if (!stamps().equals(stamps)) {
            throw new Problem("The data changed while it was being read, so nothing was saved. Try again.");
        }
    }

    private List<String> stamps() {
        return plan.datasets().stream()
                .flatMap(dataset -> dataset.files().stream())
                .map(file -> file.path().toFile())
                .map(file -> file.length() + " " + file.lastModified())
                .toList();
    }

    /** Signs each file of the main data by its size and by stretches from its start to its end. */
    static List<FolderManifest.AddedSource> signatures(Dataset dataset, Job job) {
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

package wigeon.engine.format.excel;

import java.io.IOException;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import wigeon.engine.job.Job;
import wigeon.engine.source.archive.GrowthLimit;

/** The bytes of one part of a workbook, checked for damage and against unpacking to an absurd size. */
final class Unpacking extends CheckedInputStream {
    static final String WAY_ROUND = "open it in a spreadsheet and save it as CSV";

    private final ZipEntry entry;
    private final String label;
    private final Job job;
    private long done;

    Unpacking(ZipFile zip, ZipEntry entry, String label, Job job) throws IOException {
        super(zip.getInputStream(entry), new CRC32());
        this.entry = entry;
        this.label = label;
        this.job = job;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        job.stopIfCancelled();
        int count = super.read(buffer, offset, length);
        done += Math.max(0, count);
        GrowthLimit.require(entry.getCompressedSize(), Math.max(done, entry.getSize()), label, WAY_ROUND);
        if (count < 0 && getChecksum().getValue() != entry.getCrc()) {
            throw new ZipException("The checksum of " + entry.getName() + " is wrong");
        }
        job.report((double) done / Math.max(1, entry.getSize()));
        return count;
    }
}

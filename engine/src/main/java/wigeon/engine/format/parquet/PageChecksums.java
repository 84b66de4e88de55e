package wigeon.engine.format.parquet;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import java.util.zip.CRC32;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.Util;
import wigeon.engine.duckdb.Row;
import wigeon.engine.duckdb.Session;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.Unreadable;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.sql.Sql;
import wigeon.engine.words.Words;

/** Verifies the checksums that some writers, such as Spark, give the pages of a Parquet file. DuckDB ignores them. */
final class PageChecksums {
    private static final int MAGIC_BYTES = 4;
    private static final int BUFFER_BYTES = 1 << 16;

    private PageChecksums() {}

    /** Judged by the first page, as writers give all of them a checksum or none. */
    static boolean areIn(FoundFile file) {
        try (InputStream bytes = new BufferedInputStream(Files.newInputStream(file.path()))) {
            bytes.skipNBytes(MAGIC_BYTES);
            return Util.readPageHeader(bytes).isSetCrc();
        } catch (IOException | RuntimeException noPage) {
            return false;
        }
    }

    /** Throws a {@link Problem} that names the file and the column of the first page that has changed. */
    static void verify(Session session, List<FoundFile> files, Job job) {
        double total = (double) files.stream().mapToLong(FoundFile::bytes).sum();
        AtomicLong done = new AtomicLong();
        for (FoundFile file : files) {
            List<Row> chunks = session.rows(
                    "SELECT path_in_schema, least(nullif(dictionary_page_offset, 0), nullif(data_page_offset, 0)) AS first, total_compressed_size"
                            + " FROM parquet_metadata(" + Sql.pathToRead(file.path())
                            + ") WHERE num_values > 0 ORDER BY first");
            try (FileChannel channel = FileChannel.open(file.path())) {
                for (Row chunk : chunks) {
                    if (!isIntact(
                            channel.position(chunk.whole(1)),
                            chunk.whole(2),
                            bytes -> job.report(done.addAndGet(bytes) / total),
                            job)) {
                        throw new Problem(file.label() + " is damaged: values in " + Words.quoted(chunk.text(0))
                                + " do not match their checksum. Replace it with a whole copy.");
                    }
                }
            } catch (IOException failure) {
                throw Unreadable.damaged(file.label(), failure);
            }
        }
    }

    private static boolean isIntact(FileChannel channel, long length, LongConsumer progress, Job job)
            throws IOException {
        long end = channel.position() + length;
        PageBytes pages = new PageBytes(channel);
        byte[] buffer = new byte[BUFFER_BYTES];
        while (channel.position() - pages.unread() < end) {
            job.stopIfCancelled();
            PageHeader header = Util.readPageHeader(pages);
            CRC32 checksum = new CRC32();
            for (int left = header.getCompressed_page_size(); left > 0; left -= BUFFER_BYTES) {
                checksum.update(buffer, 0, pages.readNBytes(buffer, 0, Math.min(left, BUFFER_BYTES)));
            }
            if (header.isSetCrc() && header.getCrc() != (int) checksum.getValue()) {
                return false;
            }
            progress.accept(header.getCompressed_page_size());
        }
        return true;
    }

    private static final class PageBytes extends BufferedInputStream {
        PageBytes(FileChannel channel) {
            super(Channels.newInputStream(channel));
        }

        synchronized int unread() {
            return count - pos;
        }
    }
}

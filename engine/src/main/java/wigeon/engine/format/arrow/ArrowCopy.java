package wigeon.engine.format.arrow;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.apache.arrow.c.ArrowArrayStream;
import org.apache.arrow.c.Data;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.vector.ipc.ArrowReader;
import org.apache.arrow.vector.ipc.SeekableReadChannel;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.QueryFailed;
import wigeon.engine.duckdb.Session;
import wigeon.engine.format.PlainNumbers;
import wigeon.engine.format.metadata.FileMetadata;
import wigeon.engine.format.parquet.ParquetOutput;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.Column;
import wigeon.engine.source.Unreadable;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.sql.Sql;

/** Copies an Arrow file to Parquet through the C data interface, by which DuckDB takes every Arrow type. */
final class ArrowCopy {
    private static final int END_OF_STREAM_BYTES = 8;

    private ArrowCopy() {}

    static long write(Database database, FoundFile file, boolean indexed, Path parquet, Job job) throws IOException {
        BufferAllocator allocator = new RootAllocator();
        List<Column> columns = withRows(
                database,
                file,
                indexed,
                allocator,
                job.quiet(),
                session -> session.describe("SELECT * FROM arrow_rows").columns());
        return withRows(
                database,
                file,
                indexed,
                allocator,
                job,
                session -> session.execute("COPY (SELECT " + ParquetOutput.storedColumns(columns, PlainNumbers.NONE)
                        + " FROM arrow_rows) TO " + Sql.pathToWrite(parquet) + " (FORMAT parquet)"));
    }

    static FileMetadata metadata(FoundFile file, boolean indexed, Job job) throws IOException {
        ArrowReaders readers = new ArrowReaders(file.label());
        try (FileChannel channel = FileChannel.open(file.path());
                ArrowReader reader = reader(readers, channel, indexed, new RootAllocator(), job)) {
            return readers.metadata(reader);
        }
    }

    /** A registered stream can be used only once. */
    private static <T> T withRows(
            Database database,
            FoundFile file,
            boolean indexed,
            BufferAllocator allocator,
            Job job,
            Function<Session, T> work)
            throws IOException {
        try (FileChannel channel = FileChannel.open(file.path());
                ArrowArrayStream stream = ArrowArrayStream.allocateNew(allocator);
                Session session = database.session(job.quiet())) {
            if (!indexed && !endsProperly(channel)) {
                throw Unreadable.damaged(file.label(), new EOFException("The stream has no end marker"));
            }
            Data.exportArrayStream(
                    allocator, reader(new ArrowReaders(file.label()), channel, indexed, allocator, job), stream);
            session.connection().registerArrowStream("arrow_rows", stream);
            return work.apply(session);
        } catch (QueryFailed failure) {
            if (failure.getMessage().startsWith("The disk is full")) {
                throw failure;
            }
            throw new Problem(
                    file.label()
                            + " is damaged, or has a type of column that DuckDB cannot read. Replace it with a whole copy, or save it as Parquet.",
                    failure);
        }
    }

    /** A stream that was cut between two batches would otherwise pass for whole. */
    private static boolean endsProperly(FileChannel channel) throws IOException {
        ByteBuffer end = ByteBuffer.allocate(END_OF_STREAM_BYTES);
        channel.read(end, channel.size() - END_OF_STREAM_BYTES);
        return end.getLong(0) == 0xFFFFFFFF_00000000L;
    }

    private static ArrowReader reader(
            ArrowReaders readers, FileChannel channel, boolean indexed, BufferAllocator allocator, Job job) {
        SeekableReadChannel reporting = new SeekableReadChannel(channel) {
            @Override
            public int readFully(ByteBuffer buffer) throws IOException {
                job.report((double) channel.position() / channel.size());
                return super.readFully(buffer);
            }
        };
        return indexed ? readers.ofFile(reporting, allocator) : readers.ofStream(channel, allocator);
    }
}

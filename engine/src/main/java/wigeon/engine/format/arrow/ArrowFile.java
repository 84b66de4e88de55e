package wigeon.engine.format.arrow;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.apache.arrow.flatbuf.Message;
import org.apache.arrow.flatbuf.RecordBatch;
import org.apache.arrow.memory.ArrowBuf;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.TypeLayout;
import org.apache.arrow.vector.VectorLoader;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.compression.NoCompressionCodec;
import org.apache.arrow.vector.ipc.ArrowFileReader;
import org.apache.arrow.vector.ipc.SeekableReadChannel;
import org.apache.arrow.vector.ipc.message.ArrowBlock;
import org.apache.arrow.vector.ipc.message.ArrowBodyCompression;
import org.apache.arrow.vector.ipc.message.ArrowFieldNode;
import org.apache.arrow.vector.ipc.message.ArrowRecordBatch;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.Schema;
import wigeon.engine.format.metadata.FileMetadata;

/** An Arrow file whose batches can be read a few columns at a time, which the library's own reader cannot do. */
final class ArrowFile implements Closeable {
    private static final int CONTINUATION = -1;

    private final BufferAllocator allocator = new RootAllocator();
    private final FileChannel channel;
    private final ArrowReaders readers;
    private final ArrowFileReader reader;
    private long bytesRead;

    ArrowFile(Path path) throws IOException {
        channel = FileChannel.open(path);
        readers = new ArrowReaders(String.valueOf(path.getFileName()));
        reader = readers.ofFile(new SeekableReadChannel(channel), allocator);
    }

    /** For a column with a dictionary, the field's type is that of the numbers that refer to it. */
    List<Field> fields() throws IOException {
        return reader.getVectorSchemaRoot().getSchema().getFields();
    }

    FileMetadata metadata() throws IOException {
        return readers.metadata(reader);
    }

    /** The values that the field's numbers stand for. */
    FieldVector dictionary(Field field) throws IOException {
        return Objects.requireNonNull(
                        reader.getDictionaryVectors().get(field.getDictionary().getId()))
                .getVector();
    }

    /** Of batches and their headers. */
    long bytesRead() {
        return bytesRead;
    }

    int batches() throws IOException {
        return reader.getRecordBlocks().size();
    }

    long rows() throws IOException {
        long rows = 0;
        for (ArrowBlock block : reader.getRecordBlocks()) {
            rows += header(block).length();
        }
        return rows;
    }

    /** Reads the given columns, in the file's order, of a file without nested ones. The caller closes the result. */
    VectorSchemaRoot batch(int index, BitSet columns) throws IOException {
        ArrowBlock block = reader.getRecordBlocks().get(index);
        RecordBatch header = header(block);
        List<Field> all = fields();
        List<Field> fields = new ArrayList<>();
        List<ArrowFieldNode> nodes = new ArrayList<>();
        List<ArrowBuf> buffers = new ArrayList<>();
        List<Long> extraCounts = new ArrayList<>();
        try {
            int first = 0;
            int views = 0;
            for (int column = 0; column < columns.length(); column++) {
                Field field = all.get(column);
                boolean view = field.getType() instanceof ArrowType.Utf8View;
                long extra = view ? header.variadicBufferCounts(views++) : 0;
                int end = first + TypeLayout.getTypeBufferCount(field.getType()) + (int) extra;
                if (columns.get(column)) {
                    if (header.nodes(column).length() != header.length()) {
                        throw new IOException("A column is not as long as its batch");
                    }
                    fields.add(field);
                    nodes.add(new ArrowFieldNode(
                            header.nodes(column).length(), header.nodes(column).nullCount()));
                    extraCounts.addAll(view ? List.of(extra) : List.of());
                    for (int buffer = first; buffer < end; buffer++) {
                        read(
                                block,
                                header.buffers(buffer).offset(),
                                header.buffers(buffer).length(),
                                buffers);
                    }
                }
                first = end;
            }
            ArrowBodyCompression compression = header.compression() == null
                    ? NoCompressionCodec.DEFAULT_BODY_COMPRESSION
                    : new ArrowBodyCompression(
                            header.compression().codec(), header.compression().method());
            try (ArrowRecordBatch batch = new ArrowRecordBatch(
                    Math.toIntExact(header.length()), nodes, buffers, compression, extraCounts, true)) {
                VectorSchemaRoot root = VectorSchemaRoot.create(new Schema(fields), allocator);
                new VectorLoader(root, new Codecs()).load(batch);
                return root;
            }
        } finally {
            buffers.forEach(ArrowBuf::close);
        }
    }

    private void read(ArrowBlock block, long offset, long length, List<ArrowBuf> buffers) throws IOException {
        Objects.checkFromIndexSize(offset, length, Math.min(block.getBodyLength(), channel.size()));
        ArrowBuf buffer = allocator.buffer(length);
        buffers.add(buffer);
        fill(buffer.nioBuffer(0, Math.toIntExact(length)), block.getOffset() + block.getMetadataLength() + offset);
        buffer.writerIndex(length);
    }

    private RecordBatch header(ArrowBlock block) throws IOException {
        Objects.checkFromIndexSize(
                block.getOffset(), block.getMetadataLength() + block.getBodyLength(), channel.size());
        ByteBuffer bytes = ByteBuffer.allocate(block.getMetadataLength()).order(ByteOrder.LITTLE_ENDIAN);
        fill(bytes, block.getOffset());
        bytes.position(bytes.getInt(0) == CONTINUATION ? 2 * Integer.BYTES : Integer.BYTES);
        return (RecordBatch) Message.getRootAsMessage(bytes).header(new RecordBatch());
    }

    private void fill(ByteBuffer bytes, long start) throws IOException {
        bytesRead += bytes.remaining();
        while (bytes.hasRemaining()) {
            if (channel.read(bytes, start + bytes.position()) < 0) {
                throw new EOFException();
            }
        }
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}

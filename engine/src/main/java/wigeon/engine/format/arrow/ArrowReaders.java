package wigeon.engine.format.arrow;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.vector.ipc.ArrowFileReader;
import org.apache.arrow.vector.ipc.ArrowReader;
import org.apache.arrow.vector.ipc.ArrowStreamReader;
import org.apache.arrow.vector.ipc.ReadChannel;
import org.apache.arrow.vector.ipc.SeekableReadChannel;
import org.apache.arrow.vector.ipc.message.ArrowDictionaryBatch;
import org.apache.arrow.vector.ipc.message.MessageSerializer;
import org.apache.arrow.vector.types.FloatingPointPrecision;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.Schema;
import wigeon.engine.format.metadata.FileMetadata;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.Unreadable;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.words.Words;

/**
 * The library's readers, made to validate each batch, since DuckDB trusts every offset in it. Columns of types that
 * the library or DuckDB would refuse or round come as the whole numbers in which they are stored.
 */
final class ArrowReaders {
    private final String label;
    private Schema declared = new Schema(List.of());

    /** For one file, which messages call by the label. */
    ArrowReaders(String label) {
        this.label = label;
    }

    /** What gives the columns back their meaning. */
    FileMetadata metadata(ArrowReader reader) throws IOException {
        reader.getVectorSchemaRoot();
        return FileMetadata.of(
                declared.getFields(),
                declared.getCustomMetadata().get(FileMetadata.PANDAS),
                reader instanceof ArrowFileReader file ? file.getMetaData().get(FileMetadata.PLACES) : null);
    }

    ArrowFileReader ofFile(SeekableReadChannel channel, BufferAllocator allocator) {
        return new ArrowFileReader(channel, allocator, new Codecs()) {
            private boolean caughtUp;

            @Override
            protected Schema readSchema() throws IOException {
                return readable(super.readSchema());
            }

            /** By itself the library would miss what later batches add to a dictionary. */
            @Override
            protected void ensureInitialized() throws IOException {
                super.ensureInitialized();
                if (!caughtUp) {
                    caughtUp = true;
                    for (int block = dictionaries.size();
                            block < getDictionaryBlocks().size();
                            block++) {
                        loadDictionary(readDictionary());
                    }
                }
            }

            @Override
            protected void loadDictionary(ArrowDictionaryBatch batch) {
                super.loadDictionary(batch);
                BatchValidation.validateDictionary(dictionaries, batch.getDictionaryId());
            }

            @Override
            public boolean loadNextBatch() throws IOException {
                return super.loadNextBatch() && BatchValidation.validated(getVectorSchemaRoot(), dictionaries);
            }
        };
    }

    ArrowReader ofStream(FileChannel channel, BufferAllocator allocator) {
        return new ArrowStreamReader(channel, allocator, new Codecs()) {
            @Override
            protected Schema readSchema() throws IOException {
                return readable(super.readSchema());
            }

            @Override
            protected void loadDictionary(ArrowDictionaryBatch batch) {
                super.loadDictionary(batch);
                BatchValidation.validateDictionary(dictionaries, batch.getDictionaryId());
            }

            @Override
            public boolean loadNextBatch() throws IOException {
                if (super.loadNextBatch()) {
                    return BatchValidation.validated(getVectorSchemaRoot(), dictionaries);
                }
                if (channel.position() < channel.size()) {
                    throw new IOException("Bytes follow what looks like the end");
                }
                return false;
            }
        };
    }

    private Schema readable(Schema schema) {
        declared = schema;
        List<Field> fields =
                schema.getFields().stream().map(ArrowReaders::asStored).toList();
        for (Field field : fields) {
            if (!isReadable(field)) {
                throw unreadable(label, field.getName());
            }
        }
        return new Schema(fields, schema.getCustomMetadata());
    }

    private static Problem unreadable(String label, String column) {
        return new Problem(
                "In " + label + ", the column " + Words.quoted(column)
                        + " holds numbers of a size that Wigeon cannot read. Save the file without that column, or as Parquet.");
    }

    /** For a file that the library has refused. It takes one with decimals of 32 or 64 bits for damaged. */
    static Problem explain(FoundFile file, Exception failure) {
        try (FileChannel channel = FileChannel.open(file.path())) {
            ByteBuffer start = ByteBuffer.allocate(ArrowFormat.MAGIC.length());
            channel.read(start);
            channel.position(start.get(0) == ArrowFormat.MAGIC.charAt(0) ? start.capacity() : 0);
            var schema = (org.apache.arrow.flatbuf.Schema) MessageSerializer.readMessage(new ReadChannel(channel))
                    .getMessage()
                    .header(new org.apache.arrow.flatbuf.Schema());
            return IntStream.range(0, schema.fieldsLength())
                    .mapToObj(schema::fields)
                    .filter(field -> field.typeType() == org.apache.arrow.flatbuf.Type.Decimal
                            && ((org.apache.arrow.flatbuf.Decimal) field.type(new org.apache.arrow.flatbuf.Decimal()))
                                            .bitWidth()
                                    <= Long.SIZE)
                    .map(field -> unreadable(file.label(), field.name()))
                    .findFirst()
                    .orElseGet(() -> Unreadable.damaged(file.label(), failure));
        } catch (IOException | RuntimeException damaged) {
            return Unreadable.damaged(file.label(), failure);
        }
    }

    private static Field asStored(Field field) {
        ArrowType type = field.getType();
        if (field.getDictionary() != null) {
            return field;
        }
        if (type instanceof ArrowType.Duration) {
            return Field.nullable(field.getName(), new ArrowType.Int(Long.SIZE, true));
        }
        return isHalf(type) ? Field.nullable(field.getName(), new ArrowType.Int(Short.SIZE, false)) : field;
    }

    private static boolean isReadable(Field field) {
        ArrowType type = field.getType();
        return !(type instanceof ArrowType.Int whole && whole.getBitWidth() > Long.SIZE)
                && !isHalf(type)
                && field.getChildren().stream().allMatch(ArrowReaders::isReadable);
    }

    private static boolean isHalf(ArrowType type) {
        return type instanceof ArrowType.FloatingPoint floating
                && floating.getPrecision() == FloatingPointPrecision.HALF;
    }
}

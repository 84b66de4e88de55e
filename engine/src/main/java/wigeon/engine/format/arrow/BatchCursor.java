package wigeon.engine.format.arrow;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.ObjLongConsumer;
import org.apache.arrow.vector.BaseIntVector;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.types.pojo.Field;
import org.duckdb.DuckDBDataChunkWriter;
import org.duckdb.DuckDBTableFunctionState;
import org.duckdb.DuckDBWritableVector;
import org.jspecify.annotations.Nullable;
import wigeon.engine.problem.Problem;

/** One query's progress through some Arrow files. It holds one batch of the wanted columns at a time. */
final class BatchCursor implements DuckDBTableFunctionState {
    private final ReadArrow.Files files;
    private final long[] columns;
    private final ObjLongConsumer<Path> meter;
    private final BitSet stored = new BitSet();
    private final Map<Long, byte[][]> dictionaries = new HashMap<>();
    private int fileIndex = -1;
    private int batchIndex;
    private int position;
    private @Nullable ArrowFile file;
    private @Nullable VectorSchemaRoot batch;

    /** {@code columns} are the positions of the columns to deliver; the one after the files' own is the path. */
    BatchCursor(ReadArrow.Files files, long[] columns, ObjLongConsumer<Path> meter) {
        this.meter = meter;
        this.files = files;
        this.columns = columns;
        Arrays.stream(columns).filter(this::isStored).forEach(column -> stored.set((int) column));
    }

    private boolean isStored(long column) {
        return column >= 0 && column < files.fields().size();
    }

    /** Returns how many rows were delivered: none at the end. */
    long fill(DuckDBDataChunkWriter chunk) {
        try {
            while (batch == null || position == batch.getRowCount()) {
                if (!advance()) {
                    return 0;
                }
            }
            int count = (int) Math.min(chunk.capacity(), batch.getRowCount() - position);
            for (int slot = 0; slot < columns.length; slot++) {
                if (isStored(columns[slot])) {
                    copy(batch.getVector(stored.get(0, (int) columns[slot]).cardinality()), chunk.vector(slot), count);
                } else if (columns[slot] == files.fields().size()) {
                    byte[][] paths = new byte[count][];
                    Arrays.fill(paths, files.paths().get(fileIndex).toString().getBytes(StandardCharsets.UTF_8));
                    chunk.vector(slot).setStringUtf8Batch(0, paths);
                }
            }
            position += count;
            return count;
        } catch (IOException | RuntimeException failure) {
            throw unreadable(files.paths().get(Math.min(fileIndex, files.paths().size() - 1)), failure);
        }
    }

    /** DuckDB reports what a function throws by its {@code toString}, which should not name a class. */
    static Problem unreadable(Path file, Exception failure) {
        String message = file.getFileName()
                + " is damaged, or has changed since it was opened. Open it again, or replace it with a whole copy.";
        return new Problem(message, failure) {
            @Override
            @SuppressWarnings("OverrideThrowableToString")
            public String toString() {
                return message;
            }
        };
    }

    private boolean advance() throws IOException {
        closeBatch();
        while (file == null || batchIndex == file.batches()) {
            close();
            if (fileIndex + 1 == files.paths().size()) {
                return false;
            }
            file = new ArrowFile(files.paths().get(++fileIndex));
            batchIndex = 0;
            dictionaries.clear();
            if (!ArrowParts.layout(file.fields()).equals(ArrowParts.layout(files.fields()))) {
                throw new IOException("The columns are not those that the query was made for");
            }
        }
        long before = file.bytesRead();
        batch = file.batch(batchIndex++, stored);
        meter.accept(files.paths().get(fileIndex), file.bytesRead() - before);
        position = 0;
        return true;
    }

    private void copy(FieldVector from, DuckDBWritableVector to, int count) throws IOException {
        Field field = from.getField();
        if (field.getDictionary() == null) {
            VectorMapping.of(field).orElseThrow().copier().copy(from, position, to, count);
            return;
        }
        byte[][] words = dictionaries.get(field.getDictionary().getId());
        if (words == null) {
            FieldVector dictionary = Objects.requireNonNull(file).dictionary(field);
            words = VectorMapping.texts(dictionary, 0, dictionary.getValueCount());
            dictionaries.put(field.getDictionary().getId(), words);
        }
        byte[][] texts = new byte[count][];
        for (int row = 0; row < count; row++) {
            if (!from.isNull(position + row)) {
                long number = ((BaseIntVector) from).getValueAsLong(position + row);
                texts[row] = words[Math.toIntExact(number)];
            }
        }
        to.setStringUtf8Batch(0, texts);
    }

    private void closeBatch() {
        if (batch != null) {
            batch.close();
            batch = null;
        }
    }

    @Override
    public void close() throws IOException {
        closeBatch();
        if (file != null) {
            file.close();
            file = null;
        }
    }
}

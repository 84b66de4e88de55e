package wigeon.engine.format.arrow;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import org.apache.arrow.vector.BaseFixedWidthVector;
import org.apache.arrow.vector.FieldVector;
import org.duckdb.DuckDBWritableVector;

/**
 * Copies numbers that Arrow and DuckDB lay out alike in one go. The driver's own setters take a lock for each value,
 * which costs more than all the rest of reading a file, and it offers no other way to a vector's memory.
 */
final class VectorMemory {
    private static final VarHandle DATA = field("data");
    private static final VarHandle VALIDITY = field("validity");

    private VectorMemory() {}

    private static VarHandle field(String name) {
        try {
            return MethodHandles.privateLookupIn(DuckDBWritableVector.class, MethodHandles.lookup())
                    .findVarHandle(DuckDBWritableVector.class, name, ByteBuffer.class);
        } catch (ReflectiveOperationException otherDriver) {
            throw new IllegalStateException(otherDriver);
        }
    }

    /** {@code first} is a multiple of DuckDB's chunk size, so the bits that mark missing values start on a whole byte. */
    static void copy(FieldVector from, int first, DuckDBWritableVector to, int count) {
        int width = ((BaseFixedWidthVector) from).getTypeWidth();
        ByteBuffer values = from.getDataBuffer().nioBuffer((long) first * width, count * width);
        ((ByteBuffer) DATA.get(to)).put(0, values, 0, count * width);
        int bytes = (count + Byte.SIZE - 1) / Byte.SIZE;
        ((ByteBuffer) VALIDITY.get(to)).put(0, from.getValidityBuffer().nioBuffer(first / Byte.SIZE, bytes), 0, bytes);
    }
}

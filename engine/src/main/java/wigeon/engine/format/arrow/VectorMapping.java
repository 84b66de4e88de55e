package wigeon.engine.format.arrow;

import java.math.BigDecimal;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.VarCharVector;
import org.apache.arrow.vector.VariableWidthFieldVector;
import org.apache.arrow.vector.types.DateUnit;
import org.apache.arrow.vector.types.FloatingPointPrecision;
import org.apache.arrow.vector.types.TimeUnit;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;
import org.duckdb.DuckDBColumnType;
import org.duckdb.DuckDBLogicalType;
import org.duckdb.DuckDBWritableVector;
import wigeon.engine.format.metadata.TimeCounts;
import wigeon.engine.schema.DataType;

/**
 * How an Arrow column's values reach SQL. Dates and times travel as the numbers that they are stored as.
 *
 * @param type the type in which {@link ReadArrow} delivers them
 * @param sql turns a delivered value into the column's own
 */
record VectorMapping(Callable<DuckDBLogicalType> type, UnaryOperator<String> sql, Copier copier) {

    private static final long MICROS_A_DAY = 86_400_000_000L;

    /** Copies {@code count} values, starting at {@code first}. */
    interface Copier {
        void copy(FieldVector from, int first, DuckDBWritableVector to, int count);
    }

    /** Empty for nested, binary and rare types, which a Java table function cannot deliver. */
    static Optional<VectorMapping> of(Field field) {
        ArrowType type = field.getType();
        if (field.getMetadata().containsKey(ArrowType.ExtensionType.EXTENSION_METADATA_KEY_NAME)) {
            return Optional.empty();
        }
        if (type instanceof ArrowType.Null) {
            // With no type of its own, it takes the one that other files give the column.
            return Optional.of(new VectorMapping(
                    () -> DuckDBLogicalType.of(DuckDBColumnType.BOOLEAN),
                    value -> "NULL",
                    oneByOne((to, row, value) -> to.setNull(row))));
        }
        if (field.getDictionary() != null || isText(type)) {
            return plain(
                    DuckDBColumnType.VARCHAR,
                    (from, first, to, count) -> to.setStringUtf8Batch(0, texts(from, first, count)));
        }
        if (type instanceof ArrowType.Bool) {
            return plain(DuckDBColumnType.BOOLEAN, oneByOne((to, row, value) -> to.setBoolean(row, (Boolean) value)));
        }
        if (type instanceof ArrowType.Int whole) {
            return plain(wholeType(whole.getBitWidth(), whole.getIsSigned()), VectorMemory::copy);
        }
        if (type instanceof ArrowType.FloatingPoint floating) {
            return plain(
                    floating.getPrecision() == FloatingPointPrecision.SINGLE
                            ? DuckDBColumnType.FLOAT
                            : DuckDBColumnType.DOUBLE,
                    VectorMemory::copy);
        }
        if (type instanceof ArrowType.Decimal decimal) {
            if (decimal.getPrecision() > DataType.MOST_DIGITS
                    || decimal.getScale() < 0
                    || decimal.getScale() > decimal.getPrecision()) {
                return plain(
                        DuckDBColumnType.VARCHAR,
                        oneByOne((to, row, value) -> to.setString(row, ((BigDecimal) value).toPlainString())));
            }
            return Optional.of(new VectorMapping(
                    () -> DuckDBLogicalType.decimal(decimal.getPrecision(), decimal.getScale()),
                    UnaryOperator.identity(),
                    oneByOne((to, row, value) -> to.setBigDecimal(row, (BigDecimal) value))));
        }
        return moment(type);
    }

    static boolean isText(ArrowType type) {
        return type instanceof ArrowType.Utf8
                || type instanceof ArrowType.LargeUtf8
                || type instanceof ArrowType.Utf8View;
    }

    /** Each value in UTF-8, or null where it is missing. */
    static byte[][] texts(FieldVector from, int first, int count) {
        byte[][] texts = new byte[count][];
        if (from instanceof VarCharVector usual && count > 0) {
            // Much quicker than the vector's own getter, which checks its memory several times for each value.
            IntBuffer offsets = usual.getOffsetBuffer()
                    .nioBuffer(4L * first, 4 * (count + 1))
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asIntBuffer();
            int start = offsets.get(0);
            int length = offsets.get(count) - start;
            Objects.checkFromIndexSize(start, length, usual.getDataBuffer().capacity());
            for (int row = 0; row < count; row++) {
                Objects.checkFromToIndex(offsets.get(row) - start, offsets.get(row + 1) - start, length);
            }
            byte[] all = new byte[length];
            usual.getDataBuffer().getBytes(start, all);
            for (int row = 0; row < count; row++) {
                texts[row] = from.isNull(first + row)
                        ? null
                        : Arrays.copyOfRange(all, offsets.get(row) - start, offsets.get(row + 1) - start);
            }
            return texts;
        }
        for (int row = 0; row < count; row++) {
            texts[row] = from.isNull(first + row) ? null : ((VariableWidthFieldVector) from).get(first + row);
        }
        return texts;
    }

    private static DuckDBColumnType wholeType(int bits, boolean signed) {
        return switch (bits) {
            case Byte.SIZE -> signed ? DuckDBColumnType.TINYINT : DuckDBColumnType.UTINYINT;
            case Short.SIZE -> signed ? DuckDBColumnType.SMALLINT : DuckDBColumnType.USMALLINT;
            case Integer.SIZE -> signed ? DuckDBColumnType.INTEGER : DuckDBColumnType.UINTEGER;
            default -> signed ? DuckDBColumnType.BIGINT : DuckDBColumnType.UBIGINT;
        };
    }

    private static Optional<VectorMapping> moment(ArrowType type) {
        if (type instanceof ArrowType.Date date) {
            return date.getUnit() == DateUnit.DAY
                    ? plain(DuckDBColumnType.DATE, VectorMemory::copy)
                    : stored(Long.SIZE, value -> "CAST(make_timestamp_ms(" + value + ") AS DATE)");
        }
        if (type instanceof ArrowType.Time time && time.getUnit() != TimeUnit.NANOSECOND) {
            // Adding to a time wraps round at midnight.
            return stored(
                    time.getBitWidth(),
                    value -> "CASE " + TimeCounts.micros(value, time.getUnit()) + " WHEN " + MICROS_A_DAY
                            + " THEN TIME '24:00:00' ELSE TIME '00:00:00' + to_microseconds("
                            + TimeCounts.micros(value, time.getUnit()) + ") END");
        }
        if (type instanceof ArrowType.Timestamp stamp) {
            boolean zoned = stamp.getTimezone() != null;
            if (stamp.getUnit() == TimeUnit.MICROSECOND) {
                return plain(
                        zoned ? DuckDBColumnType.TIMESTAMP_WITH_TIME_ZONE : DuckDBColumnType.TIMESTAMP,
                        VectorMemory::copy);
            }
            return stored(
                    Long.SIZE,
                    !zoned && stamp.getUnit() == TimeUnit.NANOSECOND
                            ? VectorMapping::nanoseconds
                            : value -> (zoned ? "make_timestamptz(" : "make_timestamp(")
                                    + TimeCounts.micros(value, stamp.getUnit()) + ")");
        }
        return Optional.empty();
    }

    static String nanoseconds(String value) {
        return "make_timestamp_ns(" + value + ")";
    }

    private static Optional<VectorMapping> stored(int bits, UnaryOperator<String> sql) {
        return Optional.of(
                new VectorMapping(() -> DuckDBLogicalType.of(wholeType(bits, true)), sql, VectorMemory::copy));
    }

    private static Optional<VectorMapping> plain(DuckDBColumnType type, Copier copier) {
        return Optional.of(new VectorMapping(() -> DuckDBLogicalType.of(type), UnaryOperator.identity(), copier));
    }

    private interface Setter {
        void set(DuckDBWritableVector to, int row, Object value);
    }

    private static Copier oneByOne(Setter setter) {
        return (from, first, to, count) -> {
            for (int row = 0; row < count; row++) {
                Object value = from.getObject(first + row);
                if (value == null) {
                    to.setNull(row);
                } else {
                    setter.set(to, row, value);
                }
            }
        };
    }
}

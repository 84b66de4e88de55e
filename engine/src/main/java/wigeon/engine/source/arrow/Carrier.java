package wigeon.engine.source.arrow;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import org.apache.arrow.vector.BaseIntVector;
import org.apache.arrow.vector.BitVector;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.Float2Vector;
import org.apache.arrow.vector.UInt1Vector;
import org.apache.arrow.vector.UInt8Vector;
import org.apache.arrow.vector.types.DateUnit;
import org.apache.arrow.vector.types.TimeUnit;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;
import org.duckdb.DuckDBColumnType;
import org.duckdb.DuckDBLogicalType;
import org.duckdb.DuckDBWritableVector;
import org.jspecify.annotations.Nullable;

/**
 * How an Arrow column's values reach SQL. Dates and times travel as the numbers that they are stored as.
 *
 * @param type the type in which {@link ReadArrow} delivers them
 * @param sql turns a delivered value into the column's own
 * @param copier null for text, which is handed over many values at a time
 */
record Carrier(
        Callable<DuckDBLogicalType> type,
        UnaryOperator<String> sql,
        @Nullable Copier copier) {
    /** Copies one value that is not missing. */
    interface Copier {
        void copy(FieldVector from, int index, DuckDBWritableVector to, int row);
    }

    /** Empty for nested, binary and rare types, which a Java table function cannot deliver. */
    static Optional<Carrier> of(Field field) {
        if (field.getMetadata().containsKey(ArrowType.ExtensionType.EXTENSION_METADATA_KEY_NAME)) {
            return Optional.empty();
        }
        ArrowType type = field.getType();
        if (field.getDictionary() != null || isText(type) || type instanceof ArrowType.Null) {
            return plain(DuckDBColumnType.VARCHAR, null);
        }
        if (type instanceof ArrowType.Bool) {
            return plain(
                    DuckDBColumnType.BOOLEAN,
                    (from, index, to, row) -> to.setBoolean(row, ((BitVector) from).get(index) != 0));
        }
        if (type instanceof ArrowType.Int whole) {
            return whole(whole);
        }
        if (type instanceof ArrowType.FloatingPoint floating) {
            return switch (floating.getPrecision()) {
                case HALF ->
                    plain(
                            DuckDBColumnType.FLOAT,
                            (from, index, to, row) -> to.setFloat(row, ((Float2Vector) from).getValueAsFloat(index)));
                case SINGLE ->
                    plain(
                            DuckDBColumnType.FLOAT,
                            (from, index, to, row) ->
                                    to.setFloat(row, from.getDataBuffer().getFloat(4L * index)));
                case DOUBLE ->
                    plain(
                            DuckDBColumnType.DOUBLE,
                            (from, index, to, row) ->
                                    to.setDouble(row, from.getDataBuffer().getDouble(8L * index)));
            };
        }
        if (type instanceof ArrowType.Decimal decimal
                && decimal.getPrecision() <= 38
                && decimal.getScale() >= 0
                && decimal.getScale() <= decimal.getPrecision()) {
            return Optional.of(new Carrier(
                    () -> DuckDBLogicalType.decimal(decimal.getPrecision(), decimal.getScale()),
                    UnaryOperator.identity(),
                    (from, index, to, row) -> to.setBigDecimal(row, (BigDecimal) from.getObject(index))));
        }
        return moment(type);
    }

    static boolean isText(ArrowType type) {
        return type instanceof ArrowType.Utf8
                || type instanceof ArrowType.LargeUtf8
                || type instanceof ArrowType.Utf8View;
    }

    private static Optional<Carrier> whole(ArrowType.Int type) {
        if (type.getBitWidth() == Long.SIZE) {
            return type.getIsSigned()
                    ? plain(DuckDBColumnType.BIGINT, Carrier::copyLong)
                    : plain(
                            DuckDBColumnType.UBIGINT,
                            (from, index, to, row) ->
                                    to.setUint64(row, ((UInt8Vector) from).getObjectNoOverflow(index)));
        }
        return type.getBitWidth() == Integer.SIZE && !type.getIsSigned()
                ? plain(
                        DuckDBColumnType.BIGINT,
                        (from, index, to, row) -> to.setLong(
                                row, Integer.toUnsignedLong(from.getDataBuffer().getInt(4L * index))))
                : plain(DuckDBColumnType.INTEGER, (from, index, to, row) -> to.setInt(row, (int) number(from, index)));
    }

    /** A whole number of up to 32 bits, or a signed one of 64. */
    static long number(FieldVector from, int index) {
        return from instanceof UInt1Vector bytes
                ? Byte.toUnsignedInt(bytes.get(index))
                : ((BaseIntVector) from).getValueAsLong(index);
    }

    private static Optional<Carrier> moment(ArrowType type) {
        if (type instanceof ArrowType.Date date) {
            return date.getUnit() == DateUnit.DAY
                    ? stored(Integer.SIZE, value -> "make_date(" + value + ")")
                    : stored(Long.SIZE, value -> "CAST(make_timestamp_ms(" + value + ") AS DATE)");
        }
        if (type instanceof ArrowType.Time time && time.getUnit() != TimeUnit.NANOSECOND) {
            return stored(
                    time.getBitWidth(),
                    value -> "CASE " + micros(value, time.getUnit())
                            + " WHEN 86400000000 THEN TIME '24:00:00' ELSE TIME '00:00:00' + to_microseconds("
                            + micros(value, time.getUnit()) + ") END");
        }
        if (type instanceof ArrowType.Timestamp stamp) {
            if (stamp.getTimezone() == null && stamp.getUnit() == TimeUnit.NANOSECOND) {
                return stored(Long.SIZE, Carrier::nanoseconds);
            }
            String function = stamp.getTimezone() == null ? "make_timestamp(" : "make_timestamptz(";
            // DuckDB writes infinity as the largest number, but will not make a time of that.
            return stored(
                    Long.SIZE,
                    value -> "CASE " + value + " WHEN " + Long.MAX_VALUE + " THEN 'infinity' WHEN -" + Long.MAX_VALUE
                            + " THEN '-infinity' ELSE " + function + micros(value, stamp.getUnit()) + ") END");
        }
        return Optional.empty();
    }

    static String nanoseconds(String value) {
        return "make_timestamp_ns(" + value + ")";
    }

    private static String micros(String value, TimeUnit unit) {
        return switch (unit) {
            case SECOND -> "CAST(" + value + " AS BIGINT) * 1000000";
            case MILLISECOND -> "CAST(" + value + " AS BIGINT) * 1000";
            case MICROSECOND -> value;
            case NANOSECOND -> value + " // 1000";
        };
    }

    private static Optional<Carrier> stored(int bits, UnaryOperator<String> sql) {
        return Optional.of(
                bits == Long.SIZE
                        ? new Carrier(simple(DuckDBColumnType.BIGINT), sql, Carrier::copyLong)
                        : new Carrier(
                                simple(DuckDBColumnType.INTEGER),
                                sql,
                                (from, index, to, row) ->
                                        to.setInt(row, from.getDataBuffer().getInt(4L * index))));
    }

    private static void copyLong(FieldVector from, int index, DuckDBWritableVector to, int row) {
        to.setLong(row, from.getDataBuffer().getLong(8L * index));
    }

    private static Optional<Carrier> plain(DuckDBColumnType type, @Nullable Copier copier) {
        return Optional.of(new Carrier(simple(type), UnaryOperator.identity(), copier));
    }

    private static Callable<DuckDBLogicalType> simple(DuckDBColumnType type) {
        return () -> DuckDBLogicalType.of(type);
    }
}

package wigeon.engine.format.metadata;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.arrow.flatbuf.Message;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.vector.ipc.ArrowReader;
import org.apache.arrow.vector.ipc.WriteChannel;
import org.apache.arrow.vector.ipc.message.MessageSerializer;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.Schema;
import org.duckdb.DuckDBResultSet;
import wigeon.engine.duckdb.Session;
import wigeon.engine.schema.Column;
import wigeon.engine.source.values.Spelling;
import wigeon.engine.source.values.Zones;
import wigeon.engine.sql.Sql;

/** Arrow's description of a table, by which R and Python learn a column's zone from Feather and from Parquet. */
public final class ArrowSchemas {
    /** The key under which a Parquet file keeps it. */
    public static final String KEY = "ARROW:schema";

    private ArrowSchemas() {}

    /** The fields in the value under {@link #KEY}; none if it makes no sense. */
    public static List<Field> decode(String text) {
        try {
            ByteBuffer bytes = ByteBuffer.wrap(Base64.getDecoder().decode(text)).order(ByteOrder.LITTLE_ENDIAN);
            bytes.position(
                    bytes.getInt(0) == MessageSerializer.IPC_CONTINUATION_TOKEN ? 2 * Integer.BYTES : Integer.BYTES);
            return MessageSerializer.deserializeSchema(Message.getRootAsMessage(bytes))
                    .getFields();
        } catch (RuntimeException senseless) {
            return List.of();
        }
    }

    /** The value for {@link #KEY} in a file with these columns. */
    public static String encode(Session session, List<Column> columns) {
        String select = columns.stream()
                .map(column -> Spelling.cast("NULL", column.isGeometry() ? "GEOMETRY" : column.sqlType()) + " AS "
                        + Sql.name(column.name()))
                .collect(Collectors.joining(", ", "SELECT ", ""));
        try (BufferAllocator allocator = new RootAllocator();
                Statement statement = session.connection().createStatement();
                ArrowReader rows = (ArrowReader) statement
                        .executeQuery(select)
                        .unwrap(DuckDBResultSet.class)
                        .arrowExportStream(allocator, 1)) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            MessageSerializer.serialize(
                    new WriteChannel(Channels.newChannel(bytes)),
                    withZones(rows.getVectorSchemaRoot().getSchema(), columns));
            return Base64.getEncoder().encodeToString(bytes.toByteArray());
        } catch (IOException | SQLException failure) {
            throw new IllegalStateException(failure);
        }
    }

    /** DuckDB's description of the columns, in which every zone is UTC, with their own zones. */
    public static Schema withZones(Schema described, List<Column> columns) {
        return new Schema(IntStream.range(0, columns.size())
                .mapToObj(index -> {
                    Field field = described.getFields().get(index);
                    Column column = columns.get(index);
                    return column.isInstant() && field.getType() instanceof ArrowType.Timestamp stamp
                            ? Field.nullable(
                                    field.getName(),
                                    new ArrowType.Timestamp(stamp.getUnit(), Zones.toArrow(column.zone())))
                            : field;
                })
                .toList());
    }
}

package wigeon.engine.format.arrow;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjLongConsumer;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.apache.arrow.vector.types.pojo.Field;
import org.duckdb.DuckDBColumnType;
import org.duckdb.DuckDBDataChunkWriter;
import org.duckdb.DuckDBFunctions;
import org.duckdb.DuckDBLogicalType;
import org.duckdb.DuckDBTableFunction;
import org.duckdb.DuckDBTableFunctionBindInfo;
import org.duckdb.DuckDBTableFunctionBuilder;
import org.duckdb.DuckDBTableFunctionCallInfo;
import org.duckdb.DuckDBTableFunctionInitInfo;
import wigeon.engine.duckdb.Session;
import wigeon.engine.sql.Sql;

/**
 * The table function {@code read_arrow(paths)}, for files with the same columns, one path a line. It calls the
 * columns c0, c1 and so on, and adds each row's file as {@code path}. Unlike a registered Arrow stream it can be read
 * any number of times, and reads only the columns that a query uses.
 */
final class ReadArrow implements DuckDBTableFunction<ReadArrow.Files, BatchCursor, Void> {
    record Files(List<Path> paths, List<Field> fields) {}

    private final ObjLongConsumer<Path> meter;

    private ReadArrow(ObjLongConsumer<Path> meter) {
        this.meter = meter;
    }

    /** {@code meter} hears of the bytes that each batch takes from a file. */
    static void register(Session session, ObjLongConsumer<Path> meter) {
        try (DuckDBTableFunctionBuilder function = DuckDBFunctions.tableFunction()) {
            function.withName("read_arrow")
                    .withParameter(DuckDBColumnType.VARCHAR)
                    .withProjectionPushdown()
                    .withFunction(new ReadArrow(meter))
                    .register(session.connection());
        } catch (SQLException failure) {
            throw new IllegalStateException(failure);
        }
    }

    static String call(List<Path> files) {
        return files.stream()
                .map(file -> file.toString().replace("%", "%25").replace("\n", "%0A"))
                .collect(Collectors.collectingAndThen(
                        Collectors.joining("\n"), paths -> "read_arrow(" + Sql.text(paths) + ")"));
    }

    @Override
    public Files bind(DuckDBTableFunctionBindInfo info) throws Exception {
        List<Path> paths = Arrays.stream(info.getParameter(0).getString().split("\n"))
                .map(line -> Path.of(line.replace("%0A", "\n").replace("%25", "%")))
                .toList();
        try (ArrowFile first = new ArrowFile(paths.get(0))) {
            List<Field> fields = first.fields();
            for (int column = 0; column < fields.size(); column++) {
                try (DuckDBLogicalType type = VectorMapping.of(fields.get(column))
                        .orElseThrow()
                        .type()
                        .call()) {
                    info.addResultColumn("c" + column, type);
                }
            }
            info.addResultColumn("path", DuckDBColumnType.VARCHAR);
            info.setCardinality(first.rows() * paths.size(), false);
            return new Files(paths, fields);
        } catch (IOException | RuntimeException failure) {
            throw BatchCursor.unreadable(paths.get(0), failure);
        }
    }

    @Override
    public BatchCursor init(DuckDBTableFunctionInitInfo info) {
        // More threads would lose the rows' order.
        info.setMaxThreads(1);
        long[] columns = LongStream.range(0, info.getColumnCount())
                .map(info::getColumnIndex)
                .toArray();
        return new BatchCursor(info.getBindData(), columns, meter);
    }

    @Override
    public long apply(DuckDBTableFunctionCallInfo info, DuckDBDataChunkWriter chunk) {
        return info.<BatchCursor>getInitData().fill(chunk);
    }
}

package wigeon.engine.format.arrow;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.compression.CompressionUtil;
import org.apache.arrow.vector.ipc.ArrowFileWriter;
import org.apache.arrow.vector.ipc.ArrowReader;
import org.apache.arrow.vector.ipc.message.IpcOption;
import org.apache.arrow.vector.types.pojo.Schema;
import org.duckdb.DuckDBResultSet;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Session;
import wigeon.engine.format.Compression;
import wigeon.engine.format.OutputFile;
import wigeon.engine.format.metadata.ArrowSchemas;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.Column;
import wigeon.engine.sql.Sql;

/** Takes rows from DuckDB through the C data interface, and writes them a batch at a time. */
final class FeatherWriter {
    private static final long BATCH_BYTES = 32_000_000;
    private static final long MOST_BATCH_ROWS = 65_536;

    private FeatherWriter() {}

    static void write(Database database, Path parquet, List<Column> columns, long rows, OutputFile file, Job job) {
        CompressionUtil.CodecType codec = file.compression() == Compression.NONE
                ? CompressionUtil.CodecType.NO_COMPRESSION
                : CompressionUtil.CodecType.ZSTD;
        try (BufferAllocator allocator = new RootAllocator();
                Session session = database.session(job.quiet());
                Statement statement = session.connection().createStatement()) {
            long bytes = session.row("SELECT coalesce(sum(total_uncompressed_size), 0) FROM parquet_metadata("
                            + Sql.pathToRead(parquet) + ")")
                    .whole(0);
            long batchRows = Math.max(1, Math.min(MOST_BATCH_ROWS, BATCH_BYTES / (bytes / Math.max(1, rows) + 1)));
            // GeoPandas and R's sf know geometry by GeoParquet's metadata.
            Map<String, String> geo = session
                    .rows("SELECT decode(value) FROM parquet_kv_metadata(" + Sql.pathToRead(parquet)
                            + ") WHERE key = 'geo'")
                    .stream()
                    .collect(Collectors.toMap(row -> "geo", row -> row.text(0)));
            // DuckDB looks a coordinate system up after the query has ended, and fails outside a transaction.
            statement.execute("BEGIN");
            DuckDBResultSet result = statement
                    .executeQuery(
                            "SELECT * FROM read_parquet(" + Sql.pathToRead(parquet) + ", hive_partitioning = false)")
                    .unwrap(DuckDBResultSet.class);
            try (ArrowReader batches = (ArrowReader) result.arrowExportStream(allocator, batchRows);
                    FileChannel out = FileChannel.open(
                            file.path(),
                            StandardOpenOption.CREATE,
                            StandardOpenOption.WRITE,
                            StandardOpenOption.TRUNCATE_EXISTING);
                    VectorSchemaRoot zoned = new VectorSchemaRoot(
                            new Schema(
                                    ArrowSchemas.withZones(
                                                    batches.getVectorSchemaRoot()
                                                            .getSchema(),
                                                    columns)
                                            .getFields(),
                                    geo),
                            batches.getVectorSchemaRoot().getFieldVectors(),
                            0);
                    // In the footer, and not in the schema, which other programs keep when they change the values.
                    ArrowFileWriter writer = new ArrowFileWriter(
                            zoned,
                            batches,
                            out,
                            file.plainNumbers().metadata(columns),
                            IpcOption.DEFAULT,
                            new Codecs(),
                            codec)) {
                writer.start();
                long done = 0;
                while (batches.loadNextBatch()) {
                    job.stopIfCancelled();
                    zoned.setRowCount(batches.getVectorSchemaRoot().getRowCount());
                    writer.writeBatch();
                    done += zoned.getRowCount();
                    job.report((double) done / rows);
                }
                writer.end();
            }
        } catch (IOException failure) {
            throw Problem.ofFile("write", file.path(), failure);
        } catch (SQLException failure) {
            throw new Problem(
                    "DuckDB could not hand over the rows for a Feather file. Save as Parquet instead.", failure);
        }
    }

    static long count(Path path) {
        try (ArrowFile file = new ArrowFile(path)) {
            return file.rows();
        } catch (IOException failure) {
            throw Problem.ofFile("check", path, failure);
        }
    }
}

package wigeon.engine.duckdb;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** Finds out which files a connection reads from DuckDB's file system log, which is on only while someone measures. */
final class FileReads {
    // Learning a Parquet file's columns is one opening and one read of its end. Scanning it opens it once more.
    private static final String READS = """
            SELECT path, sum(bytes), count(*) FILTER (op = 'OPEN') <= count(*) FILTER (pos + bytes = furthest)
            FROM (
              SELECT path, op, pos, bytes, max(pos + bytes) OVER (PARTITION BY path) AS furthest
              FROM duckdb_logs_parsed('FileSystem')
              WHERE op IN ('OPEN', 'READ') AND connection_id = current_connection_id() AND query_id >= %d)
            GROUP BY path
            HAVING sum(bytes) IS NOT NULL""";
    private static final byte[] PARQUET_MAGIC = "PAR1".getBytes(StandardCharsets.US_ASCII);

    private int measuring;

    Cost measure(Connection connection, Runnable work) {
        try (Statement statement = connection.createStatement()) {
            begin(statement);
            try {
                long firstQuery = currentQuery(statement);
                long start = System.nanoTime();
                work.run();
                return new Cost(Duration.ofNanos(System.nanoTime() - start), reads(statement, firstQuery));
            } finally {
                end(connection);
            }
        } catch (SQLException failure) {
            throw Errors.explain(failure);
        }
    }

    private synchronized void begin(Statement statement) throws SQLException {
        if (measuring == 0) {
            statement.execute("CALL enable_logging('FileSystem', storage = 'memory')");
        }
        measuring++;
    }

    private synchronized void end(Connection connection) throws SQLException {
        if (--measuring == 0) {
            try (Statement statement = connection.createStatement()) {
                statement.execute("CALL disable_logging()");
                statement.execute("CALL truncate_duckdb_logs()");
            }
        }
    }

    private static long currentQuery(Statement statement) throws SQLException {
        try (ResultSet result = statement.executeQuery("SELECT current_query_id()")) {
            result.next();
            return result.getLong(1);
        }
    }

    private static Map<Path, Long> reads(Statement statement, long firstQuery) throws SQLException {
        Map<Path, Long> bytes = new HashMap<>();
        try (ResultSet result = statement.executeQuery(String.format(Locale.ROOT, READS, firstQuery))) {
            while (result.next()) {
                Path file = Path.of(result.getString(1));
                boolean onlyForItsColumns = result.getBoolean(3) && isParquet(file);
                if (!onlyForItsColumns) {
                    bytes.put(file, result.getLong(2));
                }
            }
        }
        return bytes;
    }

    private static boolean isParquet(Path file) {
        try (InputStream content = Files.newInputStream(file)) {
            return Arrays.equals(content.readNBytes(PARQUET_MAGIC.length), PARQUET_MAGIC);
        } catch (IOException gone) {
            return false;
        }
    }
}

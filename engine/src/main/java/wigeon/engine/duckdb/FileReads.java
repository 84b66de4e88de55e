package wigeon.engine.duckdb;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** Finds out which files a connection reads from DuckDB's file system log, which is on only while someone measures. */
final class FileReads {
    private static final String READS = """
            SELECT path, sum(bytes) FROM duckdb_logs_parsed('FileSystem')
            WHERE op = 'READ' AND connection_id = current_connection_id() AND query_id >= %d
            GROUP BY path""";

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
                end(statement);
            }
        } catch (SQLException failure) {
            throw Errors.explain(failure);
        }
    }

    private synchronized void begin(Statement statement) throws SQLException {
        if (measuring++ == 0) {
            statement.execute("CALL enable_logging('FileSystem', storage = 'memory')");
        }
    }

    private synchronized void end(Statement statement) throws SQLException {
        if (--measuring == 0) {
            statement.execute("CALL disable_logging()");
            statement.execute("CALL truncate_duckdb_logs()");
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
                bytes.put(Path.of(result.getString(1)), result.getLong(2));
            }
        }
        return bytes;
    }
}

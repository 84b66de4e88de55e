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
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds out which files a connection reads from DuckDB's file system log, which is on only while someone measures. */
final class FileReads {
    private static final String LOG = """
            SELECT message FROM duckdb_logs(denormalized_table := true)
            WHERE connection_id = current_connection_id() AND query_id >= %d AND NOT ends_with(message, 'CLOSE"}')""";
    // A message looks like JSON, but the path in it is not escaped, so DuckDB's own parser trips on quotes.
    private static final Pattern ENTRY = Pattern.compile(
            "(?s)\\{\"fs\":\"[^\"]*\",\"path\":\"(.*)\",\"op\":\"(?:OPEN|READ\",\"bytes\":\"(\\d+)\",\"pos\":\"(\\d+))\"}");
    private static final byte[] PARQUET_MAGIC = "PAR1".getBytes(StandardCharsets.US_ASCII);

    /** Logging is switched on a connection of its own: a measured one may be in a transaction that has failed. */
    private final Connection control;

    private int measuring;

    FileReads(Connection control) {
        this.control = control;
    }

    Cost measure(Connection connection, Runnable work) {
        try (Statement statement = connection.createStatement()) {
            begin();
            try {
                long firstQuery = currentQuery(statement);
                long start = System.nanoTime();
                work.run();
                return new Cost(Duration.ofNanos(System.nanoTime() - start), reads(statement, firstQuery));
            } finally {
                end();
            }
        } catch (SQLException failure) {
            throw Errors.explain(failure);
        }
    }

    private synchronized void begin() throws SQLException {
        if (measuring == 0) {
            try (Statement statement = control.createStatement()) {
                statement.execute("CALL enable_logging('FileSystem', storage = 'memory')");
            }
        }
        measuring++;
    }

    private synchronized void end() throws SQLException {
        if (--measuring == 0) {
            try (Statement statement = control.createStatement()) {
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
        Map<String, Use> uses = new HashMap<>();
        try (ResultSet log = statement.executeQuery(String.format(Locale.ROOT, LOG, firstQuery))) {
            while (log.next()) {
                Matcher entry = ENTRY.matcher(log.getString(1));
                if (entry.matches()) {
                    uses.computeIfAbsent(entry.group(1), path -> new Use()).note(entry);
                }
            }
        }
        Map<Path, Long> bytes = new HashMap<>();
        uses.forEach((path, use) -> {
            if (use.bytes > 0 && !(use.onlyItsEnd() && isParquet(Path.of(path)))) {
                bytes.put(Path.of(path), use.bytes);
            }
        });
        return bytes;
    }

    private static boolean isParquet(Path file) {
        try (InputStream content = Files.newInputStream(file)) {
            return Arrays.equals(content.readNBytes(PARQUET_MAGIC.length), PARQUET_MAGIC);
        } catch (IOException gone) {
            return false;
        }
    }

    private static final class Use {
        private int openings;
        private long bytes;
        private long furthest;
        private int readsToFurthest;

        void note(Matcher entry) {
            if (entry.group(2) == null) {
                openings++;
                return;
            }
            long length = Long.parseLong(entry.group(2));
            long end = Long.parseLong(entry.group(3)) + length;
            bytes += length;
            if (end >= furthest) {
                readsToFurthest = end > furthest ? 1 : readsToFurthest + 1;
                furthest = end;
            }
        }

        /** Learning a Parquet file's columns is one opening and one read of its end. Scanning it opens it once more. */
        boolean onlyItsEnd() {
            return openings <= readsToFurthest;
        }
    }
}

package wigeon.engine.remote.server;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.UUID;
import wigeon.engine.TestEngine;

/** The Trino coordinator and worker that {@code .ci/trino} has started in the folder that WIGEON_TRINO names. */
public final class TestTrino {
    private static boolean hasSchema;

    private TestTrino() {}

    /** Skips the test if none has been started. */
    public static Path folder() {
        String folder = System.getenv("WIGEON_TRINO");
        assumeTrue(folder != null, "Trino is not running, so its tests are skipped. .ci/run starts it.");
        return Path.of(folder);
    }

    public static String read(String file) {
        try {
            return Files.readString(folder().resolve(file)).strip();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Without TLS, which is on the next port. */
    public static Server server() {
        return new Server(
                ServerKind.TRINO, "127.0.0.1", Integer.parseInt(read("port")), "hive", "analyst", Server.UNENCRYPTED);
    }

    public static String address(int port) {
        return "trino://analyst@127.0.0.1:" + port + "/hive?SSL=false";
    }

    /** Runs a statement, and gives the first cell of each row. */
    public static List<String> execute(String sql) {
        try (Connection connection = DriverManager.getConnection(server().jdbcAddress(), "analyst", null);
                Statement statement = connection.createStatement()) {
            return TestPostgres.firstCells(statement, sql);
        } catch (SQLException failure) {
            throw new AssertionError(failure);
        }
    }

    /** A name in the schema "test" that nothing has yet. */
    public static synchronized String newName() {
        if (!hasSchema) {
            execute("CREATE SCHEMA IF NOT EXISTS hive.test");
            hasSchema = true;
        }
        return "test.t" + UUID.randomUUID().toString().replace("-", "");
    }

    /** A new Hive table of Parquet files, with these columns and the rows of DuckDB's SELECT. */
    public static String table(String columns, String select) {
        String name = newName();
        TestEngine.parquet(folder().resolve("lake").resolve(name).resolve("rows.parquet"), select);
        execute("CREATE TABLE hive." + name + " (" + columns
                + ") WITH (format = 'PARQUET', external_location = 'local:///" + name + "')");
        return name;
    }
}

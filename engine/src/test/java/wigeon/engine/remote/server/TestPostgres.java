package wigeon.engine.remote.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import wigeon.engine.TestEngine;
import wigeon.engine.disk.FileTrees;

/** One real PostgreSQL server on loopback for all the tests of a run. */
public final class TestPostgres {
    public static final String USER = "analyst";
    public static final String PASSWORD = "s3cr@t:wörd/9";
    private static final String PASSWORD_FILE = "org.postgresql.pgpassfile";
    private static final boolean ROOT = System.getProperty("user.name").equals("root");
    private static final AtomicInteger DATABASES = new AtomicInteger();
    private static Path folder;
    private static int port;

    private TestPostgres() {}

    /** A new database made by these statements. Skips the test if PostgreSQL is not installed, unless CI requires it. */
    public static synchronized Server database(String statements) throws IOException, SQLException {
        if (port == 0) {
            start();
        }
        forgetPassword();
        String name = "shop " + DATABASES.incrementAndGet();
        execute(server("postgres"), "CREATE DATABASE \"" + name + "\"");
        execute(server(name), statements);
        return server(name);
    }

    /** Gives the first cell of each row, if the first statement has any. */
    public static List<String> execute(Server server, String statements) throws SQLException {
        try (Connection connection = DriverManager.getConnection(server.jdbcAddress(), USER, PASSWORD);
                Statement statement = connection.createStatement()) {
            return firstCells(statement, statements);
        }
    }

    static List<String> firstCells(Statement statement, String sql) throws SQLException {
        List<String> cells = new ArrayList<>();
        ResultSet rows = statement.execute(sql) ? statement.getResultSet() : null;
        while (rows != null && rows.next()) {
            cells.add(rows.getString(1));
        }
        return cells;
    }

    public static String address(Server server) {
        return "postgresql://" + USER + "@127.0.0.1:" + server.port() + "/"
                + server.database().replace(" ", "%20");
    }

    /** Puts the password in the pgpass file that the driver reads. */
    public static void rememberPassword() {
        TestEngine.write(
                folder.resolve("pgpass"),
                "127.0.0.1:" + port + ":*:" + USER + ":" + PASSWORD.replace(":", "\\:") + "\n");
    }

    public static void forgetPassword() {
        TestEngine.write(folder.resolve("pgpass"), "");
    }

    private static Server server(String database) {
        return new Server(ServerKind.POSTGRESQL, "127.0.0.1", port, database, USER, "disable");
    }

    private static void start() throws IOException {
        Optional<Path> programs = programs();
        if (Boolean.parseBoolean(System.getenv("WIGEON_REQUIRE_SERVERS"))) {
            assertThat(programs)
                    .as("PostgreSQL's programs, which WIGEON_REQUIRE_SERVERS requires")
                    .isPresent();
        }
        assumeTrue(programs.isPresent(), "PostgreSQL is not installed, so its tests are skipped.");
        Path bin = programs.get();
        folder = Files.createTempDirectory("wigeon-postgres");
        System.setProperty(PASSWORD_FILE, folder.resolve("pgpass").toString());
        if (ROOT) {
            Files.setOwner(
                    folder,
                    folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("postgres"));
        }
        Files.writeString(folder.resolve("password"), PASSWORD);
        run(
                bin.resolve("initdb"),
                "-D",
                "data",
                "-U",
                USER,
                "--pwfile=password",
                "--auth=scram-sha-256",
                "-E",
                "UTF8",
                "--no-locale",
                "--no-sync");
        int free;
        try (ServerSocket probe = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            free = probe.getLocalPort();
        }
        Files.writeString(
                folder.resolve("data/postgresql.conf"),
                "port = " + free + "\nlisten_addresses = '127.0.0.1'\nunix_socket_directories = ''\nfsync = off\n"
                        + "timezone = 'Asia/Kathmandu'\nbytea_output = 'escape'\n",
                StandardOpenOption.APPEND);
        run(bin.resolve("pg_ctl"), "-D", "data", "-l", "server.log", "-w", "start");
        port = free;
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            run(bin.resolve("pg_ctl"), "-D", "data", "-m", "immediate", "stop");
            FileTrees.deleteQuietly(folder);
        }));
    }

    private static Optional<Path> programs() {
        File[] debian = Objects.requireNonNullElse(new File("/usr/lib/postgresql").listFiles(), new File[0]);
        return Stream.concat(
                        Arrays.stream(debian).map(version -> version.toPath().resolve("bin")),
                        Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                                .map(Path::of))
                .filter(bin -> Files.isExecutable(bin.resolve("initdb")))
                .findFirst();
    }

    /** PostgreSQL refuses to run as root. */
    private static void run(Path program, String... arguments) {
        List<String> command = new ArrayList<>(ROOT ? List.of("runuser", "-u", "postgres", "--") : List.of());
        command.add(program.toString());
        command.addAll(List.of(arguments));
        try {
            Path log = folder.resolve("command.log");
            int code = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start()
                    .waitFor();
            assertThat(code).as(Files.readString(log)).isZero();
        } catch (IOException | InterruptedException failure) {
            throw new AssertionError(failure);
        }
    }
}

package wigeon.engine.remote.postgres;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.duckdb.Row;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Cancelled;
import wigeon.engine.remote.Network;
import wigeon.engine.sql.Sql;

/** One read-only connection, in which every query sees the database as it was at the same moment. */
public final class Postgres implements AutoCloseable {
    private static final int BATCH_CHARACTERS = 4_000_000;
    private static final int MOST_BATCH_ROWS = 1000;
    private static final String SETTINGS = """
            SET TimeZone = 'UTC'; SET IntervalStyle = 'postgres'; SET bytea_output = 'hex';
            SET extra_float_digits = 3; SET synchronize_seqscans = off""";
    private static final String TABLES = """
            SELECT n.nspname, c.relname, c.reltuples::bigint
            FROM pg_catalog.pg_class c JOIN pg_catalog.pg_namespace n ON n.oid = c.relnamespace
            WHERE c.relkind IN ('r', 'p', 'v', 'm', 'f') AND n.nspname !~ '^pg_' AND n.nspname <> 'information_schema'
              AND has_schema_privilege(n.oid, 'USAGE') AND has_any_column_privilege(c.oid, 'SELECT')
            ORDER BY n.nspname <> 'public', n.nspname, c.relname""";
    private static final String READABLE_COLUMNS = """
            SELECT attname FROM pg_catalog.pg_attribute
            WHERE attrelid = ?::regclass AND attnum > 0 AND NOT attisdropped
              AND has_column_privilege(attrelid, attnum, 'SELECT')
            ORDER BY attnum""";

    private final Connection connection;
    private final Server server;
    private final Job job;

    private Postgres(Connection connection, Server server, Job job) {
        this.connection = connection;
        this.server = server;
        this.job = job;
    }

    public static Postgres connect(Login login, Job job) {
        Server server = login.server();
        try {
            return new Postgres(Network.await(job, () -> open(login, job)), server, job);
        } catch (SQLException failure) {
            throw ServerErrors.onConnecting(server, failure);
        }
    }

    private static Connection open(Login login, Job job) throws SQLException {
        Properties settings = new Properties();
        settings.setProperty("user", login.server().user());
        login.password().ifPresent(password -> settings.setProperty("password", password));
        settings.setProperty("sslmode", login.server().sslMode());
        settings.setProperty("ApplicationName", "Wigeon");
        settings.setProperty("binaryTransfer", "false");
        settings.setProperty("tcpKeepAlive", "true");
        settings.setProperty("socketTimeout", "30");
        Connection connection = Objects.requireNonNull(
                new org.postgresql.Driver().connect(login.server().jdbcAddress(), settings));
        try {
            job.stopIfCancelled();
            // The driver streams through a cursor only inside a transaction.
            connection.setAutoCommit(false);
            connection.setReadOnly(true);
            connection.setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);
            try (Statement statement = connection.createStatement()) {
                statement.execute(SETTINGS);
            }
            // Signing in should be quick, but a view may take as long as it likes.
            connection.setNetworkTimeout(Runnable::run, 0);
            return connection;
        } catch (SQLException | Cancelled failure) {
            connection.close();
            throw failure;
        }
    }

    Server server() {
        return server;
    }

    /** The tables and views that this user may read. */
    public List<Table> tables() {
        return ask(() -> {
            List<Table> tables = new ArrayList<>();
            try (Statement statement = connection.createStatement();
                    ResultSet rows = statement.executeQuery(TABLES)) {
                while (rows.next()) {
                    tables.add(new Table(rows.getString(1), rows.getString(2), rows.getLong(3)));
                }
            }
            return tables;
        });
    }

    /** The table's columns that this user may read. */
    public List<ServerColumn> columns(Table table) {
        return ask(() -> {
            List<String> names = new ArrayList<>();
            try (PreparedStatement statement = connection.prepareStatement(READABLE_COLUMNS)) {
                statement.setString(1, table.sqlName());
                ResultSet rows = statement.executeQuery();
                while (rows.next()) {
                    names.add(rows.getString(1));
                }
            }
            // A result's description, unlike the catalogue, sees through domains to their base types.
            try (Statement statement = plainStatement()) {
                ResultSetMetaData described = statement
                        .executeQuery("SELECT " + Sql.names(names) + " FROM " + table.sqlName() + " LIMIT 0")
                        .getMetaData();
                List<ServerColumn> columns = new ArrayList<>();
                for (int index = 1; index <= names.size(); index++) {
                    boolean array = described.getColumnType(index) == java.sql.Types.ARRAY;
                    String type = described.getColumnTypeName(index);
                    columns.add(new ServerColumn(
                            names.get(index - 1),
                            array ? type.replaceFirst("^_", "") : type,
                            array,
                            described.getPrecision(index),
                            described.getScale(index)));
                }
                return columns;
            }
        });
    }

    /** Hands over all rows as text, in batches of bounded size. */
    void stream(Table table, List<ServerColumn> columns, Consumer<List<Row>> consumer) {
        String select = columns.stream()
                .map(ServerColumn::request)
                .collect(Collectors.joining(", ", "SELECT ", " FROM " + table.sqlName()));
        ResultSet cursor = ask(() -> {
            Statement statement = plainStatement();
            statement.setFetchSize(8);
            return statement.executeQuery(select);
        });
        Stream.generate(() -> ask(() -> nextBatch(cursor, columns.size())))
                .takeWhile(batch -> !batch.isEmpty())
                .forEachOrdered(consumer);
    }

    private static List<Row> nextBatch(ResultSet cursor, int width) throws SQLException {
        List<Row> rows = new ArrayList<>();
        long characters = 0;
        while (characters < BATCH_CHARACTERS && rows.size() < MOST_BATCH_ROWS && cursor.next()) {
            @Nullable String[] cells = new String[width];
            for (int column = 0; column < width; column++) {
                String cell = cursor.getString(column + 1);
                cells[column] = cell;
                characters += cell == null ? 8 : 48 + cell.length();
            }
            rows.add(Row.of(cells));
            // The driver holds a whole fetch in memory, so long rows are fetched fewer at a time.
            cursor.setFetchSize((int)
                    Math.max(1, Math.min(MOST_BATCH_ROWS, BATCH_CHARACTERS / (characters / rows.size()))));
        }
        return rows;
    }

    private Statement plainStatement() throws SQLException {
        Statement statement = connection.createStatement();
        statement.setEscapeProcessing(false);
        return statement;
    }

    private <T> T ask(Network.Call<T, SQLException> question) {
        try {
            return Network.await(job, question);
        } catch (SQLException failure) {
            throw ServerErrors.onReading(server, failure);
        }
    }

    @Override
    public void close() {
        Network.hangUp(() -> {
            if (job.isCancelled()) {
                // Or the server would go on with a slow view that nobody waits for.
                connection.unwrap(org.postgresql.PGConnection.class).cancelQuery();
            }
            connection.close();
        });
    }
}

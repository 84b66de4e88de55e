package wigeon.engine.remote.server;

import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyOut;
import wigeon.engine.duckdb.Row;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Cancelled;
import wigeon.engine.problem.Problem;
import wigeon.engine.sql.Sql;

/** A read-only connection to PostgreSQL, in which every query sees the database as it was at the same moment. */
final class Postgres extends ServerConnection {
    private static final String SETTINGS = """
            SET TimeZone = 'UTC'; SET IntervalStyle = 'postgres'; SET bytea_output = 'hex';
            SET extra_float_digits = 3; SET synchronize_seqscans = off; SET standard_conforming_strings = on""";
    private static final String TABLES = """
            SELECT n.nspname, c.relname, c.reltuples::bigint
            FROM pg_catalog.pg_class c JOIN pg_catalog.pg_namespace n ON n.oid = c.relnamespace
            WHERE c.relkind IN ('r', 'p', 'v', 'm', 'f') AND n.nspname !~ '^pg_' AND n.nspname <> 'information_schema'
              AND has_schema_privilege(n.oid, 'USAGE') AND has_any_column_privilege(c.oid, 'SELECT')
            ORDER BY n.nspname <> 'public', n.nspname, c.relname""";
    private static final String READABLE_COLUMNS = """
            SELECT attname FROM pg_catalog.pg_attribute
            WHERE attrelid = %s::regclass AND attnum > 0 AND NOT attisdropped
              AND has_column_privilege(attrelid, attnum, 'SELECT')
            ORDER BY attnum""";
    private static final String ABILITIES = """
            SELECT relkind IN ('r', 'm') AND NOT relhassubclass AND has_table_privilege(oid, 'SELECT'),
              current_setting('server_version_num')::int >= 130000,
              current_setting('server_encoding') = 'UTF8'
                AND EXISTS (SELECT 1 FROM pg_catalog.pg_collation WHERE collname = 'und-x-icu')
            FROM pg_catalog.pg_class WHERE oid = %s::regclass""";
    private static final Pattern PLANNED_ROWS = Pattern.compile(" rows=(\\d{1,18}) width=");
    private static final Pattern ESCAPE = Pattern.compile("\\\\(.)");

    private final Connection connection;

    private Postgres(Connection connection, Server server, Job job) {
        super(server, job);
        this.connection = connection;
    }

    static Postgres connect(Login login, Job job) throws SQLException {
        Properties settings = new Properties();
        settings.setProperty("user", login.server().user());
        login.password().ifPresent(password -> settings.setProperty("password", password));
        settings.setProperty("sslmode", login.server().sslMode());
        settings.setProperty("ApplicationName", "Wigeon");
        settings.setProperty("tcpKeepAlive", "true");
        settings.setProperty("socketTimeout", "30");
        Connection connection = Objects.requireNonNull(
                new org.postgresql.Driver().connect(login.server().jdbcAddress(), settings));
        try {
            job.stopIfCancelled();
            connection.setAutoCommit(false);
            connection.setReadOnly(true);
            connection.setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);
            try (Statement statement = connection.createStatement()) {
                statement.execute(SETTINGS);
            }
            // Signing in should be quick, but a query may take as long as it likes.
            connection.setNetworkTimeout(Runnable::run, 0);
            return new Postgres(connection, login.server(), job);
        } catch (SQLException | Cancelled failure) {
            connection.close();
            throw failure;
        }
    }

    @Override
    public List<String> catalogues() {
        return List.of();
    }

    @Override
    public List<Table> tables() {
        return rows(TABLES).stream()
                .map(row -> new Table(row.text(0), row.text(1), row.whole(2)))
                .toList();
    }

    @Override
    public List<ServerColumn> columns(Table table) {
        List<String> names = rows(READABLE_COLUMNS.formatted(Sql.text(from(table)))).stream()
                .map(row -> row.text(0))
                .toList();
        // A result's description, unlike the catalogue, sees through domains to their base types.
        return query("SELECT " + Sql.names(names) + " FROM " + from(table) + " LIMIT 0", none -> {
            ResultSetMetaData described = none.getMetaData();
            List<ServerColumn> columns = new ArrayList<>();
            for (int index = 1; index <= names.size(); index++) {
                boolean array = described.getColumnType(index) == java.sql.Types.ARRAY;
                String type = described.getColumnTypeName(index);
                columns.add(PostgresTypes.column(
                        names.get(index - 1),
                        array ? type.replaceFirst("^_", "") : type,
                        array,
                        described.getPrecision(index),
                        described.getScale(index)));
            }
            return columns;
        });
    }

    @Override
    TableDescription describe(Table table) {
        Row abilities = rows(ABILITIES.formatted(Sql.text(from(table)))).get(0);
        boolean recent = abilities.text(1).equals("t");
        return new TableDescription(
                table,
                from(table),
                PostgresTypes.measured(columns(table), recent, figures -> {
                    job.stage("Finding how many digits the numbers of " + table.label() + " have", 0, 1);
                    return rows("SELECT " + figures + " FROM " + from(table)).get(0);
                }),
                abilities.text(0).equals("t") ? List.of("ctid") : List.of(),
                recent && abilities.text(2).equals("t"));
    }

    @Override
    String from(Table table) {
        return table.sqlName();
    }

    @Override
    long estimate(String select) {
        return query("EXPLAIN " + select, plan -> {
            Matcher rows = PLANNED_ROWS.matcher(plan.next() ? plan.getString(1) : "");
            return rows.find() ? Long.parseLong(rows.group(1)) : -1;
        });
    }

    /** COPY streams as a cursor does, but unlike one it lets the server work on several cores. */
    @Override
    Cursor start(String select, Consumer<Work> watcher) throws SQLException {
        CopyOut copy = connection.unwrap(PGConnection.class).getCopyAPI().copyOut("COPY (" + select + "\n) TO STDOUT");
        return () -> {
            try {
                byte[] line = copy.readFromCopy();
                return line == null ? null : row(new String(line, 0, line.length - 1, StandardCharsets.UTF_8));
            } catch (OutOfMemoryError tooLarge) {
                throw new SQLException(tooLarge);
            }
        };
    }

    private static Row row(String line) {
        @Nullable String[] cells = line.split("\t", -1);
        for (int index = 0; index < cells.length; index++) {
            String cell = cells[index];
            if (cell != null && cell.indexOf('\\') >= 0) {
                cells[index] = cell.equals("\\N") ? null : ESCAPE.matcher(cell).replaceAll(Postgres::unescaped);
            }
        }
        return Row.of(cells);
    }

    private static String unescaped(MatchResult escape) {
        int letter = "bfnrtv".indexOf(escape.group(1));
        return letter < 0 ? "$1" : String.valueOf("\b\f\n\r\t\013".charAt(letter));
    }

    private interface Reading<T> {
        T from(ResultSet rows) throws SQLException;
    }

    private <T> T query(String sql, Reading<T> reading) {
        return ask(() -> {
            try (Statement statement = connection.createStatement()) {
                statement.setEscapeProcessing(false);
                return reading.from(statement.executeQuery(sql));
            }
        });
    }

    @Override
    Problem explain(SQLException failure) {
        return ServerErrors.onReading(server, failure);
    }

    @Override
    void hangUp(boolean stopQuery) throws SQLException {
        try {
            if (stopQuery) {
                connection.unwrap(PGConnection.class).cancelQuery();
            }
        } finally {
            connection.close();
        }
    }
}

package wigeon.engine.remote.server;

import io.trino.jdbc.TrinoConnection;
import io.trino.jdbc.TrinoDriver;
import io.trino.jdbc.TrinoStatement;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Properties;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import wigeon.engine.disk.FileTrees;
import wigeon.engine.duckdb.Row;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.remote.Network;
import wigeon.engine.remote.TrustedCertificates;
import wigeon.engine.schema.Column;
import wigeon.engine.sql.Sql;
import wigeon.engine.words.Words;

/** A connection to Trino, and through it to the tables of Hive, Iceberg, Delta Lake and the like. */
final class Trino extends ServerConnection {
    private final Connection connection;
    private final Login login;
    private volatile @Nullable Statement running;

    private Trino(Connection connection, Login login, Job job) {
        super(login.server(), job);
        this.connection = connection;
        this.login = login;
    }

    /** Nothing is sent until the first query. */
    static Trino connect(Login login, Job job) throws SQLException {
        boolean encrypted = login.server().sslMode().equals(Server.VERIFIED);
        if (!encrypted && login.hasSecret()) {
            throw new Problem(
                    "Wigeon sends Trino a password or token only over TLS. Use TLS, or leave the secret out.");
        }
        Properties settings = new Properties();
        settings.setProperty("user", login.server().user());
        login.password().ifPresent(password -> settings.setProperty("password", password));
        login.token().ifPresent(token -> settings.setProperty("accessToken", token));
        settings.setProperty("SSL", String.valueOf(encrypted));
        settings.setProperty("source", "Wigeon");
        settings.setProperty("timezone", Column.UTC);
        // The driver would go on trying a silent server for two minutes.
        settings.setProperty("timeout", "15s");
        Optional<Path> authorities = Optional.empty();
        try {
            authorities = encrypted ? Optional.of(TrustedCertificates.asFile(login.environment())) : authorities;
            authorities.ifPresent(file -> settings.setProperty("SSLTrustStorePath", file.toString()));
            Connection connection = Objects.requireNonNull(
                    new TrinoDriver().connect(login.server().jdbcAddress(), settings));
            connection.unwrap(TrinoConnection.class).setLocale(Locale.ENGLISH);
            return new Trino(connection, login, job);
        } catch (IOException failure) {
            throw new Problem("Wigeon could not write a working file. Check that the disk has room.", failure);
        } finally {
            authorities.ifPresent(FileTrees::deleteQuietly);
        }
    }

    @Override
    public List<String> catalogues() {
        return rows("SHOW CATALOGS").stream()
                .map(row -> row.text(0))
                .sorted(Comparator.comparing((String name) -> name.equals("system"))
                        .thenComparing(name -> name))
                .toList();
    }

    @Override
    public List<Table> tables() {
        return tables("table_schema <> 'information_schema'");
    }

    private List<Table> tables(String condition) {
        if (server.database().isEmpty()) {
            throw new Problem("End the address with a catalogue, as in trino://user@host:443/hive. " + server.place()
                    + " has " + Words.few(catalogues(), 20) + ".");
        }
        return rows("SELECT table_schema, table_name FROM " + Sql.name(server.database())
                        + ".information_schema.tables WHERE " + condition + " ORDER BY table_schema = 'system', 1, 2")
                .stream()
                .map(row -> new Table(row.text(0), row.text(1), -1))
                .toList();
    }

    /** Listing all of a lake can take minutes, so a full name is looked up by itself. */
    @Override
    public Table find(@Nullable String wanted) {
        String[] parts =
                Objects.requireNonNullElse(wanted, "").toLowerCase(Locale.ROOT).split("\\.", 2);
        List<Table> exact = parts.length < 2
                ? List.of()
                : tables("table_schema = " + Sql.text(parts[0]) + " AND table_name = " + Sql.text(parts[1]));
        return exact.isEmpty() ? super.find(wanted) : exact.get(0);
    }

    @Override
    public List<ServerColumn> columns(Table table) {
        return rows("SHOW COLUMNS FROM " + from(table)).stream()
                .map(row -> TrinoTypes.column(row.text(0), row.text(1)))
                .toList();
    }

    @Override
    TableDescription describe(Table table) {
        return new TableDescription(table, from(table), columns(table), List.of(), true);
    }

    @Override
    String from(Table table) {
        return Sql.name(server.database()) + "." + table.sqlName();
    }

    /** The last row of the statistics is about the whole result. */
    @Override
    long estimate(String select) {
        List<Row> statistics = rows("SHOW STATS FOR (" + select + "\n)");
        double rows = statistics.get(statistics.size() - 1).number(4);
        return rows > 0 ? (long) rows : -1;
    }

    @Override
    Cursor start(String select, Consumer<Work> watcher) throws SQLException {
        Statement statement = connection.createStatement();
        running = statement;
        statement.unwrap(TrinoStatement.class).setProgressMonitor(stats -> {
            OptionalDouble percentage = stats.getProgressPercentage();
            watcher.accept(new Work(
                    stats.getProcessedRows(),
                    Math.max(stats.getPhysicalInputBytes(), stats.getProcessedBytes()),
                    percentage.isPresent() ? OptionalDouble.of(percentage.getAsDouble() / 100) : percentage));
            // A cancel is lost if it comes before the server has taken the query.
            if (job.isCancelled()) {
                Network.hangUp(statement::cancel);
            }
        });
        ResultSet rows = statement.executeQuery(select);
        int width = rows.getMetaData().getColumnCount();
        return () -> {
            if (!rows.next()) {
                return null;
            }
            @Nullable String[] cells = new String[width];
            for (int column = 0; column < width; column++) {
                cells[column] = rows.getString(column + 1);
            }
            return Row.of(cells);
        };
    }

    @Override
    Problem explain(SQLException failure) {
        return ServerErrors.ofTrino(login, failure);
    }

    @Override
    void hangUp(boolean stopQuery) throws SQLException {
        Statement statement = running;
        try {
            if (stopQuery && statement != null) {
                statement.cancel();
            }
        } finally {
            connection.close();
        }
    }
}

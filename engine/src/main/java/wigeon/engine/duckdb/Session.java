package wigeon.engine.duckdb;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.duckdb.DuckDBConnection;
import org.duckdb.DuckDBDriver;
import org.duckdb.DuckDBPreparedStatement;
import org.jspecify.annotations.Nullable;
import wigeon.engine.job.Job;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Schema;

/** One connection, owned by one job on one thread. Failures surface as {@link Problem}s. */
public final class Session implements AutoCloseable {
    private final DuckDBConnection connection;
    private final Job job;
    private final Executor watchers;
    private final FileReads fileReads;

    Session(DuckDBConnection connection, Job job, Executor watchers, FileReads fileReads) throws SQLException {
        this.connection = connection;
        this.job = job;
        this.watchers = watchers;
        this.fileReads = fileReads;
        try (Statement statement = connection.createStatement()) {
            statement.execute(
                    "SET enable_progress_bar_print = false; SET enable_progress_bar = true; SET progress_bar_time = 0");
        }
    }

    /** Runs a statement, and returns the number of rows it wrote or -1. */
    public long execute(String sql) {
        return watched(statement -> statement.execute(sql) ? -1L : statement.getLargeUpdateCount());
    }

    /** All rows of a SELECT that is known to be small. */
    public List<Row> rows(String select) {
        List<Row> rows = new ArrayList<>();
        read(asText(select), rows::add);
        return rows;
    }

    /** The only row of a SELECT. */
    public Row row(String select) {
        return rows(select).get(0);
    }

    public long count(String select) {
        return row("SELECT count(*) FROM (\n" + select + "\n)").whole(0);
    }

    /** Hands over the rows of a SELECT of any size, one at a time and in order. */
    public void stream(String select, Consumer<Row> consumer) {
        setStreaming(true);
        try {
            read(asText(select), consumer);
        } catch (QueryFailed failure) {
            // A stream that fails before its first rows loses the reason. Run without streaming, it fails as soon and
            // tells.
            if (failure.reason().contains("Invalid result set")) {
                setStreaming(false);
                execute("EXPLAIN ANALYZE " + asText(select));
            }
            throw failure;
        } finally {
            setStreaming(false);
        }
    }

    private static String asText(String select) {
        return "SELECT CAST(COLUMNS(*) AS VARCHAR) FROM (\n" + select + "\n)";
    }

    private void setStreaming(boolean on) {
        try (Statement statement = connection.createStatement()) {
            statement.execute("SET SESSION " + DuckDBDriver.JDBC_STREAM_RESULTS + " = " + on);
        } catch (SQLException failure) {
            throw Errors.explain(failure);
        }
    }

    /** The columns that a SELECT would give, without running it. */
    public Schema describe(String select) {
        List<Column> columns = new ArrayList<>();
        read("DESCRIBE FROM (\n" + select + "\n)", row -> columns.add(new Column(row.text(0), row.text(1))));
        return new Schema(columns);
    }

    /** Times the statements that {@code work} runs on this session, and notes which files they read. */
    public Cost measure(Runnable work) {
        return fileReads.measure(connection, work);
    }

    /** For what SQL text cannot do, such as registering a table function or appending rows. */
    public DuckDBConnection connection() {
        return connection;
    }

    private void read(String sql, Consumer<Row> consumer) {
        watched(statement -> {
            try (ResultSet results = statement.executeQuery(sql)) {
                int width = results.getMetaData().getColumnCount();
                while (results.next()) {
                    // DuckDB's cancel does not stop a result that is already streaming.
                    job.stopIfCancelled();
                    @Nullable String[] cells = new String[width];
                    for (int column = 0; column < width; column++) {
                        cells[column] = results.getString(column + 1);
                    }
                    consumer.accept(Row.of(cells));
                }
            }
            return -1L;
        });
    }

    private long watched(Work work) {
        job.stopIfCancelled();
        try (Statement statement = connection.createStatement();
                QueryWatch watch = new QueryWatch(statement.unwrap(DuckDBPreparedStatement.class), job)) {
            watchers.execute(watch);
            return work.on(statement);
        } catch (SQLException failure) {
            job.stopIfCancelled();
            throw Errors.explain(failure);
        }
    }

    @Override
    public void close() {
        try {
            connection.close();
        } catch (SQLException failure) {
            throw Errors.explain(failure);
        }
    }

    private interface Work {
        long on(Statement statement) throws SQLException;
    }
}

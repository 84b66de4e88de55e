package wigeon.engine.remote.server;

import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import wigeon.engine.duckdb.Row;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.remote.Network;

/** One connection for one job. It only reads, and cancelling the job stops the query on the server. */
public abstract sealed class ServerConnection implements AutoCloseable permits Postgres, Trino {
    private static final int BATCH_CHARACTERS = 4_000_000;
    private static final int MOST_BATCH_ROWS = 1000;
    private static final Duration TIME_TO_STOP = Duration.ofSeconds(2);

    final Server server;
    final Job job;
    private volatile boolean midQuery;

    ServerConnection(Server server, Job job) {
        this.server = server;
        this.job = job;
    }

    /** The rows of a running query. */
    interface Cursor {
        /** Null after the last. */
        @Nullable
        Row next() throws SQLException;
    }

    /** What a running query has done on the server, where the server tells. */
    record Work(long rows, long bytes, OptionalDouble fraction) {}

    public static ServerConnection open(Login login, Job job) {
        try {
            return switch (login.server().kind()) {
                case POSTGRESQL -> Network.await(job, () -> Postgres.connect(login, job));
                case TRINO -> Network.await(job, () -> Trino.connect(login, job));
            };
        } catch (SQLException failure) {
            throw ServerErrors.onConnecting(login, failure);
        }
    }

    /** Does some work on a connection of its own. */
    public static <T> T with(Login login, Job job, Function<ServerConnection, T> work) {
        try (ServerConnection connection = open(login, job)) {
            return work.apply(connection);
        }
    }

    /** The databases that the same sign-in reaches, where the server has a choice of them. */
    public abstract List<String> catalogues();

    /** The tables and views that this user may read. */
    public abstract List<Table> tables();

    /** As {@link Table#find} among them all. */
    public Table find(@Nullable String wanted) {
        return Table.find(tables(), wanted);
    }

    /** The table's columns that this user may read. */
    public abstract List<ServerColumn> columns(Table table);

    abstract TableDescription describe(Table table);

    /** What follows FROM to read the table. */
    abstract String from(Table table);

    /** The server's guess at the rows of a SELECT, without running it; negative if it has none. */
    abstract long estimate(String select);

    abstract Cursor start(String select, Consumer<Work> watcher) throws SQLException;

    abstract Problem explain(SQLException failure);

    abstract void hangUp(boolean stopQuery) throws SQLException;

    final long count(String select) {
        return rows("SELECT count(*) FROM (" + select + "\n) AS counted").get(0).whole(0);
    }

    final List<Row> rows(String select) {
        List<Row> rows = new ArrayList<>();
        stream(select, work -> {}, rows::addAll);
        return rows;
    }

    /** Hands over all rows as text, in batches of bounded size. */
    final void stream(String select, Consumer<Work> watcher, Consumer<List<Row>> consumer) {
        midQuery = true;
        Cursor cursor = ask(() -> start(select, watcher));
        while (midQuery) {
            consumer.accept(ask(() -> nextBatch(cursor)));
        }
    }

    private List<Row> nextBatch(Cursor cursor) throws SQLException {
        List<Row> rows = new ArrayList<>();
        long characters = 0;
        while (characters < BATCH_CHARACTERS && rows.size() < MOST_BATCH_ROWS) {
            Row row = cursor.next();
            if (row == null) {
                midQuery = false;
                break;
            }
            rows.add(row);
            characters += 48L * row.cells().size() + characters(row);
        }
        return rows;
    }

    static long characters(Row row) {
        long characters = 0;
        for (String cell : row.cells()) {
            characters += cell == null ? 1 : cell.length() + 1;
        }
        return characters;
    }

    final <T> T ask(Network.Call<T, SQLException> question) {
        try {
            return Network.await(job, question);
        } catch (SQLException failure) {
            throw explain(failure);
        }
    }

    @Override
    public final void close() {
        boolean stopQuery = midQuery || job.isCancelled();
        Network.hangUp(() -> hangUp(stopQuery), stopQuery ? TIME_TO_STOP : Duration.ZERO);
    }
}

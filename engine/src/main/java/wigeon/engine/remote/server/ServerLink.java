package wigeon.engine.remote.server;

import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.disk.FileTrees;
import wigeon.engine.duckdb.Database;
import wigeon.engine.job.Job;
import wigeon.engine.schema.Schema;
import wigeon.engine.words.Words;

/**
 * All dealings with one server. What it has answered is kept until {@link #refresh}, so that no query is paid for twice.
 * Each request has a connection of its own, so a dropped one costs only that request. Any thread may call it.
 */
public final class ServerLink {
    /** More rows than this are not fetched unasked. */
    public static final long MANY_ROWS = 100_000;

    private static final Duration TURN = Duration.ofMillis(50);
    private static final AtomicLong EDITIONS = new AtomicLong();

    final Set<String> withNaN = ConcurrentHashMap.newKeySet();

    private final Database database;
    private final Set<String> agreed = ConcurrentHashMap.newKeySet();
    private final Set<String> underWay = ConcurrentHashMap.newKeySet();
    private final Consumer<ServerLink> onEdition;
    private volatile long edition = EDITIONS.incrementAndGet();
    private volatile Login login;
    private volatile boolean asksFirst = true;
    private volatile Answers answers = new Answers();

    private static final class Answers {

        final Map<List<Object>, TableDescription> tables = new ConcurrentHashMap<>();
        final Queue<Map.Entry<String, FetchedRows>> fetched = new ConcurrentLinkedQueue<>();
        final Map<String, Long> sizes = new ConcurrentHashMap<>();
        final Map<String, Path> copies = new ConcurrentHashMap<>();
    }

    ServerLink(Database database, Login login, Consumer<ServerLink> onEdition) {
        this.onEdition = onEdition;
        this.database = database;
        this.login = login;
    }

    void use(Login newLogin) {
        login = newLogin;
    }

    public Server server() {
        return login.server();
    }

    /** Agrees beforehand to fetching any number of rows. */
    public void fetchUnasked() {
        asksFirst = false;
    }

    public Login login() {
        return login;
    }

    /** Differs whenever what is on show should be worked out again: after a refresh, a sign-in or an agreement to fetch. */
    public long edition() {
        return edition;
    }

    void startEdition() {
        edition = EDITIONS.incrementAndGet();
        onEdition.accept(this);
    }

    /** Forgets what the server has answered, so that it is asked again. */
    public void refresh() {
        Answers old = answers;
        answers = new Answers();
        startEdition();
        Stream.concat(old.fetched.stream().map(entry -> entry.getValue().file()), old.copies.values().stream())
                .forEach(FileTrees::deleteQuietly);
    }

    /** A null name means the first table. */
    public RemoteTable open(String databaseName, @Nullable String name, Job job) {
        long opened = edition;
        TableDescription description = once(
                answers.tables,
                List.of(databaseName, Optional.ofNullable(name)),
                job,
                () -> ServerConnection.with(
                        login.in(databaseName), job, connection -> connection.describe(connection.find(name))));
        return new RemoteTable(this, description, opened);
    }

    /**
     * All the rows of a request, perhaps with further columns; {@link FetchNeeded}, saying that {@code purpose} needs
     * them, if they are many. The earliest answer that has its columns is given, so the rows keep their order.
     */
    public FetchedRows fetch(Request request, String purpose, Job job) {
        Answers now = answers;
        return inTurn(
                now.fetched,
                request.rows(),
                job,
                () -> now.fetched.stream()
                        .filter(entry -> entry.getKey().equals(request.rows()))
                        .map(Map.Entry::getValue)
                        .filter(rows -> rows.has(request.schema()))
                        .findFirst()
                        .orElseGet(() -> {
                            FetchedRows rows = receiveOrAsk(request, now.sizes.get(request.rows()), purpose, job);
                            now.fetched.add(Map.entry(request.rows(), rows));
                            return rows;
                        }));
    }

    private FetchedRows receiveOrAsk(Request request, @Nullable Long size, String purpose, Job job) {
        // Finding out whether there are many would fetch one more than that anyway.
        if (request.most() <= MANY_ROWS + 1 || mayFetch(request.rows())) {
            return receive(request, size == null ? -1 : size, job);
        }
        boolean mayBeFew =
                size == null ? !request.guessable() || estimate(request.rows(), job) <= MANY_ROWS : size <= MANY_ROWS;
        if (mayBeFew) {
            FetchedRows some = receive(request.first(MANY_ROWS + 1), -1, job);
            if (some.rows() <= MANY_ROWS) {
                return some;
            }
            FileTrees.deleteQuietly(some.file());
        }
        throw question(request.rows(), purpose, size(request, MANY_ROWS, job));
    }

    /** Whether {@link #fetch} has been agreed to for these very rows. */
    public boolean isAgreed(Request request) {
        return agreed.contains(request.rows());
    }

    /** Asks however few the rows are, of which {@code seen} have come. */
    public void requireAgreement(Request request, String purpose, long seen, OptionalLong counted, Job job) {
        if (!mayFetch(request.rows())) {
            throw question(request.rows(), purpose, counted.orElseGet(() -> size(request, seen, job)));
        }
    }

    /** A copy of the whole table in the scratch folder; {@link FetchNeeded} if it is large. */
    public Path copy(String databaseName, TableDescription table, String purpose, Job job) {
        String select = "SELECT 1 FROM " + table.from();
        return once(answers.copies, select, job, () -> {
            long rows =
                    mayFetch(select) ? 0 : size(new Request(select, Schema.of(), Long.MAX_VALUE, true), MANY_ROWS, job);
            if (rows > MANY_ROWS) {
                throw question(select, purpose, rows);
            }
            Path file = database.scratch().resolve("copied-" + UUID.randomUUID() + ".parquet");
            ServerConnection.with(
                    login.in(databaseName),
                    job,
                    connection -> new TableCopy(database, connection).copy(table.table(), List.of(), file, job));
            return file;
        });
    }

    private boolean mayFetch(String select) {
        return !asksFirst || agreed.contains(select);
    }

    private long estimate(String select, Job job) {
        return ServerConnection.with(login, job, connection -> connection.estimate(select));
    }

    /** The server's estimate if that is over {@code least}, and otherwise a count. */
    private long size(Request request, long least, Job job) {
        return once(answers.sizes, request.rows(), job, () -> {
            long guess = request.guessable() ? estimate(request.rows(), job) : -1;
            return guess > least
                    ? guess
                    : ServerConnection.with(login, job, connection -> connection.count(request.rows()));
        });
    }

    private FetchNeeded question(String select, String purpose, long rows) {
        return new FetchNeeded(
                purpose + " Going on means fetching about "
                        + Words.roughCount(
                                BigDecimal.valueOf(rows)
                                        .round(new MathContext(2))
                                        .longValue(),
                                "row") + " from " + server().place() + ".",
                () -> {
                    agreed.add(select);
                    startEdition();
                });
    }

    private FetchedRows receive(Request request, long expected, Job job) {
        try (StagedRows staged = new StagedRows(database)) {
            try (ServerConnection connection = ServerConnection.open(login, job)) {
                staged.receive(
                        connection,
                        request.select(),
                        request.schema().size(),
                        expected,
                        "Running on " + server().place(),
                        job);
            }
            return FetchedRows.write(database, staged, request.schema(), job);
        }
    }

    private <K, V> V once(Map<K, V> known, K question, Job job, Supplier<V> work) {
        return inTurn(known, question, job, () -> {
            V answer = known.get(question);
            if (answer == null) {
                answer = work.get();
                known.put(question, answer);
            }
            return answer;
        });
    }

    /** Whoever asks the same meanwhile waits for the answer, and can still be cancelled. */
    private <V> V inTurn(Object known, Object question, Job job, Supplier<V> work) {
        String turn = System.identityHashCode(known) + " " + question;
        while (!underWay.add(turn)) {
            job.pause(TURN);
        }
        try {
            return work.get();
        } finally {
            underWay.remove(turn);
        }
    }
}

package wigeon.engine.duckdb;

import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.duckdb.DuckDBConnection;
import org.duckdb.DuckDBDriver;
import wigeon.engine.disk.LockedFolder;
import wigeon.engine.job.Job;

/** An in-memory DuckDB instance. All windows share one. Work reaches it through a {@link Session}. */
public final class Database implements AutoCloseable {
    private final DuckDBConnection root;
    private final LockedFolder scratch;
    private final FileReads fileReads;
    private final ExecutorService watchers = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "wigeon-query-watch");
        thread.setDaemon(true);
        return thread;
    });

    private final List<Consumer<Session>> definitions = new CopyOnWriteArrayList<>();
    private volatile Limits limits;

    private Database(DuckDBConnection root, LockedFolder scratch, Limits limits) {
        this.limits = limits;
        this.root = root;
        fileReads = new FileReads(root);
        this.scratch = scratch;
    }

    public static Database start(Limits limits) {
        LockedFolder scratch = ScratchFolder.under(limits.workFolder());
        Properties settings = new Properties();
        settings.setProperty("autoinstall_known_extensions", "false");
        settings.setProperty("autoload_known_extensions", "false");
        // With threads of its own for writing, DuckDB 2.0.0 can deadlock when a write fails or is cancelled.
        settings.setProperty("async_threads", "0");
        settings.setProperty("temp_directory", scratch.path().resolve("spill").toString());

        try {
            Database database = new Database(
                    (DuckDBConnection) new DuckDBDriver().connect("jdbc:duckdb:", settings), scratch, limits);
            database.run(new Job(), "SET GLOBAL TimeZone = 'UTC'; SET GLOBAL Calendar = 'gregorian'");
            database.limit(limits);
            return database;
        } catch (SQLException failure) {
            scratch.close();
            throw Errors.explain(failure);
        }
    }

    /** Another instance, with this one's cores and Java functions, for work that needs settings of its own. */
    public Database apart(long memoryBytes) {
        Database other = start(new Limits(
                Math.min(memoryBytes, limits.memoryBytes()),
                limits.threads(),
                scratch().resolve("apart")));
        definitions.forEach(other::define);
        return other;
    }

    /** Registers a Java function, here and in each instance that is started {@link #apart} afterwards. */
    public void define(Consumer<Session> registration) {
        try (Session session = session(new Job())) {
            registration.accept(session);
        }
        definitions.add(registration);
    }

    /** Applies new memory and thread limits. The work folder is fixed until the next start. */
    public void limit(Limits newLimits) {
        run(new Job(), "SET memory_limit = '" + newLimits.memoryBytes() + "B'; SET threads = " + newLimits.threads());
        limits = newLimits;
    }

    public Limits limits() {
        return limits;
    }

    /** Opens a connection whose statements report progress to the job and stop when it is cancelled. */
    public Session session(Job job) {
        job.stopIfCancelled();
        try {
            return new Session(root.duplicate(), job, watchers, fileReads);
        } catch (SQLException failure) {
            throw Errors.explain(failure);
        }
    }

    /** Runs one statement on a connection of its own. */
    public void run(Job job, String sql) {
        try (Session session = session(job)) {
            session.execute(sql);
        }
    }

    /** Runs one small SELECT on a connection of its own. */
    public List<Row> rows(Job job, String select) {
        try (Session session = session(job)) {
            return session.rows(select);
        }
    }

    /** A private folder for working files. It is removed on closing, or on the next start after a crash. */
    public Path scratch() {
        return scratch.path();
    }

    @Override
    public void close() {
        watchers.shutdownNow();
        try (scratch) {
            root.close();
        } catch (SQLException failure) {
            throw Errors.explain(failure);
        }
    }
}

package wigeon.engine.result;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import wigeon.engine.duckdb.Cost;
import wigeon.engine.duckdb.Database;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.job.Job;
import wigeon.engine.plan.Plan;
import wigeon.engine.query.Queries;
import wigeon.engine.query.ServerWork;
import wigeon.engine.relation.AggregateNode;
import wigeon.engine.relation.FastScans;
import wigeon.engine.relation.Ordering;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.ScanNode;
import wigeon.engine.relation.StoredNode;
import wigeon.engine.render.sql.SqlRenderer;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.sql.Query;

/** Decides which rows of one result to store, and computes them from the cheapest place. */
final class RowWindows {
    private static final long SMALL_FILE_BYTES = 2_000_000;
    private static final long QUICK_COPY_ROWS = 50_000;
    private static final long JUMP_ROWS = 2_000;
    private static final long LEAST_SCAN_ROWS = 5_000;
    private static final long USUAL_ROW_BYTES = 200;
    private static final long SERVER_ROWS = 1_000;
    private static final long SORTED_SERVER_ROWS = 10_000;
    /** DuckDB finds up to this many first rows of a sort with a heap, several times faster than by sorting them all. */
    private static final long HEAP_ROWS = 5_000;

    private final Database database;
    private final ResultCache cache;
    private final Plan plan;
    private final int steps;
    private final Relation key;
    private volatile long capacity;

    RowWindows(Database database, ResultCache cache, Plan plan, int steps) {
        this.database = database;
        this.cache = cache;
        this.plan = plan;
        this.steps = Math.min(steps, plan.steps().size());
        key = plan.after(steps);
        capacity = cache.capacity(ResultCache.usualRowBytes(key.schema()));
    }

    Database database() {
        return database;
    }

    Relation key() {
        return key;
    }

    OptionalLong knownRows() {
        OptionalLong certain = key.bounds().exact();
        return certain.isPresent() ? certain : cache.count(key);
    }

    long count(Job job) {
        return knownRows().orElseGet(() -> {
            Output all = new Output("rows", AggregateFunction.ROWS.of());
            long rows = Queries.rows(database, new AggregateNode(fromStoredRows(), List.of(), List.of(all)), job)
                    .get(0)
                    .whole(0);
            stopIfChanged(job);
            cache.noteCount(key, rows);
            return rows;
        });
    }

    /** The table whose making read every row of the data, if there is one. */
    Optional<Stored> computedWhole(Stored opening) {
        return cache.whole(key)
                .or(() -> Optional.of(opening).filter(stored -> stored.whole() || !plan.streams(steps)))
                .filter(stored -> stored.extent().origin() != Origin.STORED_ROWS);
    }

    List<Dataset> datasets() {
        return plan.datasets();
    }

    Relation cheapest() {
        return FastScans.in(fromStoredRows());
    }

    private Relation fromStoredRows() {
        return storedStart().map(stored -> stored.within(key)).orElse(key);
    }

    boolean storedWhole() {
        return cache.whole(key).isPresent();
    }

    boolean atHand(long first, long count) {
        return jumps() || cache.covering(key, first, count).isPresent();
    }

    Stored opening(Job job) {
        Stored opening = cache.covering(key, 0, Result.PAGE_ROWS).orElseGet(() -> store(0, openingRows(), job));
        capacity = cache.capacity(opening.bytes() / Math.max(1, opening.rows()));
        return opening;
    }

    /** Stores the whole result if it is known to fit. */
    void keep(Job job) {
        if (fits() && !storedWhole() && !ServerWork.isIn(fromStoredRows())) {
            storeUnchanged(0, Long.MAX_VALUE, job);
        }
    }

    /** A table that holds the rows from {@code first}: {@code count} of them, or as many as there are. */
    Stored covering(long first, long count, Job job) {
        return cache.covering(key, first, count).orElseGet(() -> {
            ServerWork.requireRest(fromStoredRows(), SERVER_ROWS, knownRows(), job);
            if (fits() && !jumps()) {
                return storeUnchanged(0, Long.MAX_VALUE, job);
            }
            long size = Math.max(2 * count, laterRows(first));
            // Some rows before those wanted, for scrolling back; near the end, more of them.
            long start = Math.min(first - size / 4, knownRows().orElse(Long.MAX_VALUE) + 1 - size);
            return storeUnchanged(Math.max(0, start), size, job);
        });
    }

    private long openingRows() {
        if (ServerWork.givesFirstRows(fromStoredRows())) {
            return (key.ordering().sorted() ? SORTED_SERVER_ROWS : SERVER_ROWS) + 1;
        }
        Optional<Stored> start = storedStart();
        boolean small = start.map(stored -> stored.rows() <= QUICK_COPY_ROWS)
                .orElseGet(
                        () -> plan.datasets().stream().mapToLong(Dataset::bytes).sum() <= SMALL_FILE_BYTES);
        if (small || RowOrigins.shrinksAfter(start.map(Stored::key).orElse(plan.after(0)), key)) {
            return capacity + 1;
        }
        if (plan.streams(steps) || start.isPresent()) {
            return Result.PAGE_ROWS + 1;
        }
        long input = plan.dataset().rows().orElse(plan.dataset().bytes() / USUAL_ROW_BYTES);
        return fits() || input <= capacity ? capacity + 1 : Math.min(capacity, HEAP_ROWS);
    }

    private long laterRows(long first) {
        if (jumps()) {
            return Math.min(capacity, JUMP_ROWS);
        }
        // Reaching a row means reading those before it, so taking as many again at most doubles the wait.
        return plan.streams(steps) ? Math.min(capacity / 2, Math.max(LEAST_SCAN_ROWS, first)) : capacity;
    }

    private boolean fits() {
        return knownRows().orElse(Long.MAX_VALUE) <= capacity;
    }

    /** Whether any row can be reached without reading those before it. */
    private boolean jumps() {
        return RowOrigins.rowForRow(key)
                && (plan.dataset().isParquet() || plan.dataset().hasFastCopy());
    }

    /** The result of this step or the latest before it that is stored whole. */
    private Optional<Stored> storedStart() {
        // A filter on a folder reads the folder, even a small one, so that the user sees which files it skips.
        boolean maySkipFiles =
                plan.dataset().files().size() > 1 && !plan.filteredColumns().isEmpty();
        return IntStream.iterate(steps, count -> count >= 0, count -> count - 1)
                .mapToObj(plan::after)
                .filter(earlier -> !maySkipFiles || key instanceof ScanNode || !(earlier instanceof ScanNode))
                .flatMap(earlier -> cache.whole(earlier).stream())
                .findFirst();
    }

    /** Rows read now must belong with those read before. */
    private Stored storeUnchanged(long first, long limit, Job job) {
        stopIfChanged(job);
        Stored stored = store(first, limit, job);
        stopIfChanged(job);
        return stored;
    }

    private void stopIfChanged(Job job) {
        plan.datasets().forEach(dataset -> dataset.requireUnchanged(job));
    }

    private Stored store(long first, long limit, Job job) {
        Relation rows = fromStoredRows();
        if (ServerWork.isIn(rows)) {
            return storeFetched(rows, first, limit, job);
        }
        Relation fast = FastScans.in(rows);
        Origin origin = !rows.equals(key) ? Origin.STORED_ROWS : fast.equals(rows) ? Origin.FILES : Origin.FAST_COPY;
        Extent extent = new Extent(select(fast, origin, first, limit), first, limit, origin);
        // Counting the files that were read takes milliseconds, and is shown only where there are several.
        boolean counted = origin != Origin.STORED_ROWS
                && plan.dataset().files().size() > 1
                && !plan.dataset().hasFastCopy();
        return cache.store(key, extent, counted ? plan.dataset()::measure : (session, work) -> Cost.timing(work), job);
    }

    /** Only the opening rows are asked for by themselves. Any later ones take all of them. */
    private Stored storeFetched(Relation rows, long first, long limit, Job job) {
        long start = System.nanoTime();
        Relation fetched = first == 0 && limit <= openingRows()
                ? ServerWork.firstFetched(rows, limit, job)
                : ServerWork.fetched(rows, job);
        Extent extent = new Extent(
                select(FastScans.in(fetched), Origin.STORED_ROWS, first, limit), first, limit, Origin.SERVER);
        return cache.store(
                key,
                extent,
                (session, work) -> {
                    work.run();
                    return new Cost(Duration.ofNanos(System.nanoTime() - start), Map.of());
                },
                job);
    }

    private String select(Relation rows, Origin origin, long first, long limit) {
        if (first > 0 && origin != Origin.STORED_ROWS && RowOrigins.rowForRow(key)) {
            Dataset source = plan.dataset();
            Relation slice = new StoredNode(
                    Query.of("source", "Some of the rows", source.slice(first, limit), source.schema()),
                    Ordering.AS_READ);
            return SqlRenderer.render(key.replace(part -> Optional.of(slice).filter(same -> part instanceof ScanNode)))
                    .sql();
        }
        String all = SqlRenderer.render(rows).sql();
        // A large LIMIT makes DuckDB use one thread.
        return limit == Long.MAX_VALUE ? all : all + "\nLIMIT " + limit + " OFFSET " + first;
    }
}

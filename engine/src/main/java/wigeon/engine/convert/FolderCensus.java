package wigeon.engine.convert;

import java.sql.SQLException;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.ObjIntConsumer;
import org.duckdb.DuckDBColumnType;
import org.duckdb.DuckDBFunctions;
import org.duckdb.DuckDBReadableVector;
import org.duckdb.DuckDBScalarFunctionBuilder;
import org.duckdb.DuckDBWritableVector;
import org.jspecify.annotations.Nullable;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Session;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;

/**
 * Numbers the folders and counts their rows as DuckDB streams them past. That lets a bad split be stopped within
 * moments, and every folder be verified, without a pass over the data for either.
 */
final class FolderCensus implements AutoCloseable {
    private static final String FUNCTION = "wigeon_folder_number";
    private static final Map<Integer, FolderCensus> RUNNING = new ConcurrentHashMap<>();
    private static final Set<Database> PREPARED = Collections.newSetFromMap(new WeakHashMap<>());
    private static final AtomicInteger IDS = new AtomicInteger();

    /** One folder, by its {@link Split#folderKey}. */
    record Tally(String key, int number, LongAdder rows) {}

    private final int id = IDS.incrementAndGet();
    private final Map<String, Tally> tallies = new ConcurrentHashMap<>();
    private final LongAdder rows = new LongAdder();
    private final ObjIntConsumer<String> vet;
    private volatile @Nullable Problem refusal;

    /** {@code vet} gets each new key with the number of folders so far, and throws a {@link Problem} to stop. */
    FolderCensus(Database database, ObjIntConsumer<String> vet) {
        this.vet = vet;
        prepare(database);
        RUNNING.put(id, this);
    }

    /** SQL that counts a row and gives its folder's number. */
    String numberOf(String folderKey) {
        return FUNCTION + "(" + id + ", " + folderKey + ")";
    }

    long rows() {
        return rows.sum();
    }

    List<Tally> folders() {
        return tallies.values().stream()
                .sorted(Comparator.comparing(Tally::key))
                .toList();
    }

    /** Why the census stopped the statement, if it did. */
    Optional<Problem> refusal() {
        return Optional.ofNullable(refusal);
    }

    // A function cannot be unregistered, so each database gets one that serves every census.
    private static synchronized void prepare(Database database) {
        if (PREPARED.contains(database)) {
            return;
        }
        try (Session session = database.session(new Job());
                DuckDBScalarFunctionBuilder function = DuckDBFunctions.scalarFunction()) {
            function.withName(FUNCTION)
                    .withParameters(DuckDBColumnType.INTEGER, DuckDBColumnType.VARCHAR)
                    .withReturnType(DuckDBColumnType.INTEGER)
                    .withVolatile()
                    .withVectorizedFunction((input, output) -> {
                        if (input.rowCount() > 0) {
                            Objects.requireNonNull(RUNNING.get(input.vector(0).getInt(0)))
                                    .count(input.vector(1), output);
                        }
                    })
                    .register(session.connection());
            PREPARED.add(database);
        } catch (SQLException failure) {
            throw new IllegalStateException(failure);
        }
    }

    private void count(DuckDBReadableVector keys, DuckDBWritableVector numbers) {
        for (long row = 0; row < keys.rowCount(); row++) {
            String key = keys.getString(row);
            Tally tally = tallies.get(key);
            if (tally == null) {
                tally = admit(key);
            }
            tally.rows().increment();
            numbers.setInt(row, tally.number());
        }
        rows.add(keys.rowCount());
    }

    private synchronized Tally admit(String key) {
        int number = tallies.size();
        try {
            return tallies.computeIfAbsent(key, unseen -> {
                vet.accept(key, number + 1);
                return new Tally(key, number, new LongAdder());
            });
        } catch (Problem problem) {
            refusal = problem;
            throw problem;
        }
    }

    @Override
    public void close() {
        RUNNING.remove(id);
    }
}

package wigeon.engine.convert;

import java.sql.SQLException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.ObjIntConsumer;
import java.util.stream.Collectors;
import org.duckdb.DuckDBColumnType;
import org.duckdb.DuckDBFunctions;
import org.duckdb.DuckDBReadableVector;
import org.duckdb.DuckDBScalarFunctionBuilder;
import org.duckdb.DuckDBWritableVector;
import org.jspecify.annotations.Nullable;
import wigeon.engine.duckdb.Session;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.Column;
import wigeon.engine.sql.Sql;

/**
 * Numbers the folders and counts their rows as DuckDB streams them past. That lets a bad split be stopped within
 * moments, and every folder be verified, without a pass over the data for either.
 */
final class FolderCensus {
    private static final String FUNCTION = "wigeon_folder_number";
    private static final Set<String> HASHED_ONE_TO_ONE =
            Set.of("BOOLEAN", "TINYINT", "SMALLINT", "INTEGER", "BIGINT", "DATE");

    /** One folder, by its {@link Split#folderKey}. */
    record Tally(String key, int number, LongAdder rows) {}

    private final Map<Long, Tally> tallies = new ConcurrentHashMap<>();

    private final ObjIntConsumer<String> vet;
    private volatile @Nullable Problem refusal;

    /** {@code vet} gets each new key with the number of folders so far, and throws a {@link Problem} to stop. */
    FolderCensus(ObjIntConsumer<String> vet) {
        this.vet = vet;
    }

    /** SQL that counts a row and gives its folder's number. */
    String numberOf(Split split) {
        // Fetching text from DuckDB is slow, so a folder is known by a digest, and its key is built only on a miss.
        String digest = split.partitions().stream()
                .map(FolderCensus::hashed)
                .collect(Collectors.joining(", ", "CAST(hash(", ") >> 1 AS BIGINT)"));
        String call = FUNCTION + "(" + digest + ", ";
        return "coalesce(" + call + "''), " + call + "'/' || " + split.folderKey() + "))";
    }

    /** DuckDB's hash of text often misses changes in each eighth byte. A second one, shifted by four, sees those. */
    private static String hashed(Column column) {
        String name = Sql.name(column.name());
        String text = "CAST(" + name + " AS VARCHAR)";
        return HASHED_ONE_TO_ONE.contains(column.sqlType()) ? name : text + ", 'wxyz' || " + text;
    }

    long rows() {
        return tallies.values().stream().mapToLong(tally -> tally.rows().sum()).sum();
    }

    int size() {
        return tallies.size();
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

    /** A function cannot be unregistered, so this is for a database that serves only this census. */
    void register(Session session) {
        try (DuckDBScalarFunctionBuilder function = DuckDBFunctions.scalarFunction()) {
            function.withName(FUNCTION)
                    .withParameters(DuckDBColumnType.BIGINT, DuckDBColumnType.VARCHAR)
                    .withReturnType(DuckDBColumnType.INTEGER)
                    .withVolatile()
                    .withVectorizedFunction((input, output) -> {
                        if (input.rowCount() > 0) {
                            count(input.vector(0), input.vector(1), output);
                        }
                    })
                    .register(session.connection());
        } catch (SQLException failure) {
            throw new IllegalStateException(failure);
        }
    }

    /** Without keys, a row of a folder not yet seen gets no number and is not counted. */
    private void count(DuckDBReadableVector digests, DuckDBReadableVector keys, DuckDBWritableVector numbers) {
        boolean keyed = !keys.getString(0).isEmpty();
        for (long row = 0; row < digests.rowCount(); row++) {
            long digest = digests.getLong(row);
            Tally tally = tallies.get(digest);
            if (tally == null && keyed) {
                tally = admit(digest, keys.getString(row).substring(1));
            }
            if (tally == null) {
                numbers.setNull(row);
            } else {
                tally.rows().increment();
                numbers.setInt(row, tally.number());
            }
        }
    }

    private synchronized Tally admit(long digest, String key) {
        int number = tallies.size();
        try {
            return tallies.computeIfAbsent(digest, unseen -> {
                vet.accept(key, number + 1);
                return new Tally(key, number, new LongAdder());
            });
        } catch (Problem problem) {
            refusal = problem;
            throw problem;
        }
    }
}

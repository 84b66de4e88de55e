package wigeon.engine.result;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import wigeon.engine.duckdb.Cost;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Row;
import wigeon.engine.duckdb.Session;
import wigeon.engine.job.Job;
import wigeon.engine.relation.Relation;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.Schema;
import wigeon.engine.sql.Sql;

/**
 * The stored rows and known row counts. Past its budget it drops the least recently used table.
 *
 * <p>Readers need no lock. They name a macro rather than the table, and the transaction that drops a table points its
 * macro at the SELECT that filled it: a running statement keeps its snapshot, and a late one computes the rows again.
 */
final class ResultCache {
    private static final int MOST_TABLES = 200;
    private static final int MOST_COUNTS = 500;
    private static final int FIXED_CELL_BYTES = 8;
    private static final int TEXT_CELL_BYTES = 16;
    private static final int USUAL_TEXT_BYTES = 24;
    private static final AtomicLong IDS = new AtomicLong();

    private final Database database;
    private final long budget;
    private final Deque<Stored> tables = new ArrayDeque<>();
    private final Deque<Stored> retired = new ArrayDeque<>();
    private final Deque<Count> counts = new ArrayDeque<>();

    ResultCache(Database database, long budget) {
        this.database = database;
        this.budget = budget;
    }

    /** The most rows of this size that one table may hold. */
    long capacity(long rowBytes) {
        return Math.max(2 * Result.PAGE_ROWS, budget / 3 / Math.max(1, rowBytes));
    }

    /** A guess at the size of a row, for when none has been seen. */
    static long usualRowBytes(Schema schema) {
        return schema.columns().stream()
                .mapToLong(column -> varies(column) ? TEXT_CELL_BYTES + USUAL_TEXT_BYTES : FIXED_CELL_BYTES)
                .sum();
    }

    Optional<Stored> covering(Relation key, long first, long count) {
        return use(table -> table.covers(first, count) && table.key().equals(key));
    }

    Optional<Stored> whole(Relation key) {
        return use(table -> table.whole() && table.key().equals(key));
    }

    private synchronized Optional<Stored> use(Predicate<Stored> wanted) {
        Optional<Stored> found = tables.stream().filter(wanted).findFirst();
        found.ifPresent(table -> {
            tables.removeIf(other -> other.id() == table.id());
            tables.addFirst(table);
        });
        return found;
    }

    synchronized OptionalLong count(Relation key) {
        Relation counted = RowOrigins.withSameCount(key);
        return counts.stream()
                .filter(count -> count.key().equals(counted))
                .mapToLong(Count::rows)
                .findFirst();
    }

    synchronized void noteCount(Relation key, long rows) {
        counts.addFirst(new Count(RowOrigins.withSameCount(key), rows));
        if (counts.size() > MOST_COUNTS) {
            counts.removeLast();
        }
    }

    Stored store(Relation key, Extent extent, BiFunction<Session, Runnable, Cost> meter, Job job) {
        long id = IDS.incrementAndGet();
        Stored stored;
        try (Session session = database.session(job)) {
            // Closing the session rolls back, so a failure or a cancel leaves no table behind.
            session.execute("BEGIN");
            Cost cost = meter.apply(
                    session, () -> session.execute("CREATE TABLE " + table(id) + " AS\n" + extent.select()));
            Row size = session.row(sizeSql(id, key.schema()));
            stored = new Stored(id, key, extent, size.whole(0), size.whole(1), cost);
            session.execute("CREATE MACRO " + stored.macro() + "() AS TABLE SELECT * FROM " + table(id));
            session.execute("COMMIT");
        }
        if (stored.last() && (stored.rows() > 0 || extent.first() == 0)) {
            noteCount(key, extent.first() + stored.rows());
        }
        makeRoomFor(stored).forEach(sql -> database.run(new Job(), sql));
        return stored;
    }

    private synchronized List<String> makeRoomFor(Stored added) {
        tables.addFirst(added);
        List<String> statements = new ArrayList<>();
        while (tables.size() > MOST_TABLES || (tables.size() > 1 && bytes() > budget)) {
            Stored old = tables.removeLast();
            // Given as a parameter, the SELECT is not bound until it is used: its files may be gone by now.
            // Without OFFSET 0, DuckDB fails when it pushes a page's LIMIT into a range of Parquet rows.
            statements.add("BEGIN; CREATE OR REPLACE MACRO " + old.macro() + "(again := "
                    + Sql.text(old.extent().select()) + ") AS TABLE SELECT * FROM query(again) OFFSET 0; DROP TABLE "
                    + table(old.id()) + "; COMMIT");
            retired.addFirst(old);
        }
        while (retired.size() > MOST_TABLES) {
            statements.add("DROP MACRO TABLE " + retired.removeLast().macro());
        }
        return statements;
    }

    synchronized long bytes() {
        return tables.stream().mapToLong(Stored::bytes).sum();
    }

    private static String sizeSql(long id, Schema schema) {
        String text = schema.columns().stream()
                .filter(ResultCache::varies)
                .map(column -> "sum(strlen(CAST(" + Sql.name(column.name()) + " AS VARCHAR)))")
                .collect(Collectors.joining(", ", "list_sum([", "])"));
        long fixed = schema.columns().stream()
                .mapToLong(column -> varies(column) ? TEXT_CELL_BYTES : FIXED_CELL_BYTES)
                .sum();
        return "SELECT count(*), count(*) * " + fixed + " + coalesce(CAST(" + text + " AS BIGINT), 0) FROM "
                + table(id);
    }

    private static boolean varies(Column column) {
        return column.type() == ColumnType.TEXT || column.type() == ColumnType.OTHER;
    }

    private static String table(long id) {
        return "wigeon_stored_" + id;
    }

    private record Count(Relation key, long rows) {}
}

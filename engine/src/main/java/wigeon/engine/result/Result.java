package wigeon.engine.result;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import wigeon.engine.duckdb.Cost;
import wigeon.engine.duckdb.Row;
import wigeon.engine.duckdb.Session;
import wigeon.engine.job.Job;
import wigeon.engine.relation.Ordering;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.StoredNode;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.sql.Query;
import wigeon.engine.sql.Sql;

/** The rows after some step, read a page at a time. Any thread may call it. */
public final class Result {
    /** How many rows {@link #firstRows} holds, if there are that many. */
    public static final int PAGE_ROWS = 200;
    /** Pages cut values to this many characters. */
    public static final int PAGE_CHARACTERS = 300;

    private static final int MOST_FIRST_CELLS = 50_000;
    private static final int FEWEST_FIRST_ROWS = 5;

    private final RowWindows windows;
    private final List<Row> firstRows;
    private final Stored opening;

    Result(RowWindows windows, Job job) {
        this.windows = windows;
        opening = windows.opening(job);
        List<Column> columns = windows.key().schema().columns();
        int count = Math.max(FEWEST_FIRST_ROWS, Math.min(PAGE_ROWS, MOST_FIRST_CELLS / Math.max(1, columns.size())));
        firstRows = windows.database().rows(job.quiet(), select(opening, 0, count, columns, Result::cut));
    }

    public Relation relation() {
        return windows.key();
    }

    public Schema schema() {
        return windows.key().schema();
    }

    /** The same rows, columns and order as {@link #relation}, reading stored rows or a fast copy where it can. It is for use at once. */
    public Relation cheapest() {
        return windows.cheapest();
    }

    /** The first {@link #page}, with every column; fewer rows if there are hundreds of columns. */
    public List<Row> firstRows() {
        return firstRows;
    }

    /** The number of rows, once something has counted them or reached the last. */
    public OptionalLong knownRows() {
        return windows.knownRows();
    }

    /** What it took to compute the first rows, whenever that was done. */
    public Cost cost() {
        return opening.cost();
    }

    /** What it took to compute every row from the files; empty if it stopped early or started from stored rows. */
    public Optional<Cost> wholeCost() {
        return windows.computedWhole(opening).map(Stored::cost);
    }

    /** Where the rows of {@link #wholeCost}, or else of {@link #cost}, came from. */
    public Origin origin() {
        return windows.computedWhole(opening).orElse(opening).extent().origin();
    }

    /** The data that further pages may be read from. */
    public List<Dataset> datasets() {
        return windows.datasets();
    }

    /** Equal for results whose columns of the same name hold the same values, in any order. */
    public Object identity() {
        return RowOrigins.withSameValues(windows.key());
    }

    /** Counts the rows, which can mean reading all the data if {@link #knownRows} is empty. */
    public long count(Job job) {
        return windows.count(job);
    }

    public boolean storedWhole() {
        return windows.storedWhole();
    }

    /** Stores all the rows if they are known to be few enough, so that later questions need not read the files. */
    public void keep(Job job) {
        windows.keep(job);
    }

    /** Whether these rows can be read at once. */
    public boolean atHand(long first, int count) {
        return windows.atHand(first, count);
    }

    /** Up to {@code count} rows from row {@code first}, with values cut to {@link #PAGE_CHARACTERS}. */
    public List<Row> page(long first, int count, List<Column> columns, Job job) {
        return windows.database()
                .rows(job.quiet(), select(windows.covering(first, count, job), first, count, columns, Result::cut));
    }

    /** Hands over up to {@code count} rows from row {@code first}, with whole values. */
    public void read(long first, int count, List<Column> columns, Job job, Consumer<Row> consumer) {
        String select = select(windows.covering(first, count, job), first, count, columns, Result::name);
        try (Session session = windows.database().session(job.quiet())) {
            session.stream(select, consumer);
        }
    }

    /** Up to {@code count} rows from row {@code first}, as a relation for use at once. */
    Relation slice(long first, int count, Job job) {
        String select = select(windows.covering(first, count, job), first, count, schema().columns(), Result::name);
        return new StoredNode(Query.of("slice", "Some stored rows", select, schema()), Ordering.AS_READ);
    }

    /** One row with whole values; empty past the last. */
    public Optional<Row> row(long position, List<Column> columns, Job job) {
        List<Row> found = new ArrayList<>();
        read(position, 1, columns, job, found::add);
        return found.stream().findFirst();
    }

    /** Whether a value of a page may be only the start of the real one. */
    public static boolean mayBeCut(@Nullable String value) {
        return value != null && value.length() >= PAGE_CHARACTERS;
    }

    private static String select(
            Stored stored, long first, int count, List<Column> columns, Function<Column, String> expression) {
        return "SELECT " + columns.stream().map(expression).collect(Collectors.joining(", ")) + " FROM (" + stored.sql()
                + " LIMIT " + count + " OFFSET " + (first - stored.first()) + ")";
    }

    private static String name(Column column) {
        return Sql.name(column.name());
    }

    private static String cut(Column column) {
        return column.type() == ColumnType.TEXT || column.type() == ColumnType.OTHER
                ? "left(CAST(" + name(column) + " AS VARCHAR), " + PAGE_CHARACTERS + ") AS " + name(column)
                : name(column);
    }
}

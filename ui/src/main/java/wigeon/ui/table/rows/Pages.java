package wigeon.ui.table.rows;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import wigeon.engine.duckdb.Row;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.result.Result;
import wigeon.engine.schema.Column;
import wigeon.ui.job.Lane;

/** The cells of one result that are in view or lately were, fetched in tiles. Its memory is bounded. */
public final class Pages {
    public static final int TILE_ROWS = 100;
    private static final int TILE_COLUMNS = 32;
    private static final int MOST_TILES = 40;
    /** A slow read is left to finish while the view stays this close, since the rows it stores will serve. */
    private static final int NEAR_ROWS = 1000;

    private final Result result;
    private final List<Column> columns;
    private final Lane quick;
    private final Lane slow;
    private final Runnable changed;
    private final Map<Tile, List<Row>> tiles = new LinkedHashMap<>(MOST_TILES, 1, true);
    private Set<Tile> wanted = Set.of();
    /** The tiles on their way, or those that failed. */
    private List<Tile> loading = List.of();

    private Optional<Problem> problem = Optional.empty();
    private long reached;
    private boolean scans;

    public Pages(Result result, Lane quick, Lane slow, Runnable changed) {
        this.result = result;
        this.quick = quick;
        this.slow = slow;
        this.changed = changed;
        columns = result.schema().columns();
        reached = result.firstRows().size();
        stop();
    }

    /** How many rows are known to exist. */
    public long reached() {
        return reached;
    }

    /** Why rows stay blank. */
    public Optional<Problem> problem() {
        return problem;
    }

    public boolean has(long row, int column) {
        List<Row> tile = tiles.get(Tile.at(row, column));
        return row < result.firstRows().size() || (tile != null && row % TILE_ROWS < tile.size());
    }

    public boolean hasRow(long row) {
        return row < result.firstRows().size()
                || tiles.entrySet().stream()
                        .anyMatch(tile -> row >= tile.getKey().firstRow()
                                && row
                                        < tile.getKey().firstRow()
                                                + tile.getValue().size());
    }

    /** A cell that this {@link #has}; null if it is missing. Long values are cut. */
    @Nullable
    public String value(long row, int column) {
        if (row < result.firstRows().size()) {
            return result.firstRows().get((int) row).cell(column);
        }
        return Objects.requireNonNull(tiles.get(Tile.at(row, column)))
                .get((int) (row % TILE_ROWS))
                .cell(column % TILE_COLUMNS);
    }

    /** Fetches whatever is lacking of these rows, both included, and columns; if that is slow, only if it may scan. */
    public void want(long firstRow, long lastRow, List<Integer> visibleColumns, boolean mayScan) {
        scans = mayScan;
        wanted = new LinkedHashSet<>();
        if (lastRow >= result.firstRows().size()) {
            for (long band = firstRow / TILE_ROWS; band <= lastRow / TILE_ROWS; band++) {
                for (int column : visibleColumns) {
                    wanted.add(Tile.at(band * TILE_ROWS, column));
                }
            }
        }
        fetch();
    }

    public void retry() {
        stop();
        fetch();
    }

    private void stop() {
        quick.abandon();
        slow.abandon();
        loading = List.of();
        if (problem.isPresent()) {
            problem = Optional.empty();
            changed.run();
        }
    }

    private void fetch() {
        List<Tile> lacking =
                wanted.stream().filter(tile -> tiles.get(tile) == null).toList();
        if (quick.busy().get() || (isNear(wanted) && (scans || problem.isPresent()))) {
            return;
        }
        stop();
        boolean atHand = lacking.stream().allMatch(tile -> result.atHand(tile.firstRow(), TILE_ROWS));
        if (lacking.isEmpty() || !(atHand || scans)) {
            return;
        }
        loading = lacking;
        Function<Job, Map<Tile, List<Row>>> work = job -> read(lacking, job);
        if (atHand) {
            quick.run("Reading rows", work, this::arrived, this::failed);
        } else {
            slow.runSoon("Reading rows", work, this::arrived, this::failed);
        }
    }

    private boolean isNear(Collection<Tile> others) {
        return !loading.isEmpty()
                && others.stream()
                        .anyMatch(tile ->
                                Math.abs(tile.firstRow() - loading.get(0).firstRow()) <= NEAR_ROWS);
    }

    private Map<Tile, List<Row>> read(List<Tile> lacking, Job job) {
        Map<Tile, List<Row>> read = new HashMap<>();
        for (Tile tile : lacking) {
            int from = tile.firstColumn();
            List<Column> some = columns.subList(from, Math.min(columns.size(), from + TILE_COLUMNS));
            List<Row> rows = result.page(tile.firstRow(), TILE_ROWS, some, job);
            if (rows.isEmpty()) {
                // The view has run past the end, and has to be told where that is.
                result.count(job);
            }
            read.put(tile, rows);
        }
        return read;
    }

    private void arrived(Map<Tile, List<Row>> read) {
        loading = List.of();
        tiles.putAll(read);
        read.forEach((tile, rows) -> reached = Math.max(reached, rows.isEmpty() ? 0 : tile.firstRow() + rows.size()));
        while (tiles.size() > Math.max(MOST_TILES, wanted.size() + read.size())) {
            tiles.remove(tiles.keySet().iterator().next());
        }
        changed.run();
        fetch();
    }

    private void failed(Problem failure) {
        problem = Optional.of(failure);
        changed.run();
    }

    private record Tile(long firstRow, int firstColumn) {
        static Tile at(long row, int column) {
            return new Tile(row - row % TILE_ROWS, column - column % TILE_COLUMNS);
        }
    }
}

package wigeon.engine.pivot;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Row;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.query.Queries;
import wigeon.engine.query.ServerWork;
import wigeon.engine.relation.LimitNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.schema.Column;
import wigeon.engine.words.Words;

/** Every figure of a pivot table, with its subtotals and totals, each worked out from the rows themselves. */
public final class PivotFigures {
    public static final int MOST_CELLS = 100_000;
    public static final int MOST_COLUMNS = 300;

    /** Enough to find most pivots that are too large, before all the rows are read. */
    private static final int TRIAL_ROWS = MOST_CELLS + MOST_CELLS / 10;

    private final PivotQuery query;
    private final Map<Place, List<@Nullable String>> figures = new HashMap<>();
    private final Map<GroupPath, List<GroupPath>> rowGroups = new HashMap<>();
    private final Map<GroupPath, List<GroupPath>> columnGroups = new HashMap<>();

    private record Place(GroupPath row, GroupPath column) {}

    private PivotFigures(PivotQuery query) {
        this.query = query;
    }

    public static PivotFigures compute(Database database, Relation rows, PivotSpec spec, Job job) {
        PivotQuery query = new PivotQuery(rows, spec);
        boolean hasFields = !spec.rows().isEmpty() || !spec.columns().isEmpty();
        if (hasFields && rows.streams() && rows.bounds().most() > TRIAL_ROWS && !ServerWork.isIn(rows)) {
            Row size = Queries.rows(database, query.sizeFromFirst(TRIAL_ROWS), job.quiet())
                    .get(0);
            requireRoom(spec, size.whole(0), size.whole(1));
        }
        // No summary has more rows than the finest, so more than this means too many cells.
        int most = MOST_CELLS * query.levels().size();
        List<Row> cells = Queries.rows(database, new LimitNode(query.cells(), most + 1L, List.of()), job);
        if (cells.size() > most) {
            throw tooManyCells();
        }
        PivotFigures found = new PivotFigures(query);
        List<PivotQuery.Level> levels = query.levels();
        cells.forEach(cell -> found.add(cell, levels.get((int) cell.whole(0)), spec));
        requireRoom(spec, found.innermost(PivotSpec.Side.ROWS), found.innermost(PivotSpec.Side.COLUMNS));
        return found;
    }

    /** The groups directly within one, in the order of their values. */
    public List<GroupPath> groupsIn(PivotSpec.Side side, GroupPath group) {
        return groups(side).getOrDefault(group, List.of());
    }

    /** How many groups have none within them; 1 where there are no fields. */
    public long innermost(PivotSpec.Side side) {
        int depth = query.keys(side).size();
        return depth == 0
                ? 1
                : groups(side).values().stream()
                        .flatMap(List::stream)
                        .filter(group -> group.depth() == depth)
                        .count();
    }

    /** Whether any row lies in both groups. */
    public boolean hasRows(GroupPath row, GroupPath column) {
        return figures.containsKey(new Place(row, column));
    }

    /** As cells have it; null where there are no rows, or no values in them. */
    public @Nullable String figure(GroupPath row, GroupPath column, int value) {
        List<@Nullable String> all = figures.get(new Place(row, column));
        return all == null ? null : all.get(value);
    }

    List<Column> keys(PivotSpec.Side side) {
        return query.keys(side);
    }

    Column column(int value) {
        return query.figures().get(value);
    }

    private Map<GroupPath, List<GroupPath>> groups(PivotSpec.Side side) {
        return side == PivotSpec.Side.ROWS ? rowGroups : columnGroups;
    }

    private void add(Row cell, PivotQuery.Level level, PivotSpec spec) {
        int firstAcross = 1 + spec.rows().size();
        GroupPath row = path(cell, 1, level.rows(), PivotSpec.Side.ROWS);
        GroupPath column = path(cell, firstAcross, level.columns(), PivotSpec.Side.COLUMNS);
        figures.put(
                new Place(row, column),
                cell.cells()
                        .subList(
                                firstAcross + spec.columns().size(),
                                cell.cells().size()));
        if ((row.depth() == 0) != (column.depth() == 0)) {
            GroupPath group = row.depth() == 0 ? column : row;
            (row.depth() == 0 ? columnGroups : rowGroups)
                    .computeIfAbsent(group.within(group.depth() - 1), parent -> new ArrayList<>())
                    .add(group);
        }
    }

    /** Zero and minus zero are one group, which each summary may call by either name. */
    private GroupPath path(Row cell, int first, int depth, PivotSpec.Side side) {
        List<@Nullable String> values = new ArrayList<>(cell.cells().subList(first, first + depth));
        for (int index = 0; index < depth; index++) {
            if ("-0.0".equals(values.get(index)) && keys(side).get(index).type().isNumber()) {
                values.set(index, "0.0");
            }
        }
        return new GroupPath(values);
    }

    private static void requireRoom(PivotSpec spec, long rows, long columns) {
        if (columns * spec.values().size() > MOST_COLUMNS) {
            throw new UnfitPivot("This pivot table would have more than " + MOST_COLUMNS
                    + " columns. Move a field from Columns to Rows, group dates by month or year, or filter first.");
        }
        if (rows * columns * spec.values().size() > MOST_CELLS) {
            throw tooManyCells();
        }
    }

    private static Problem tooManyCells() {
        return new UnfitPivot(
                "This pivot table would have more than " + Words.count(MOST_CELLS, "cell")
                        + ". Remove a field, group dates by month or year, or filter first. A Summarise step has no such limit.");
    }
}

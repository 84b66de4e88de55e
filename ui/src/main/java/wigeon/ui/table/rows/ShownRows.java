package wigeon.ui.table.rows;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.duckdb.Row;
import wigeon.engine.relation.ProjectNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.StepNode;
import wigeon.engine.result.Result;
import wigeon.engine.schema.CellFormat;
import wigeon.engine.schema.Column;

/** One result as the table shows it. */
public final class ShownRows {

    private final Result result;
    private final Pages pages;
    private final Set<String> amounts;
    private final Map<Integer, CellFormat> formats = new HashMap<>();

    /** {@code amounts} names the columns that are counts or totals. */
    public ShownRows(Result result, Pages pages, Set<String> amounts) {
        this.amounts = amounts;
        this.result = result;
        this.pages = pages;
    }

    public Result result() {
        return result;
    }

    public Pages pages() {
        return pages;
    }

    public List<Column> columns() {
        return result.schema().columns();
    }

    public CellFormat format(int column) {
        return formats.computeIfAbsent(column, index -> {
            CellFormat format = CellFormat.of(columns().get(index), sample(index));
            return amounts.contains(format.column().name()) ? format.asAmount() : format;
        });
    }

    /** A column's first values. */
    public Stream<@Nullable String> sample(int column) {
        return result.firstRows().stream().map(row -> row.cell(column));
    }

    /** Whether the same rows seem to be in the same order, as after adding a column or correcting a cell. */
    public boolean beginsLike(ShownRows other) {
        if (rowsOf(result).equals(rowsOf(other.result))) {
            return true;
        }
        List<Row> mine = result.firstRows();
        List<Row> theirs = other.result.firstRows();
        Map<String, Integer> places = new HashMap<>();
        IntStream.range(0, other.columns().size())
                .forEach(column -> places.put(other.columns().get(column).name(), column));
        int agreeing = 0;
        int shared = 0;
        for (int column = 0; column < columns().size(); column++) {
            Integer there = places.get(columns().get(column).name());
            if (there != null
                    && other.columns().get(there).type()
                            == columns().get(column).type()) {
                int here = column;
                shared++;
                if (IntStream.range(0, Math.min(mine.size(), theirs.size()))
                        .allMatch(row -> Objects.equals(
                                mine.get(row).cell(here), theirs.get(row).cell(there)))) {
                    agreeing++;
                }
            }
        }
        return shared > 0 && agreeing == shared;
    }

    /** The relation without the last steps, if they change only columns. */
    private static Optional<Relation> rowsOf(Result result) {
        return result.relation()
                .mainLine()
                .filter(node -> !(node instanceof StepNode || node instanceof ProjectNode))
                .findFirst();
    }
}

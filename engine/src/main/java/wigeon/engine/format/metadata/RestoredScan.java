package wigeon.engine.format.metadata;

import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import wigeon.engine.source.scan.Scan;
import wigeon.engine.sql.Sql;

/**
 * Reads files whose metadata gives columns another meaning. DuckDB still skips row groups by a filter on a cast double.
 *
 * @param replaced the SQL for each such column
 * @param index a column to add, which counts the rows of one file
 */
record RestoredScan(
        Scan stored, Map<String, String> replaced, Set<String> plainNumbers, FileMetadata.@Nullable RangeIndex index)
        implements Scan {
    /** The SQL for a column's value as it is meant. */
    record Value(String sql, String sqlType) {}

    @Override
    public String from(Call call) {
        return select(stored.from(call));
    }

    @Override
    public String range(Call call, long first, long count) {
        return index == null ? select(stored.range(call, first, count)) : Scan.super.range(call, first, count);
    }

    private String select(String from) {
        String values = replaced.entrySet().stream()
                .map(column -> column.getValue() + " AS " + Sql.name(column.getKey()))
                .collect(Collectors.joining(",\n      ", " REPLACE (\n      ", ")"));
        String numbers = index == null
                ? ""
                : ", " + index.start() + " + " + index.step() + " * (row_number() OVER () - 1) AS "
                        + Sql.name(index.name());
        return "(SELECT *" + (replaced.isEmpty() ? "" : values) + numbers + "\n    FROM " + from + ")";
    }

    @Override
    public boolean readsMany() {
        return index == null && stored.readsMany();
    }

    @Override
    public boolean readsFolderNames() {
        return stored.readsFolderNames();
    }

    @Override
    public boolean readsAsStored() {
        return stored.readsAsStored() && index == null && plainNumbers.containsAll(replaced.keySet());
    }
}

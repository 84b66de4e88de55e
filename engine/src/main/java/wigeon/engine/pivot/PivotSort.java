package wigeon.engine.pivot;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Sorts the rows within each group by one column of figures. Empty cells come last.
 *
 * @param value which of the pivot's values, from 0; null to sort by the rows' own headings
 */
public record PivotSort(GroupPath column, @Nullable Integer value, boolean descending) {
    public PivotSort {
        Objects.requireNonNull(column, "column");
    }
}

package wigeon.engine.expression;

import java.util.List;
import wigeon.engine.schema.Column;

/** One column to sort by, in the order of {@link Operation#LESS}. Missing values come last either way. */
public record OrderKey(Column column, boolean descending) {
    public static List<OrderKey> ascending(List<Column> columns) {
        return columns.stream().map(column -> new OrderKey(column, false)).toList();
    }
}

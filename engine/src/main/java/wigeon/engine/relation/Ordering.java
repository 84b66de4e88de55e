package wigeon.engine.relation;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import wigeon.engine.expression.OrderKey;
import wigeon.engine.schema.Column;

/**
 * What is known of the order of a relation's rows.
 *
 * @param sorted false while they are in the order of the files
 * @param keys the columns that they are sorted by, as far as the relation still has them
 */
public record Ordering(boolean sorted, List<OrderKey> keys) {
    public static final Ordering AS_READ = new Ordering(false, List.of());

    public Ordering {
        keys = List.copyOf(keys);
    }

    /** The same order in the columns of a relation that is made from these rows. */
    Ordering through(Relation next) {
        if (keys.isEmpty()) {
            return this;
        }
        Map<String, String> copies = next.copies();
        List<Column> columns = next.schema().columns();
        return new Ordering(
                sorted,
                keys.stream()
                        .map(key -> columns.stream()
                                .filter(column -> key.column().name().equals(copies.get(column.name())))
                                .findFirst()
                                .map(column -> new OrderKey(column, key.descending())))
                        .takeWhile(Optional::isPresent)
                        .flatMap(Optional::stream)
                        .toList());
    }
}

package wigeon.engine.render.sql;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.OrderKey;
import wigeon.engine.expression.Reference;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;

/**
 * The order of rows in SQL, which forgets a sort inside a CTE. So the order travels beside the SELECTs and is applied
 * last. Its keys may be hidden columns, which the SELECTs carry and users never see.
 */
public record RowOrder(List<OrderKey> keys, Ties ties) {
    static final RowOrder AS_READ = new RowOrder(List.of(), Ties.BY_ARRIVAL);
    /** For rows on their way to a summary or the like, which has no use for their order. */
    public static final RowOrder IGNORED = new RowOrder(List.of(), Ties.IGNORED);

    static final String ARRIVAL = "row_number() OVER ()";

    /** What orders the rows that agree on every key. */
    enum Ties {
        /** They still arrive in file order. Numbering them is put off, since it stops filters from skipping files. */
        BY_ARRIVAL,
        /** No two rows agree on every key. */
        NONE,
        IGNORED
    }

    public RowOrder {
        keys = List.copyOf(keys);
    }

    public static RowOrder unique(List<OrderKey> keys) {
        return new RowOrder(keys, Ties.NONE);
    }

    public boolean ignored() {
        return ties == Ties.IGNORED;
    }

    /** Sorted by {@code first}, with ties left as they were. */
    public RowOrder under(List<OrderKey> first) {
        if (ignored()) {
            return this;
        }
        Set<Column> seen = new HashSet<>();
        return new RowOrder(
                Stream.concat(first.stream(), keys.stream())
                        .filter(key -> seen.add(key.column()))
                        .toList(),
                ties);
    }

    /** With one more key, after which no ties are left. */
    RowOrder settledBy(Column last) {
        return unique(Stream.concat(keys.stream(), Stream.of(new OrderKey(last, false)))
                .toList());
    }

    /** The terms of an ORDER BY; none if the rows arrive in order. */
    List<String> terms(ExpressionSql sql) {
        List<String> terms = new ArrayList<>();
        for (OrderKey key : keys) {
            String direction = key.descending() ? " DESC NULLS LAST" : "";
            Expression value = new Reference(key.column());
            if (value.kind() == ColumnType.TEXT && value.type().order().isEmpty()) {
                sql.dialect().dictionaryOrder(sql.value(value.asText())).forEach(term -> terms.add(term + direction));
            } else {
                terms.add(sql.sortKey(value).sql() + direction);
            }
        }
        if (ties == Ties.BY_ARRIVAL && !keys.isEmpty()) {
            terms.add(ARRIVAL);
        }
        return terms;
    }

    /** "ORDER BY …", or nothing. */
    String clause(ExpressionSql sql) {
        return keys.isEmpty() ? "" : "ORDER BY " + String.join(", ", terms(sql));
    }
}

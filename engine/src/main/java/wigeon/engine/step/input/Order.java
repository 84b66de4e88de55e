package wigeon.engine.step.input;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.sql.Term;

/**
 * The order of the rows. SQL forgets a sort inside a CTE, so the order travels beside the steps and is applied last.
 * Its keys may be hidden columns, which the SELECTs carry and users never see.
 */
public record Order(List<Key> keys, Ties ties) {
    /** The order of the files. */
    public static final Order AS_READ = new Order(List.of(), Ties.BY_ARRIVAL);
    /** For rows on their way to a step, such as a summary, that has no use for their order. */
    public static final Order IGNORED = new Order(List.of(), Ties.IGNORED);

    public static final String ARRIVAL = "row_number() OVER ()";

    /** What orders the rows that agree on every key. */
    public enum Ties {
        /** They still arrive in file order. Numbering them is put off, since it stops filters from skipping files. */
        BY_ARRIVAL,
        /** No two rows agree on every key. */
        NONE,
        IGNORED
    }

    /** One column to sort by. Missing values come last either way. */
    public record Key(Column column, boolean descending) {
        public String sql() {
            String direction = descending ? " DESC NULLS LAST" : "";
            Term value = Term.of(column);
            if (column.type() != ColumnType.TEXT) {
                return value.sql() + direction;
            }
            // Alphabetical as in a dictionary; the second term settles "a" against "A".
            String text = value.asText().sql();
            return text + " COLLATE NOCASE.NOACCENT" + direction + ", " + text + direction;
        }
    }

    public Order {
        keys = List.copyOf(keys);
    }

    /** By columns that together tell every row apart. */
    public static Order byUnique(List<Column> columns) {
        return new Order(columns.stream().map(column -> new Key(column, false)).toList(), Ties.NONE);
    }

    public boolean ignored() {
        return ties == Ties.IGNORED;
    }

    /** Sorted by {@code first}, with ties left as they were. */
    public Order under(List<Key> first) {
        if (ignored()) {
            return this;
        }
        Set<Column> seen = new HashSet<>();
        return new Order(
                Stream.concat(first.stream(), keys.stream())
                        .filter(key -> seen.add(key.column()))
                        .toList(),
                ties);
    }

    /** With one more key, after which no ties are left. */
    public Order settledBy(Column last) {
        return new Order(
                Stream.concat(keys.stream(), Stream.of(new Key(last, false))).toList(), Ties.NONE);
    }

    /** The terms of an ORDER BY; none if the rows arrive in order. */
    public List<String> terms() {
        List<String> terms = new ArrayList<>(keys.stream().map(Key::sql).toList());
        if (ties == Ties.BY_ARRIVAL && !keys.isEmpty()) {
            terms.add(ARRIVAL);
        }
        return terms;
    }

    /** "ORDER BY …", or nothing. */
    public String clause() {
        return keys.isEmpty() ? "" : "ORDER BY " + String.join(", ", terms());
    }
}

package wigeon.engine.sql;

import java.util.List;
import java.util.stream.Collectors;
import wigeon.engine.schema.Schema;

/**
 * A table described by a chain of SELECTs, each reading those before it.
 *
 * @param schema the columns that users see; the last SELECT may carry more, for the sake of the order
 * @param order ORDER BY terms over the last SELECT, applied last because SQL forgets a sort inside a CTE
 */
public record Query(List<Cte> ctes, Schema schema, List<String> order) {
    public Query {
        ctes = List.copyOf(ctes);
        order = List.copyOf(order);
    }

    public static Query of(String name, String comment, String select, Schema schema) {
        return new Query(List.of(new Cte(name, comment, select)), schema, List.of());
    }

    /** The name by which a following SELECT reads this query's rows. */
    public String name() {
        return ctes.get(ctes.size() - 1).name();
    }

    /** One SELECT that gives the rows in order. */
    public String sql() {
        return unorderedSql() + orderBy();
    }

    /** The clause that ends {@link #sql}, on a line of its own; empty if the rows need none. */
    public String orderBy() {
        return order.isEmpty() ? "" : "\nORDER BY " + String.join(", ", order);
    }

    /** The same rows without the cost of sorting, for counts and summaries. */
    public String unorderedSql() {
        return with() + "SELECT " + Sql.names(schema.names()) + "\nFROM " + name();
    }

    /** The WITH clause, ready for a SELECT that reads {@link #name}. */
    public String with() {
        return ctes.stream().map(Cte::sql).collect(Collectors.joining(",\n\n", "WITH\n", "\n\n"));
    }
}

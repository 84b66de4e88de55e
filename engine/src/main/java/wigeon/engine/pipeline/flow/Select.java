package wigeon.engine.pipeline.flow;

import java.util.List;
import java.util.Map;
import wigeon.engine.schema.Schema;

/**
 * A compiled step.
 *
 * @param copies for each column whose values are an input column's, that column's name
 * @param streams whether rows pass through as they arrive
 * @param notes what the user should know about the outcome
 */
public record Select(
        String sql, Schema schema, Order order, Map<String, String> copies, boolean streams, List<String> notes) {
    /** A step that sees all its input before it gives a row. */
    public Select(String sql, Schema schema, Order order, Map<String, String> copies) {
        this(sql, schema, order, copies, false, List.of());
    }

    /** With one more clause, such as "WHERE …", on a line of its own. */
    public Select then(String clause) {
        return clause.isEmpty() ? this : new Select(sql + "\n  " + clause, schema, order, copies, streams, notes);
    }

    public Select ordered(Order newOrder) {
        return new Select(sql, schema, newOrder, copies, streams, notes);
    }

    public Select streaming(boolean passesRowsOn) {
        return new Select(sql, schema, order, copies, passesRowsOn, notes);
    }

    public Select noting(List<String> newNotes) {
        return new Select(sql, schema, order, copies, streams, newNotes);
    }
}

package wigeon.engine.step.input;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.Dataset;
import wigeon.engine.source.Notice;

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

    public Select noting(List<String> more) {
        return new Select(
                sql,
                schema,
                order,
                copies,
                streams,
                Stream.concat(notes.stream(), more.stream()).toList());
    }

    /** Passes on whatever was doubtful about reading other data, since no other part of the window shows it. */
    public Select reading(Dataset other) {
        return noting(other.notices().stream()
                .filter(notice -> notice.kind() != Notice.Kind.NOTE)
                .map(notice -> other.spec().name() + ": " + notice.message())
                .toList());
    }
}

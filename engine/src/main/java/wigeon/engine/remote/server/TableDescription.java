package wigeon.engine.remote.server;

import java.util.ArrayList;
import java.util.List;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Schema;

/**
 * What must be known of a server's table to write queries on it.
 *
 * @param from what follows FROM
 * @param columns none of them with open digits
 * @param position the server's SQL for where a row is stored, which is the order of a copy; none if it cannot say
 * @param knowsUnicode whether the server can change capitals and drop accents in every alphabet
 */
public record TableDescription(
        Table table, String from, List<ServerColumn> columns, List<String> position, boolean knowsUnicode) {
    public TableDescription {
        columns = List.copyOf(columns);
        position = List.copyOf(position);
    }

    /** PostgreSQL tells "id" from "ID"; DuckDB does not. */
    public static Schema schema(List<ServerColumn> columns) {
        List<Column> named = new ArrayList<>();
        columns.forEach(column -> named.add(new Column(new Schema(named).unusedName(column.name()), column.sqlType())));
        return new Schema(named);
    }
}

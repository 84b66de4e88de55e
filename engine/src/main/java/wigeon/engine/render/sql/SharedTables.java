package wigeon.engine.render.sql;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.TableNode;
import wigeon.engine.sql.Query;
import wigeon.engine.sql.Sql;

/**
 * Has each table that a query uses in several places written once. DuckDB then stores its rows, in no certain order,
 * so if any user needs their order it is put into columns first.
 */
final class SharedTables {
    /** Writes a table as a named part of the query. */
    interface Writing {
        SqlRows write(boolean ordered, boolean once);
    }

    private final Set<TableNode> shared;
    private final Set<TableNode> ordered;
    private final Map<TableNode, SqlRows> written = new HashMap<>();
    private boolean again;

    private SharedTables(Set<TableNode> shared, Set<TableNode> ordered) {
        this.shared = shared;
        this.ordered = ordered;
    }

    /** Only writing shows who needs a table's order. If that comes out after the table is written, writing starts again. */
    static Query settle(Relation relation, Function<SharedTables, Query> writing) {
        Set<TableNode> shared = TableNode.sharedIn(relation);
        Set<TableNode> ordered = new HashSet<>();
        while (true) {
            SharedTables tables = new SharedTables(shared, ordered);
            Query query = writing.apply(tables);
            if (!tables.again) {
                return query;
            }
        }
    }

    SqlRows rows(TableNode table, boolean inOrder, Writing writing) {
        if (!shared.contains(table)) {
            return writing.write(inOrder, false);
        }
        if (inOrder && ordered.add(table) && written.remove(table) != null) {
            again = true;
        }
        SqlRows rows = written.get(table);
        if (rows == null) {
            rows = writing.write(ordered.contains(table), true);
            written.put(table, rows);
        }
        if (inOrder || rows.order().ignored()) {
            return rows;
        }
        String visible = "SELECT " + Sql.names(rows.schema().names()) + " FROM " + rows.from();
        return new SqlRows(visible, false, rows.schema(), RowOrder.IGNORED, rows.suspects(), rows.dialect());
    }

    /** A table's name as the start of a name that needs no quotes. */
    static String word(String name) {
        String plain =
                name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "_").replaceAll("^_|_$", "");
        String word = plain.matches("[a-z].*") ? plain : "t" + plain;
        return word.substring(0, Math.min(word.length(), 40));
    }
}

package wigeon.engine.result;

import java.util.Optional;
import wigeon.engine.duckdb.Cost;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.StoredNode;
import wigeon.engine.sql.Query;

/** A run of a result's rows, in order, in a DuckDB table. */
record Stored(long id, Relation key, Extent extent, long rows, long bytes, Cost cost) {

    long first() {
        return extent.first();
    }

    /** Whether the result has no rows after these. */
    boolean last() {
        return rows < extent.limit();
    }

    boolean whole() {
        return first() == 0 && last();
    }

    boolean covers(long from, long count) {
        return from >= first() && (last() || from + count <= first() + rows);
    }

    /** The table macro that reads the rows. It stays valid after the table has gone: see {@link ResultCache}. */
    String macro() {
        return "wigeon_result_" + id;
    }

    /** All the rows, in order. */
    String sql() {
        return "SELECT * FROM " + macro() + "()";
    }

    /** A relation that is made from this whole result, changed to read the table instead. */
    Relation within(Relation later) {
        Relation table =
                new StoredNode(Query.of("stored", "Rows already computed", sql(), key.schema()), key.ordering());
        return later.replace(part -> Optional.of(table).filter(same -> part.equals(key)));
    }
}

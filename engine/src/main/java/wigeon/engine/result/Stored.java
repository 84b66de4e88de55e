package wigeon.engine.result;

import java.util.ArrayList;
import java.util.List;
import wigeon.engine.duckdb.Cost;
import wigeon.engine.sql.Cte;
import wigeon.engine.sql.Query;

/** A run of a result's rows, in order, in a DuckDB table. */
record Stored(long id, RowsKey key, Extent extent, long rows, long bytes, Cost cost) {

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

    /** The table macro that reads the rows. It stays valid after the table has gone: see {@link Shelf}. */
    String macro() {
        return "wigeon_result_" + id;
    }

    /** All the rows, in order, with any columns that are carried for the sake of the order. */
    String sql() {
        return "SELECT * FROM " + macro() + "()";
    }

    /** A query that {@link RowsKey#leadsTo starts with} this whole result, changed to read the table instead. */
    Query within(Query query) {
        List<Cte> ctes = new ArrayList<>(query.ctes());
        int place = key.query().ctes().size() - 1;
        ctes.set(place, new Cte(ctes.get(place).name(), "Rows already computed", sql()));
        // Later SELECTs may still name the earlier ones. With none to follow, those are dead weight.
        return new Query(place == ctes.size() - 1 ? List.of(ctes.get(place)) : ctes, query.schema(), query.order());
    }
}

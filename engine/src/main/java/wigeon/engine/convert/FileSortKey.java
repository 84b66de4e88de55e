package wigeon.engine.convert;

import wigeon.engine.schema.Schema;
import wigeon.engine.sql.Sql;

/** A column that the rows within each file are sorted by. Missing values come last. */
public record FileSortKey(String column, boolean descending) {
    /** The ORDER BY term for a table with these columns. */
    public String sql(Schema schema) {
        return Sql.name(Split.column(schema, column).name()) + (descending ? " DESC" : "") + " NULLS LAST";
    }
}

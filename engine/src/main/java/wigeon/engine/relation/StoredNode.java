package wigeon.engine.relation;

import wigeon.engine.schema.Schema;
import wigeon.engine.sql.Query;

/**
 * Rows that this computer's DuckDB can read as they stand, in their order: a stored result, or a slice of a source.
 *
 * @param ordering that of the relation which they came from
 */
public record StoredNode(Query rows, Ordering ordering) implements LeafNode {
    @Override
    public Schema schema() {
        return rows.schema();
    }

    @Override
    public RowBounds bounds() {
        return RowBounds.UNKNOWN;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.stored(this);
    }
}

package wigeon.engine.relation;

import java.util.List;
import java.util.Map;
import wigeon.engine.schema.Schema;
import wigeon.engine.sql.Query;

/**
 * Rows that this computer's DuckDB can read as they stand, in their order: a stored result, or a slice of a source.
 *
 * @param ordering that of the relation which they came from
 */
public record StoredNode(Query rows, Ordering ordering) implements Relation {
    @Override
    public Schema schema() {
        return rows.schema();
    }

    @Override
    public RowBounds bounds() {
        return RowBounds.UNKNOWN;
    }

    @Override
    public boolean streams() {
        return true;
    }

    @Override
    public List<Relation> inputs() {
        return List.of();
    }

    @Override
    public Relation withInputs(List<Relation> inputs) {
        return this;
    }

    @Override
    public Map<String, String> copies() {
        return Map.of();
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.stored(this);
    }
}

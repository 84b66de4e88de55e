package wigeon.engine.relation;

import java.util.Map;
import wigeon.engine.schema.Schema;

/**
 * A SELECT that a user wrote over the table {@code previous}, and that the guard has passed. Only DuckDB can run it.
 *
 * @param rowByRow whether it passes rows on as they arrive
 */
public record TypedSqlNode(Relation input, String select, Schema schema, boolean rowByRow) implements UnaryNode {
    @Override
    public Ordering ordering() {
        return Ordering.AS_READ;
    }

    @Override
    public RowBounds bounds() {
        return RowBounds.UNKNOWN;
    }

    @Override
    public boolean streams() {
        return rowByRow && input.streams();
    }

    @Override
    public Map<String, String> copies() {
        return Map.of();
    }

    @Override
    public Relation withInput(Relation other) {
        return new TypedSqlNode(other, select, schema, rowByRow);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.typedSql(this);
    }
}

package wigeon.engine.expression;

import java.util.List;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.DataType;

/** A column's value. In a floating-point column, NaN is missing. */
public record Reference(Column column) implements Expression {
    @Override
    public DataType type() {
        return column.dataType();
    }

    @Override
    public List<Expression> children() {
        return List.of();
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.reference(this);
    }
}

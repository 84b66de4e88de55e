package wigeon.engine.expression;

import java.util.List;
import wigeon.engine.schema.DataType;

/** An operation on its arguments, as {@link Operation#of} builds it. */
public record Call(Operation operation, List<Expression> arguments, DataType type) implements Expression {
    public Call {
        arguments = List.copyOf(arguments);
    }

    public Expression argument(int index) {
        return arguments.get(index);
    }

    @Override
    public List<Expression> children() {
        return arguments;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.call(this);
    }
}

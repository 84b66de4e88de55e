package wigeon.engine.chart.query;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Reference;
import wigeon.engine.relation.Output;
import wigeon.engine.schema.DataType;

/** Short ways to write the expressions that charts are made of. */
final class Terms {
    private Terms() {}

    static Literal number(double value) {
        return new Literal(BigDecimal.valueOf(value).toString(), DataType.FLOATING);
    }

    /** An output, as the node after its own sees it. */
    static Expression ref(Output output) {
        return new Reference(output.column());
    }

    static Expression filled(Expression value) {
        return Operation.NOT.of(Operation.IS_MISSING.of(value));
    }

    static Expression between(Expression value, Expression least, Expression most) {
        return Operation.AND.of(Operation.AT_LEAST.of(value, least), Operation.AT_MOST.of(value, most));
    }

    /** The multiple of {@code step} at or below a value. */
    static Expression roundedDown(Expression value, double step) {
        return Operation.MULTIPLY.of(Operation.FLOOR.of(Operation.DIVIDE.of(value, number(step))), number(step));
    }

    static List<Output> joined(List<Output> first, Output... more) {
        return Stream.concat(first.stream(), Stream.of(more)).toList();
    }
}

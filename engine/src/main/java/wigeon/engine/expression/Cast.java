package wigeon.engine.expression;

import java.util.List;
import wigeon.engine.schema.DataType;

/**
 * A value in another type, which holds it. Text is never cast: {@link Operation#READ_DATE} and its kin read it.
 *
 * <ul>
 *   <li>A number that is too large for the type stops the work. Yes is 1.
 *   <li>Moments in time pass to and from other types on the clocks of their zone.
 *   <li>A time is cut, never rounded, so the last nanosecond of a day stays in that day.
 *   <li>As text, a number has no zeros at the end of its decimals: 2.50 is "2.5" and 3.0 is "3".
 * </ul>
 */
public record Cast(Expression value, DataType type) implements Expression {
    @Override
    public List<Expression> children() {
        return List.of(value);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.cast(this);
    }
}

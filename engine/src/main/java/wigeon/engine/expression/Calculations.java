package wigeon.engine.expression;

import java.time.temporal.ChronoUnit;
import java.util.List;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;

/** Arithmetic as users mean it, on numbers and dates, for formulas and cards alike. */
public final class Calculations {
    private Calculations() {}

    /** A date plus a whole number is that many days later, and plus a time of day is that time on that date. */
    public static Expression plus(Expression left, Expression right) {
        if (left.kind() == ColumnType.DATE && right.kind() == ColumnType.TIME) {
            return Operation.ADD_ELAPSED.of(left, Operation.ELAPSED.of(right, new Literal("00:00:00", DataType.TIME)));
        }
        if (left.kind() == ColumnType.TIME && right.kind() == ColumnType.DATE) {
            return plus(right, left);
        }
        if (!left.kind().hasDate() && !right.kind().hasDate()) {
            return Operation.ADD.of(number(left), number(right));
        }
        Expression days = left.kind().hasDate() ? right : left;
        if (days.kind() != ColumnType.WHOLE_NUMBER) {
            throw new Problem("Only a whole number of days can be added to a date.");
        }
        return Operation.ADD_DAYS.of(left.kind().hasDate() ? left : right, days);
    }

    /** A date minus a date is the days between. */
    public static Expression minus(Expression left, Expression right) {
        if (!left.kind().hasDate() && !right.kind().hasDate()) {
            return Operation.SUBTRACT.of(number(left), number(right));
        }
        return left.kind().hasDate() && right.kind() == ColumnType.WHOLE_NUMBER
                ? Operation.ADD_DAYS.of(left, negated(right))
                : between(ChronoUnit.DAYS, left, right);
    }

    public static Expression times(Expression left, Expression right) {
        return Operation.MULTIPLY.of(number(left), number(right));
    }

    public static Expression dividedBy(Expression left, Expression right) {
        return Operation.DIVIDE.of(number(left), number(right));
    }

    public static Expression negated(Expression value) {
        return Literal.number(value)
                .<Expression>map(constant -> Literals.number(constant.negate().toString()))
                .orElseGet(() -> Operation.NEGATE.of(number(value)));
    }

    /** A hundredth of the number, exactly. */
    public static Expression percent(Expression value) {
        return Literal.number(value)
                .<Expression>map(
                        constant -> Literals.number(constant.movePointLeft(2).toString()))
                .orElseGet(() -> times(value, Literals.number("0.01")));
    }

    /** The time from start to end, with any fraction. Between two dates, days are whole. */
    public static Expression between(ChronoUnit unit, Expression end, Expression start) {
        List<Expression> pair = Coercion.alike(List.of(
                Parameter.DATE_OR_CLOCK.accept(Literals.readLike(end, start), unit.name()),
                Parameter.DATE_OR_CLOCK.accept(Literals.readLike(start, end), unit.name())));
        return pair.get(0).kind() == ColumnType.DATE && unit == ChronoUnit.DAYS
                ? Operation.DAYS_BETWEEN.of(pair)
                : Operation.DIVIDE.of(
                        Operation.ELAPSED.of(pair),
                        Literal.of(unit.getDuration().toNanos() / 1000));
    }

    /** A number that has been rounded to no places, in a type for whole numbers; missing for infinity. */
    public static Expression whole(Expression rounded) {
        return rounded.type().isFloating() ? Operation.FINITE.of(rounded).as(DataType.WHOLE) : rounded;
    }

    /** The largest multiple of {@code step} that is not above the number; not below it, for a negative step. */
    public static Expression multipleBelow(Expression number, Expression step) {
        if (!number.type().isFloating() && !step.type().isFloating()) {
            return minus(number, Operation.REMAINDER.of(number, step));
        }
        // Rounding turns a float's 0.699999988 into the 0.7 that it stands for.
        Expression written =
                number.type().equals(DataType.SINGLE_FLOATING) ? Operation.ROUND.of(number, Literal.of(12)) : number;
        Expression multiple = times(Operation.FLOOR.of(dividedBy(written, step)), step);
        return step.type().isFloating()
                ? multiple
                : Operation.ROUND.of(multiple, Literal.of(step.type().places()));
    }

    private static Expression number(Expression value) {
        return Parameter.NUMBER.accept(value, "Arithmetic");
    }
}

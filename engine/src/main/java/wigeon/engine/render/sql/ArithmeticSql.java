package wigeon.engine.render.sql;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import wigeon.engine.expression.Call;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;

/** DuckDB's SQL for arithmetic. Left to itself, it would work in the type of the arguments, and overflow. */
final class ArithmeticSql {
    /** Beyond this many digits, a double's last bits matter and are left alone. */
    private static final int SURE_DIGITS = 13;

    private static final int MOST_ROUNDED_DIGITS = 18;

    private final Call call;
    private final ExpressionSql sql;

    ArithmeticSql(Call call, ExpressionSql sql) {
        this.call = call;
        this.sql = sql;
    }

    Fragment infix(String sign, Fragment.Binding binding) {
        DataType result = call.type();
        List<Expression> sides = call.arguments().stream()
                .map(side ->
                        result.isDecimal() || result.isFloating() || isPlainWhole(side.type()) ? side : side.as(result))
                .toList();
        Predicate<Expression> wideEnough = side -> result.isDecimal()
                ? side.type().wholeDigits() + side.type().places() == DataType.MOST_DIGITS
                : side.type().equals(result);
        Expression left = sides.get(0);
        if (sides.stream().noneMatch(wideEnough)) {
            left = left.as(
                    result.isDecimal()
                            ? DataType.decimal(DataType.MOST_DIGITS, left.type().places())
                            : result);
        }
        return sql.raw(left).infix(sign, binding, sql.raw(sides.get(1)));
    }

    Fragment quotient() {
        Expression dividend = call.argument(0);
        boolean single = call.arguments().stream().anyMatch(side -> side.type().equals(DataType.SINGLE_FLOATING));
        Fragment divisor = sql.raw(call.argument(1));
        return sql.raw(single ? dividend.as(DataType.FLOATING) : dividend)
                .infix("/", Fragment.Binding.PRODUCT, neverZero(call.argument(1)) ? divisor : divisor.unlessZero());
    }

    Fragment remainder() {
        if (call.type().isFloating()) {
            // Adding a large divisor where it is not needed would lose the remainder's last digits.
            return Fragment.template(
                    "CASE WHEN $2 <> 0 AND isfinite($2) THEN $1 % $2 + CASE WHEN $1 % $2 * sign($2) < 0 THEN $2 ELSE 0 END END",
                    inResultType(0), inResultType(1));
        }
        String remainder = "($1 % $2 + $2) % $2";
        return Fragment.template(
                neverZero(call.argument(1)) ? "(" + remainder + ")" : "CASE WHEN $2 <> 0 THEN " + remainder + " END",
                inResultType(0),
                inResultType(1));
    }

    Fragment inResultType(int index) {
        return sql.raw(call.argument(index).as(call.type()));
    }

    Fragment whole(String function, String towards) {
        Expression number = call.argument(0);
        if (number.type().isFloating()) {
            return Fragment.template(
                    "(" + function + "($1 " + towards + " CASE WHEN abs($1) < 1e" + SURE_DIGITS
                            + " THEN abs($1) * 7e-16 ELSE 0 END) + 0)",
                    asWritten(number));
        }
        return number.type().places() == 0
                ? sql.raw(number)
                : Fragment.call(function, List.of(sql.raw(number))).cast(call.type());
    }

    /** Any of the three ways of rounding to some places. */
    Fragment rounded() {
        Expression number = call.argument(0);
        Optional<Integer> constant = Literal.number(call.argument(1))
                .map(places -> places.max(BigDecimal.valueOf(-400))
                        .min(BigDecimal.valueOf(400))
                        .intValue());
        Fragment places = sql.raw(
                constant.<Expression>map(Literal::of).orElse(call.argument(1).as(DataType.SMALL_WHOLE)));
        if (call.type().isFloating()) {
            return roundedFloating(asWritten(number), places, constant);
        }
        if (constant.filter(digits -> digits >= number.type().places()).isPresent()) {
            return inResultType(0);
        }
        boolean whole = number.kind() == ColumnType.WHOLE_NUMBER;
        Fragment value = whole ? inResultType(0) : sql.raw(number);
        if (call.operation() != Operation.ROUND_UP) {
            Fragment rounded = Fragment.call(function(), List.of(value, places));
            int digits = number.type().wholeDigits() + number.type().places();
            return whole || call.type().equals(DataType.decimal(digits, constant.orElseThrow()))
                    ? rounded
                    : rounded.cast(call.type());
        }
        String unit = constant.map(digits -> BigDecimal.ONE
                        .movePointLeft(Math.max(-MOST_ROUNDED_DIGITS, digits))
                        .toPlainString())
                .orElse("CAST(pow(10, -$2) AS HUGEINT)");
        return Fragment.template(
                        "CASE WHEN $1 = trunc($1, $2) THEN trunc($1, $2) ELSE trunc($1, $2) + sign($1) * " + unit
                                + " END",
                        value,
                        places)
                .cast(call.type());
    }

    /** A double is moved by its last two bits, to the side on which the decimal that it stands for would round. */
    private Fragment roundedFloating(Fragment value, Fragment places, Optional<Integer> constant) {
        String limit = constant.filter(digits -> Math.abs(digits) < 200)
                .map(digits -> "1e" + (SURE_DIGITS - digits))
                .orElse("pow(10, " + SURE_DIGITS + " - $2)");
        String nudge = "CASE WHEN abs($1) < " + limit + " THEN 1.0000000000000007e0 ELSE 1 END";
        String inwards = "trunc($1 / " + nudge + ", $2)";
        return Fragment.template(
                call.operation() == Operation.ROUND_UP
                        ? "CASE WHEN " + inwards + " = $1 THEN $1 ELSE round(" + inwards
                                + " + sign($1) * pow(10, -$2), $2) END"
                        : "(" + function() + "($1 * " + nudge + ", $2) + 0)",
                value,
                places);
    }

    private String function() {
        return call.operation() == Operation.ROUND ? "round" : "trunc";
    }

    /** As a double. Cast directly, a float's 0.7 would be 0.699999988. */
    private Fragment asWritten(Expression number) {
        return number.type().equals(DataType.SINGLE_FLOATING)
                ? sql.raw(number).cast(DataType.TEXT).cast(DataType.FLOATING)
                : sql.raw(number.as(DataType.FLOATING));
    }

    private static boolean isPlainWhole(DataType type) {
        return !type.isDecimal() && !type.sqlName().equals("UHUGEINT");
    }

    private static boolean neverZero(Expression divisor) {
        return Literal.number(divisor).filter(number -> number.signum() != 0).isPresent();
    }
}

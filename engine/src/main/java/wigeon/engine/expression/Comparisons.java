package wigeon.engine.expression;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;

/**
 * What comparing means, in a filter and in a formula alike. A typed year, month or day counts as a whole, as does a
 * date beside a date and time: 10:00 on the 31st is on or before the 31st.
 */
public final class Comparisons {
    private Comparisons() {}

    /** {@code sign} is {@link Operation#EQUAL} or one of the four after it. */
    public static Expression of(Operation sign, Expression left, Expression right) {
        if (left instanceof Literal && !(right instanceof Literal)) {
            return of(reversed(sign), right, left);
        }
        boolean temporal = left.kind().hasDate() || left.kind() == ColumnType.TIME;
        Optional<String> typed = temporal
                ? Literal.text(right)
                : Literal.number(right).filter(number -> left.kind().isNumber()).map(BigDecimal::toString);
        if (typed.isPresent()) {
            return withTyped(sign, left, typed.get());
        }
        Expression first = Literals.readLike(left, right);
        return first.kind().hasDate() && right.kind().hasDate() && first.kind() != right.kind()
                ? sign.of(first.as(DataType.DATE), right.as(DataType.DATE))
                : sign.of(first, right);
    }

    /** Compares with a value as it was typed, or as a cell has it. */
    public static Expression withTyped(Operation sign, Expression value, String typed) {
        if (isOneValue(value.type(), typed)) {
            return sign.of(value, Literals.of(typed, value.type()));
        }
        TimeSpan span = TimeSpan.parse(typed, value.type());
        Expression start = Literals.moment(span.start(), value.type());
        Expression end = Literals.moment(span.end(), value.type());
        if (sign == Operation.EQUAL) {
            return Operation.AND.of(Operation.AT_LEAST.of(value, start), Operation.LESS.of(value, end));
        }
        if (sign == Operation.MORE || sign == Operation.AT_MOST) {
            return (sign == Operation.MORE ? Operation.AT_LEAST : Operation.LESS).of(value, end);
        }
        return sign.of(value, start);
    }

    /** Whether the value equals any of those typed. Null among them stands for missing. */
    public static Expression oneOf(Expression value, List<@Nullable String> typed) {
        List<Expression> tests = new ArrayList<>();
        List<Expression> constants = new ArrayList<>();
        boolean missing = false;
        for (String each : typed) {
            if (each == null || Literals.of(each, value.type()).value() == null) {
                missing = true;
            } else if (isOneValue(value.type(), each)) {
                constants.add(Literals.of(each, value.type()));
            } else {
                tests.add(withTyped(Operation.EQUAL, value, each));
            }
        }
        if (!constants.isEmpty()) {
            constants.add(0, value);
            tests.add(0, Operation.ONE_OF.of(constants));
        }
        if (missing) {
            tests.add(Operation.IS_MISSING.of(value));
        }
        return any(tests);
    }

    /** Whether any of at least one test is yes. */
    public static Expression any(List<Expression> tests) {
        return tests.size() == 1 ? tests.get(0) : Operation.OR.of(tests);
    }

    /** Whether a piece stands in a text, by {@link Operation#CONTAINS} or its kin, ignoring capitals. */
    public static Expression ignoringCase(Operation search, Expression text, Expression piece) {
        return search.of(Operation.LOWER.of(text), Operation.LOWER.of(piece));
    }

    /** Whether the text stands for no more than one value of the type. */
    private static boolean isOneValue(DataType type, String typed) {
        if (!type.kind().hasDate() || Literals.isEndless(typed)) {
            return true;
        }
        TimeSpan span = TimeSpan.parse(typed, type);
        return span.isMoment()
                || (type.kind() == ColumnType.DATE && span.start().plusDays(1).equals(span.end()));
    }

    private static Operation reversed(Operation sign) {
        return Map.of(
                        Operation.LESS, Operation.MORE,
                        Operation.AT_MOST, Operation.AT_LEAST,
                        Operation.MORE, Operation.LESS,
                        Operation.AT_LEAST, Operation.AT_MOST)
                .getOrDefault(sign, sign);
    }
}

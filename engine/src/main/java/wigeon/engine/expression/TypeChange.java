package wigeon.engine.expression;

import java.util.Arrays;
import java.util.List;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;

/** Turns values into another kind. A database's own casts would round 1.5 to 2 and read 0x1F as 31; here they do not fit. */
public final class TypeChange {
    private static final String WHOLE = "[+-]?\\d+(\\.0*)?";
    private static final String DECIMAL = "[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d{1,2})?";
    private static final String CLOCK = "\\d{1,2}:\\d{2}(:\\d{2}(\\.\\d+)?)?";
    private static final String DATE = "\\d{4}[-/]\\d{1,2}[-/]\\d{1,2}([ T]" + CLOCK + ")?";

    private TypeChange() {}

    /** Whether some values may not fit. */
    public static boolean mayMisfit(ColumnType kind, Expression value) {
        return !(to(kind, value) instanceof Cast || value.kind() == kind);
    }

    /** The value as that kind, or missing where it does not fit. */
    public static Expression to(ColumnType kind, Expression value) {
        if (value.kind() == kind) {
            return value;
        }
        boolean holds = value.type().equals(DataType.NONE)
                || switch (kind) {
                    case TEXT -> true;
                    case WHOLE_NUMBER -> value.kind() == ColumnType.YES_NO;
                    case DECIMAL_NUMBER -> value.kind().isNumber() || value.kind() == ColumnType.YES_NO;
                    case DATE, DATE_AND_TIME -> value.kind().hasDate();
                    case TIME -> value.kind() == ColumnType.DATE_AND_TIME;
                    case YES_NO, OTHER -> false;
                };
        return holds ? value.as(DataType.of(kind)) : read(kind, value);
    }

    private static Expression read(ColumnType kind, Expression value) {
        return switch (kind) {
            case TEXT -> value.asText();
            case WHOLE_NUMBER ->
                value.type().isFloating() ? ifWhole(value) : spelled(value, WHOLE, Operation.READ_WHOLE);
            case DECIMAL_NUMBER -> spelled(value, DECIMAL, Operation.READ_NUMBER);
            case DATE -> spelled(value, DATE, Operation.READ_DATE);
            case DATE_AND_TIME -> spelled(value, DATE, Operation.READ_DATE_AND_TIME);
            case TIME -> spelled(value, CLOCK, Operation.READ_TIME);
            case YES_NO -> {
                Expression word = Operation.LOWER.of(Operation.TRIM.of(value));
                yield Case.of(
                        List.of(
                                Comparisons.oneOf(word, Arrays.asList("yes", "y", "true", "t", "1", "1.0")),
                                Comparisons.oneOf(word, Arrays.asList("no", "n", "false", "f", "0", "0.0"))),
                        List.of(Literal.YES, Literal.NO, Literal.MISSING));
            }
            case OTHER -> throw new Problem("Choose the type to change to.");
        };
    }

    private static Expression ifWhole(Expression number) {
        Expression test = Operation.AND.of(
                Operation.LESS.of(Operation.ABSOLUTE.of(number), Literal.of(Long.MAX_VALUE)),
                Operation.EQUAL.of(Operation.REMAINDER.of(number, Literal.of(1)), Literal.of(0)));
        return Case.when(test, number.as(DataType.WHOLE));
    }

    private static Expression spelled(Expression value, String pattern, Operation reading) {
        return Case.when(Operation.MATCHES.of(value, Literal.of("\\s*" + pattern + "\\s*")), reading.of(value));
    }
}

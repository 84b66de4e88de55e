package wigeon.engine.render.sql;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import wigeon.engine.expression.Call;
import wigeon.engine.expression.Cast;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Reference;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;

/** DuckDB's SQL for comparing and for combining tests. A column stays bare where it can, so that files are skipped. */
public final class ComparisonOperators {
    private static final int LONGEST_PLAIN_LIST = 4;
    private static final Map<Operation, String> SIGNS = Map.of(
            Operation.EQUAL, "=",
            Operation.LESS, "<",
            Operation.AT_MOST, "<=",
            Operation.MORE, ">",
            Operation.AT_LEAST, ">=");

    private ComparisonOperators() {}

    /** See {@link ExpressionSql#test}. */
    static Fragment test(Call call, ExpressionSql sql) {
        if (call.operation() == Operation.AND || call.operation() == Operation.OR) {
            return joined(call, sql::test, " ");
        }
        if (!SIGNS.containsKey(call.operation())) {
            return sql.value(call);
        }
        String sign = sign(call);
        Expression subject = call.argument(0);
        if (subject instanceof Reference && sql.mayBeNaN(subject) && call.argument(1) instanceof Literal) {
            Fragment column = sql.raw(subject);
            Fragment test = column.infix(sign, Fragment.Binding.COMPARISON, sql.beside(call.argument(1)));
            return call.operation() == Operation.MORE || call.operation() == Operation.AT_LEAST
                    ? new Fragment(test.sql() + " AND " + column.sql() + " < 'NaN'", Fragment.Binding.AND)
                    : test;
        }
        return side(call, 0, sql).infix(sign, Fragment.Binding.COMPARISON, side(call, 1, sql));
    }

    /** The value of a comparison. */
    static Fragment compared(Call call, ExpressionSql sql) {
        Fragment left = side(call, 0, sql);
        Fragment right = side(call, 1, sql);
        boolean struck = WideComparisons.strikes(call.argument(0).type())
                && call.arguments().stream().noneMatch(Literal.class::isInstance);
        return struck
                ? Fragment.template(WideComparisons.value("$1", sign(call), "$2"), left, right)
                : left.infix(sign(call), Fragment.Binding.COMPARISON, right);
    }

    /** An AND or an OR of tests, with {@code gap} before each operator. */
    public static Fragment joined(Call call, Function<Expression, Fragment> test, String gap) {
        Fragment.Binding binding = call.operation() == Operation.AND ? Fragment.Binding.AND : Fragment.Binding.OR;
        return new Fragment(
                call.arguments().stream()
                        .map(test)
                        .map(part -> part.binding() == binding ? part.sql() : part.within(Fragment.Binding.COMPARISON))
                        .collect(Collectors.joining(gap + binding + " ")),
                binding);
    }

    static Fragment oneOf(Call call, ExpressionSql sql) {
        Expression subject = call.argument(0);
        Fragment value = sql.value(subject.type().isDecimal() ? subject : uncast(subject));
        List<Expression> constants =
                call.arguments().subList(1, call.arguments().size());
        if (constants.size() > TextBuckets.MOST_UNHASHED
                && constants.stream()
                        .allMatch(constant -> Literal.text(constant).isPresent())) {
            Fragment text = sql.value(subject);
            return Fragment.closed(
                    "list_contains(" + new TextBuckets(constants).near(text, constants, sql) + ", " + text.sql() + ")");
        }
        String list = Fragment.list(constants.stream().map(sql::beside).toList());
        // DuckDB turns a long IN into a join, which is free to shuffle the rows.
        return call.arguments().size() - 1 <= LONGEST_PLAIN_LIST
                ? value.infix("IN", Fragment.Binding.COMPARISON, Fragment.closed("(" + list + ")"))
                : Fragment.closed("list_contains([" + list + "], " + value.sql() + ")");
    }

    /** The least or the greatest of some values. */
    static Fragment extreme(Call call, ExpressionSql sql) {
        boolean least = call.operation() == Operation.LEAST;
        if (call.kind() != ColumnType.TEXT) {
            return Fragment.call(least ? "least" : "greatest", sql.together(call.arguments()));
        }
        Column word = new Column("word", call.type());
        String key = new ExpressionSql("", Set.of(), sql.order(), sql.dialect())
                .sortKey(new Reference(word))
                .sql();
        return Fragment.closed("list_" + (least ? "min" : "max") + "(list_transform(["
                + Fragment.list(sql.together(call.arguments()))
                + "], lambda word: CASE WHEN word IS NOT NULL THEN {'key': "
                + key + ", 'text': word} END))['text']");
    }

    /** The value without a cast that DuckDB makes by itself, and rightly, beside a constant. */
    public static Expression uncast(Expression value) {
        if (!(value instanceof Cast cast)) {
            return value;
        }
        DataType from = cast.value().type();
        boolean exactNumbers = from.kind().isNumber()
                && cast.kind().isNumber()
                && !cast.type().isFloating()
                && (from.fitsWhole() || from.places() > 0);
        boolean coarseTimes = cast.type().equals(DataType.DATE_AND_TIME)
                && from.kind().hasDate()
                && !from.isInstant()
                && !from.equals(DataType.NANOSECOND_DATE_AND_TIME);
        return exactNumbers || coarseTimes ? cast.value() : value;
    }

    private static String sign(Call call) {
        return Objects.requireNonNull(SIGNS.get(call.operation()));
    }

    private static Fragment side(Call call, int index, ExpressionSql sql) {
        Expression side =
                call.argument(1 - index) instanceof Literal ? uncast(call.argument(index)) : call.argument(index);
        return call.operation() == Operation.EQUAL ? sql.beside(side) : sql.sortKey(side);
    }
}

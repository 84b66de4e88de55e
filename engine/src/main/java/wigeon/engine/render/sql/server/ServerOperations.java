package wigeon.engine.render.sql.server;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wigeon.engine.expression.Aggregate;
import wigeon.engine.expression.Call;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Window;
import wigeon.engine.render.sql.ComparisonOperators;
import wigeon.engine.render.sql.ExpressionSql;
import wigeon.engine.render.sql.Fragment;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;

/** A server's SQL for the operations that are known to give the same there. The dialects have those that differ. */
record ServerOperations(Call call, ExpressionSql sql, ServerDialect dialect) {
    private static final int MOST_RECODED = 500;
    private static final Pattern TIME_CODE = Pattern.compile("%-?.?|[^%]+");
    private static final Map<Operation, String> SIGNS = Map.of(
            Operation.EQUAL,
            "=",
            Operation.LESS,
            "<",
            Operation.AT_MOST,
            "<=",
            Operation.MORE,
            ">",
            Operation.AT_LEAST,
            ">=");

    static Optional<String> sign(Operation operation) {
        return Optional.ofNullable(SIGNS.get(operation));
    }

    Fragment written() {
        ServerArithmetic arithmetic = new ServerArithmetic(call, sql, dialect);
        return switch (call.operation()) {
            case AND, OR -> ComparisonOperators.joined(call, sql::value, " ");
            case NOT -> fill("(NOT coalesce($1, false))");
            case IS_MISSING -> argument(0).is("NULL");
            case FIRST_FILLED -> firstFilled(arguments());
            case LEAST -> extreme(ServerDialect.Piece.LEAST_FILLED);
            case GREATEST -> extreme(ServerDialect.Piece.GREATEST_FILLED);
            case EQUAL, LESS, AT_MOST, MORE, AT_LEAST ->
                side(0).infix(sign(call.operation()).orElseThrow(), Fragment.Binding.COMPARISON, side(1));
            case ONE_OF -> side(0).infix("IN", Fragment.Binding.COMPARISON, Fragment.closed("(" + rest() + ")"));
            case ADD -> arithmetic.inResultType("($1 + $2)");
            case SUBTRACT -> arithmetic.inResultType("($1 - $2)");
            case NEGATE -> arithmetic.inResultType("(- $1)");
            case ABSOLUTE -> arithmetic.inResultType("abs($1)");
            case MULTIPLY -> arithmetic.product();
            case DIVIDE -> arithmetic.inResultType("($1 / nullif($2, 0))");
            case REMAINDER -> arithmetic.remainder();
            case ROUND, ROUND_UP, ROUND_DOWN -> arithmetic.rounded();
            case FLOOR -> arithmetic.whole("floor", "+");
            case CEILING -> arithmetic.whole("ceil", "-");
            case FINITE -> finite();
            case RANDOM -> Fragment.closed("random()");
            case POWER, EXP -> arithmetic.finite(arithmetic.ofDoubles(own()));
            case SQUARE_ROOT -> arithmetic.ofDoubles("CASE WHEN $1 >= 0 THEN sqrt($1) END");
            case LN -> arithmetic.ofDoubles("CASE WHEN $1 > 0 THEN ln($1) END");
            case LOG10 -> arithmetic.ofDoubles("CASE WHEN $1 > 0 THEN log10($1) END");
            case CONCATENATE -> concatenated(arguments());
            case JOIN_TEXT ->
                dialect.fill(
                        "CASE WHEN $2 IS NOT NULL THEN concat_ws($1, $3) END",
                        argument(0),
                        firstFilled(arguments().subList(1, call.arguments().size())),
                        Fragment.closed(rest()));
            case LENGTH -> fill("CAST(length($1) AS bigint)");
            case TRIM -> fill("trim(BOTH ' ' FROM $1)");
            case POSITION -> fill("CAST(nullif(strpos($1, $2), 0) AS bigint)");
            case CONTAINS -> fill("(strpos($1, $2) > 0)");
            case STARTS_WITH -> fill("starts_with($1, $2)");
            case ENDS_WITH -> fill("starts_with(reverse($1), reverse($2))");
            case LOWER, LEFT, RIGHT, MIDDLE, REPLACE, MAKE_TIME -> fill(own());
            case UPPER -> ownIf(call.parts().noneMatch(part -> part instanceof Aggregate || part instanceof Window));
            case SPLIT_PART -> ownIf(!Literal.text(call.argument(1)).orElse("").isEmpty());
            case RECODE -> recoded();
            case FORMAT_TIME -> formatted();
            case YEAR, QUARTER, MONTH, ISO_WEEK, DAY, DAY_OF_YEAR, ISO_WEEKDAY, HOUR, MINUTE, SECOND ->
                dialect.fill(own(), clock(call.argument(0)));
            case START_OF -> dialect.fill("date_trunc($2, $1)", stamp(call.argument(0)), argument(1));
            case MAKE_DATE -> madeDate();
            case ADD_DAYS, ADD_MONTHS -> moved();
            case DAYS_BETWEEN -> dialect.fill(own(), as(0, DataType.DATE), as(1, DataType.DATE));
            case ELAPSED -> elapsed();
            default -> throw dialect.lacks(call.operation());
        };
    }

    private String own() {
        return dialect.template(call.operation()).orElseThrow(() -> dialect.lacks(call.operation()));
    }

    private Fragment ownIf(boolean fits) {
        if (!fits) {
            throw dialect.lacks(call.operation());
        }
        return fill(own());
    }

    private Fragment argument(int index) {
        return sql.value(call.argument(index));
    }

    private Fragment as(int index, DataType type) {
        return sql.value(call.argument(index).as(type));
    }

    private List<Fragment> arguments() {
        return call.arguments().stream().map(sql::value).toList();
    }

    private String rest() {
        return Fragment.list(arguments().subList(1, call.arguments().size()));
    }

    private Fragment fill(String template) {
        return dialect.fill(template, arguments().toArray(Fragment[]::new));
    }

    private static Fragment firstFilled(List<Fragment> values) {
        return values.size() == 1 ? values.get(0) : Fragment.call("coalesce", values);
    }

    private static Fragment concatenated(List<Fragment> pieces) {
        return Fragment.closed("concat_ws('', " + Fragment.list(pieces) + ")");
    }

    private Fragment side(int index) {
        Expression side = call.argument(index);
        boolean besideConstant =
                call.argument(1 - index) instanceof Literal && side.type().places() == 0;
        Expression bare = besideConstant ? ComparisonOperators.uncast(side) : side;
        return call.operation() == Operation.EQUAL || call.operation() == Operation.ONE_OF
                ? sql.value(bare)
                : sql.sortKey(bare);
    }

    private Fragment extreme(ServerDialect.Piece piece) {
        Fragment key = dialect.fill(
                piece,
                Fragment.closed(Fragment.list(
                        call.arguments().stream().map(sql::sortKey).toList())));
        return call.kind() == ColumnType.TEXT ? dialect.textOf(key, call.type().order()) : key;
    }

    private Fragment finite() {
        if (call.type().isFloating()) {
            return new ServerArithmetic(call, sql, dialect).finite(sql.raw(call.argument(0)));
        }
        return call.kind().hasDate()
                ? dialect.fill(
                        "CASE WHEN $2 THEN $1 END",
                        argument(0),
                        dialect.fill(ServerDialect.Piece.IS_FINITE_DATE, argument(0)))
                : argument(0);
    }

    private Fragment recoded() {
        if (call.arguments().size() > 2 * MOST_RECODED) {
            throw dialect.lacks("so many replacements");
        }
        List<Fragment> values = arguments();
        return Fragment.closed(IntStream.iterate(1, index -> index < values.size(), index -> index + 2)
                .mapToObj(index -> " WHEN " + values.get(index).sql() + " THEN "
                        + values.get(index + 1).sql())
                .collect(Collectors.joining(
                        "",
                        "CASE " + values.get(0).sql(),
                        " ELSE " + values.get(0).sql() + " END")));
    }

    private Fragment clock(Expression time) {
        return time.type().isInstant() ? stamp(time) : sql.value(time);
    }

    private Fragment stamp(Expression time) {
        return sql.value(time.as(DataType.DATE_AND_TIME));
    }

    private Fragment formatted() {
        if (!call.argument(0).kind().hasDate()) {
            throw dialect.lacks(call.operation());
        }
        Fragment time = stamp(call.argument(0));
        List<Fragment> pieces = TIME_CODE
                .matcher(Literal.text(call.argument(1)).orElseThrow(() -> dialect.lacks(call.operation())))
                .results()
                .map(MatchResult::group)
                .map(piece -> piece.startsWith("%")
                        ? dialect.fill(dialect.timeCode(piece).orElseThrow(() -> dialect.lacks(call.operation())), time)
                        : dialect.beside(Literal.of(piece)))
                .toList();
        return dialect.fill(
                "CASE WHEN $1 IS NOT NULL THEN $2 END",
                time,
                concatenated(pieces.isEmpty() ? List.of(dialect.beside(Literal.of(""))) : pieces));
    }

    /** Counted on from the start of year 1. A day that its month lacks runs over into the next. */
    private Fragment madeDate() {
        Expression month = call.argument(1);
        Expression day = call.argument(2);
        Expression months = Operation.ADD.of(Operation.MULTIPLY.of(call.argument(0), Literal.of(12)), month);
        Expression first = Operation.ADD_MONTHS.of(
                new Literal("2000-01-01", DataType.DATE), Operation.SUBTRACT.of(months, Literal.of(2000 * 12 + 1)));
        Expression date = Operation.ADD_DAYS.of(first, Operation.SUBTRACT.of(day, Literal.of(1)));
        return dialect.fill(
                "CASE WHEN $1 BETWEEN 1 AND 12 AND $2 BETWEEN 1 AND 31 THEN $3 END",
                argument(1),
                argument(2),
                sql.value(Case.when(Operation.EQUAL.of(Operation.DAY.of(date), day), date)));
    }

    private Fragment moved() {
        Expression start = call.argument(0).as(DataType.DATE_AND_TIME);
        if (call.type().equals(DataType.DATE_AND_TIME)) {
            return dialect.fill(own(), sql.value(start), argument(1));
        }
        return sql.value(call.operation().of(start, call.argument(1)).as(call.type()));
    }

    private Fragment elapsed() {
        if (call.argument(0).kind() == ColumnType.TIME) {
            return dialect.fill(ServerDialect.Piece.TIME_OF_DAY_ELAPSED, argument(0), argument(1));
        }
        Fragment[] stamps = call.arguments().stream()
                .map(time -> stamp(time.type().isInstant() ? time.as(DataType.of(Column.INSTANT)) : time))
                .toArray(Fragment[]::new);
        return dialect.fill(own(), stamps);
    }
}

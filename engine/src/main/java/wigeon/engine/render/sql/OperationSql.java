package wigeon.engine.render.sql;

import java.util.List;
import wigeon.engine.expression.Call;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;

/** DuckDB's SQL for each {@link Operation}. In a template, $1 and so on stand for the arguments. */
final class OperationSql {
    private static final String ACCENTED = "\\p{Latin}\\p{Greek}\\p{Cyrillic}\\x{300}-\\x{36F}";
    private static final String WILDCARDS = """
            '(?s)^(.*?)' || array_to_string(list_transform(regexp_extract_all($2, '(?s)~[*?~]|.'), lambda mark: \
            CASE mark WHEN '*' THEN '.*' WHEN '?' THEN '.' ELSE regexp_escape(right(mark, 1)) END), '')""";

    private static final String BEFORE_PIECE =
            "(length(array_to_string(string_split($1, $2)[1:$4], '')) + ($4 - 1) * length($2))";
    static final String REPLACE_ONE =
            "CASE WHEN $4 >= 1 AND $2 || $3 IS NOT NULL THEN CASE WHEN $2 = '' OR len(string_split($1, $2)) <= $4 THEN $1 ELSE left($1, "
                    + BEFORE_PIECE + ") || $3 || substring($1, " + BEFORE_PIECE + " + length($2) + 1) END END";
    private static final String JSON_RECORD = "regexp_matches($1, '^\\s*\\{') AND json_valid($1)";

    private final Call call;
    private final ExpressionSql sql;

    private OperationSql(Call call, ExpressionSql sql) {
        this.call = call;
        this.sql = sql;
    }

    static Fragment of(Call call, ExpressionSql sql) {
        return new OperationSql(call, sql).sql();
    }

    private Fragment sql() {
        ArithmeticSql arithmetic = new ArithmeticSql(call, sql);
        return switch (call.operation()) {
            case AND, OR -> ComparisonOperators.joined(call, sql::value, " ");
            // SQL's NOT would be missing where the test is.
            case NOT ->
                call.argument(0) instanceof Call test && test.operation() == Operation.IS_MISSING
                        ? sql.value(test.argument(0)).is("NOT NULL")
                        : argument(0).is("NOT TRUE");
            case IS_MISSING -> argument(0).is("NULL");
            case FIRST_FILLED -> Fragment.call("coalesce", sql.together(call.arguments()));
            case LEAST, GREATEST -> ComparisonOperators.extreme(call, sql);
            case FAIL -> function("error");

            case EQUAL, LESS, AT_MOST, MORE, AT_LEAST -> ComparisonOperators.compared(call, sql);
            case ONE_OF -> ComparisonOperators.oneOf(call, sql);

            case ADD -> arithmetic.infix("+", Fragment.Binding.SUM);
            case SUBTRACT -> arithmetic.infix("-", Fragment.Binding.SUM);
            case MULTIPLY -> arithmetic.infix("*", Fragment.Binding.PRODUCT);
            case DIVIDE -> arithmetic.quotient();
            case REMAINDER -> arithmetic.remainder();
            case NEGATE -> Fragment.template("(-$1)", arithmetic.inResultType(0));
            case ABSOLUTE -> Fragment.template("abs($1)", arithmetic.inResultType(0));
            case ROUND, ROUND_UP, ROUND_DOWN -> arithmetic.rounded();
            case FLOOR -> arithmetic.whole("floor", "+");
            case CEILING -> arithmetic.whole("ceil", "-");
            case RANDOM -> function("random");
            case FINITE ->
                call.type().isFloating() || call.kind().hasDate() ? finite(sql.raw(call.argument(0))) : argument(0);
            case POWER -> finite(template("CASE WHEN $1 <> 0 OR $2 >= 0 THEN pow($1, $2) END"));
            case SQUARE_ROOT -> template("CASE WHEN $1 >= 0 THEN sqrt($1) END");
            case EXP -> finite(function("exp"));
            case LN -> template("CASE WHEN $1 > 0 THEN ln($1) END");
            case LOG10 -> template("CASE WHEN $1 > 0 THEN log10($1) END");

            case CONCATENATE -> function("concat");
            case JOIN_TEXT ->
                Fragment.closed("CASE WHEN coalesce("
                        + Fragment.list(arguments().subList(1, call.arguments().size())) + ") IS NOT NULL THEN "
                        + function("concat_ws").sql() + " END");
            case LENGTH -> function("length");
            case UPPER -> function("upper");
            case LOWER -> function("lower");
            // DuckDB writes the list out twice, unseen. Naming the text twice here has a long one worked out once.
            case CAPITALISE ->
                template(
                        "CASE WHEN $1 IS NOT NULL THEN array_to_string(list_transform(regexp_extract_all($1, $2 || '|(?s).'), lambda word: upper(word[1]) || lower(word[2:])), '') END");
            case TRIM -> template("trim($1, ' ')");
            case WITHOUT_ACCENTS ->
                template(
                        "CASE WHEN strlen($1) = length($1) THEN $1 ELSE array_to_string(list_transform(regexp_extract_all($1, '["
                                + ACCENTED + "]+|[^" + ACCENTED + "]+'), lambda run: CASE WHEN regexp_matches(run, '["
                                + ACCENTED
                                + "]') THEN strip_accents(run) ELSE run END), '') END");
            case LEFT -> template("CASE WHEN $2 >= 0 THEN left($1, $2) END");
            case RIGHT -> template("CASE WHEN $2 >= 0 THEN right($1, $2) END");
            case MIDDLE -> template("CASE WHEN $2 >= 1 AND $3 >= 0 THEN substring($1, $2, $3) END");
            case REPLACE -> function("replace");
            case REPLACE_ONE -> template(REPLACE_ONE);
            case REPLACE_MATCHES -> template("regexp_replace($1, $2, $3, 'g')");
            case MATCHES -> function("regexp_full_match");
            case SPLIT_PART ->
                template(
                        Literal.text(call.argument(1)).isPresent()
                                ? "string_split($1, $2)[$3]"
                                : "CASE WHEN $2 IS NOT NULL THEN string_split($1, $2)[$3] END");
            // regexp_extract would give empty text where nothing matches.
            case EXTRACT_MATCH -> template("regexp_extract_all($1, $2, $3)[1]");
            case RECODE -> RecodeSql.of(call, arguments(), sql);
            case FIELD ->
                call.type().isFloating()
                        ? template("CASE WHEN NOT isnan(struct_extract($1, $2)) THEN struct_extract($1, $2) END")
                        : function("struct_extract");
            case JSON_FIELD ->
                Fragment.template(
                        "CASE WHEN " + JSON_RECORD + " THEN json_extract_string($1, $2) END",
                        argument(0),
                        sql.value(jsonPointer()));
            case IS_JSON_RECORD -> template("(" + JSON_RECORD + ")");
            case POSITION -> template("CASE WHEN contains($1, $2) THEN strpos($1, $2) END");
            case WILDCARD_POSITION ->
                template("CASE WHEN regexp_matches($1, " + WILDCARDS + ") THEN length(regexp_extract($1, " + WILDCARDS
                        + ", 1)) + 1 END");
            case CONTAINS -> function("contains");
            case STARTS_WITH -> function("starts_with");
            case ENDS_WITH -> function("ends_with");
            case FIXED_POINT -> template("CAST(TRY_CAST($1 AS DECIMAL(38, $2)) AS VARCHAR)");
            case GROUP_DIGITS -> template("reverse(regexp_replace(reverse($1), '(\\d{3})\\B', '\\1,', 'g'))");
            case FORMAT_TIME ->
                onClocks(
                        call.argument(0).kind() == ColumnType.TIME
                                ? "strftime(DATE '1899-12-30' + $1, $2)"
                                : "strftime($1, $2)");

            case READ_WHOLE, READ_NUMBER, READ_DATE, READ_DATE_AND_TIME, READ_TIME ->
                template("TRY_CAST($1 AS " + call.type().sqlName() + ")");

            case YEAR -> onClocks("year($1)");
            case QUARTER -> onClocks("quarter($1)");
            case MONTH -> onClocks("month($1)");
            case ISO_WEEK -> onClocks("week($1)");
            case DAY -> onClocks("day($1)");
            case DAY_OF_YEAR -> onClocks("dayofyear($1)");
            case ISO_WEEKDAY -> onClocks("isodow($1)");
            case HOUR -> onClocks("hour($1)");
            case MINUTE -> onClocks("minute($1)");
            case SECOND -> onClocks("second($1)");
            case START_OF -> onClocks("date_trunc($2, $1)");
            case MAKE_DATE -> template("try(make_date($1, $2, $3))");
            case MAKE_TIME -> template("(TIME '00:00' + to_seconds($1))");
            case ADD_DAYS -> moved("to_days");
            case ADD_MONTHS -> moved("to_months");
            case ADD_ELAPSED ->
                Fragment.template(
                        "($1 + to_microseconds($2))",
                        inMicroseconds(0),
                        sql.value(call.argument(1).as(DataType.WHOLE)));
            case DAYS_BETWEEN ->
                sql.value(call.argument(0).as(DataType.DATE))
                        .infix(
                                "-",
                                Fragment.Binding.SUM,
                                sql.value(call.argument(1).as(DataType.DATE)));
            case ELAPSED -> Fragment.template("(epoch_us($1) - epoch_us($2))", inMicroseconds(0), inMicroseconds(1));
        };
    }

    private Fragment argument(int index) {
        return sql.value(call.argument(index));
    }

    private List<Fragment> arguments() {
        return call.arguments().stream().map(sql::value).toList();
    }

    private Fragment function(String name) {
        return Fragment.call(name, arguments());
    }

    private Fragment template(String template) {
        return Fragment.template(template, arguments().toArray(Fragment[]::new));
    }

    /** With the first argument as clocks show it. */
    private Fragment onClocks(String template) {
        Fragment[] arguments = arguments().toArray(Fragment[]::new);
        arguments[0] = clock();
        return Fragment.template(template, arguments);
    }

    private Fragment clock() {
        Expression time = call.argument(0);
        return time.type().isInstant() ? sql.value(time.as(DataType.DATE_AND_TIME)) : inMicroseconds(0);
    }

    private Fragment inMicroseconds(int index) {
        Expression time = call.argument(index);
        if (time.type().equals(DataType.NANOSECOND_DATE_AND_TIME)) {
            return sql.value(time.as(DataType.DATE_AND_TIME));
        }
        return sql.value(time.kind() == ColumnType.TIME ? time.as(DataType.TIME) : time);
    }

    private Fragment moved(String interval) {
        Fragment amount =
                Fragment.call(interval, List.of(sql.value(call.argument(1).as(DataType.SMALL_WHOLE))));
        return CastSql.of(clock().infix("+", Fragment.Binding.SUM, amount), DataType.DATE_AND_TIME, call.type());
    }

    /** A path would take the name * for every field. */
    private Literal jsonPointer() {
        return Literal.of("/"
                + Literal.text(call.argument(1))
                        .orElseThrow()
                        .replace("~", "~0")
                        .replace("/", "~1"));
    }

    private static Fragment finite(Fragment number) {
        return Fragment.template("CASE WHEN isfinite($1) THEN $1 END", number);
    }
}

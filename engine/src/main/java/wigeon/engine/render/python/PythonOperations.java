package wigeon.engine.render.python;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wigeon.engine.expression.Call;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.render.script.Code;
import wigeon.engine.render.script.Expressions;
import wigeon.engine.render.script.Inexpressible;
import wigeon.engine.render.script.Regex;
import wigeon.engine.render.script.ScriptOperations;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;

/** Polars for each {@link Operation}. Functions without {@code pl.} are in {@code helpers.py}. */
final class PythonOperations extends ScriptOperations {
    private static final Map<String, String> PERIODS =
            Map.of("year", "1y", "quarter", "1q", "month", "1mo", "week", "1w", "day", "1d", "hour", "1h");

    private final PythonExpressions polars;

    PythonOperations(Call call, PythonExpressions polars) {
        super(call, polars);
        this.polars = polars;
    }

    @Override
    protected String calling(String function, List<String> arguments) {
        return PythonSyntax.call(function, arguments);
    }

    Code code() {
        return switch (call.operation()) {
            case AND -> joined(" & ", Code.Binding.AND);
            case OR -> joined(" | ", Code.Binding.OR);
            case NOT -> not(first());
            case IS_MISSING -> template("$1.is_null()");
            case FIRST_FILLED -> call.arguments().size() == 2 ? template("$1.fill_null(#2)") : function("pl.coalesce");
            case LEAST -> function("pl.min_horizontal");
            case GREATEST -> function("pl.max_horizontal");
            case FAIL, RANDOM -> throw Inexpressible.of(call.operation());
            case EQUAL, LESS, AT_MOST, MORE, AT_LEAST -> compared();
            case ONE_OF -> oneOf();
            case ADD -> arithmetic("+", Code.Binding.SUM);
            case SUBTRACT -> arithmetic("-", Code.Binding.SUM);
            case MULTIPLY -> arithmetic("*", Code.Binding.PRODUCT);
            case DIVIDE -> polars.fill("divide($1, #2)", wide(0), wide(1));
            case REMAINDER ->
                polars.fill(
                        call.type().places() > 0
                                ? "remainder($1, $2, " + call.type().places() + ")"
                                : "remainder($1, #2)",
                        wide(0),
                        wide(1));
            case NEGATE -> polars.fill("-$1", signed()).bound(Code.Binding.SIGN);
            case ABSOLUTE -> polars.fill("$1.abs()", signed());
            case ROUND -> rounded("round_half_up", "0.5");
            case ROUND_UP -> rounded("round_up", "0");
            case ROUND_DOWN -> rounded("round_down", "1");
            case FLOOR -> whole("whole_below($1)", "$1.floor()");
            case CEILING -> whole("whole_above($1)", "$1.ceil()");
            case FINITE -> function("finite");
            case POWER -> floating("finite($1.pow($2))");
            case SQUARE_ROOT -> floating("$1.sqrt().fill_nan(None)");
            case EXP -> floating("finite($1.exp())");
            case LN -> floating("pl.when($1 > 0).then($1.log())");
            case LOG10 -> floating("pl.when($1 > 0).then($1.log10())");
            case CONCATENATE ->
                Code.closed(PythonSyntax.call(
                        "pl.concat_str",
                        Stream.concat(texts().stream(), Stream.of("ignore_nulls=True"))
                                .toList()));
            case JOIN_TEXT -> function("join_text");
            case LENGTH -> template("$1.str.len_chars()");
            case UPPER -> function("upper");
            case LOWER -> function("lower");
            case CAPITALISE -> polars.fill("capitalise($1, $2)", argument(0), pattern(Regex.RUST::of));
            case TRIM -> template("$1.str.strip_chars(\" \")");
            case WITHOUT_ACCENTS -> function("without_accents");
            case LEFT ->
                template(
                        Expressions.isAtLeast(second(), 0)
                                ? "$1.str.head(#2)"
                                : "pl.when($2 >= 0).then($1.str.head($2))");
            case RIGHT ->
                template(
                        Expressions.isAtLeast(second(), 0)
                                ? "$1.str.tail(#2)"
                                : "pl.when($2 >= 0).then($1.str.tail($2))");
            case MIDDLE -> function("middle");
            case REPLACE ->
                Expressions.isPlainText(second())
                                && Literal.text(call.argument(2)).isPresent()
                        ? template("$1.str.replace_all(#2, #3, literal=True)")
                        : function("replace_text");
            case REPLACE_ONE -> function("replace_one");
            case REPLACE_MATCHES ->
                polars.fill("$1.str.replace_all($2, $3)", argument(0), pattern(Regex.RUST::each), replacement());
            case MATCHES -> polars.fill("$1.str.contains($2)", argument(0), pattern(Regex.RUST::whole));
            case EXTRACT_MATCH ->
                polars.fill("$1.str.extract($2, #3)", argument(0), pattern(Regex.RUST::of), argument(2));
            case RECODE ->
                polars.fill(
                        "$1.replace($2)",
                        argument(0),
                        Code.closed(PythonSyntax.dictionary(IntStream.iterate(
                                        1, index -> index < call.arguments().size(), index -> index + 2)
                                .mapToObj(index -> argument(index).text() + ": "
                                        + argument(index + 1).text())
                                .toList())));
            case FIELD -> template("$1.struct.field(#2)" + PythonReader.settling(call.type()));
            case JSON_FIELD -> template("json_field($1, #2)");
            case IS_JSON_RECORD -> function("is_json_record");
            case SPLIT_PART ->
                Expressions.isPlainText(second()) && Expressions.isPlainNumber(call.argument(2))
                        ? template("$1.str.split(#2).list.get(" + index(call.argument(2)) + ", null_on_oob=True)")
                        : polars.fill(
                                "split_part($1, $2, $3)",
                                argument(0),
                                argument(1),
                                polars.widened(argument(2), call.argument(2), DataType.WHOLE));
            case POSITION -> function("position");
            case WILDCARD_POSITION -> function("find_wildcards");
            case CONTAINS -> template("$1.str.contains(#2, literal=True)");
            case STARTS_WITH -> template("$1.str.starts_with(#2)");
            case ENDS_WITH -> template("$1.str.ends_with(#2)");
            case FIXED_POINT ->
                first().kind() == ColumnType.WHOLE_NUMBER
                        ? template("($1.cast(pl.String) + "
                                + Code.quoted(BigDecimal.ZERO
                                        .setScale(index(second()) + (Expressions.isPlainNumber(second()) ? 1 : 0))
                                        .toPlainString()
                                        .substring(1))
                                + ")")
                        : template("fixed_point($1, #2)");
            case GROUP_DIGITS ->
                template("$1.str.reverse().str.replace_all(r\"(\\d{3})\\B\", \"${1},\").str.reverse()");
            case FORMAT_TIME ->
                template(
                        switch (first().kind()) {
                            case TIME -> "pl.date(1899, 12, 30).dt.combine($1).dt.strftime(#2)";
                            case DATE ->
                                Literal.text(second()).orElseThrow().matches("(?s).*%-?[HIMSp].*")
                                        ? "$1.cast(pl.Datetime).dt.strftime(#2)"
                                        : "$1.dt.strftime(#2)";
                            case TEXT, WHOLE_NUMBER, DECIMAL_NUMBER, YES_NO, DATE_AND_TIME, OTHER ->
                                "$1.dt.strftime(#2)";
                        });
            case READ_WHOLE -> template(call.type().fitsWhole() ? "read_whole($1)" : "read_whole($1, pl.Int128)");
            case READ_NUMBER ->
                template("$1.str.strip_chars().cast(pl.Float64, strict=False)"
                        + (call.type().isFloating() ? ".fill_nan(None)" : ""));
            case READ_DATE -> template("read_iso($1).dt.date()");
            case READ_DATE_AND_TIME ->
                call.arguments().size() == 1
                        ? function("read_iso")
                        : byPatterns(pattern -> pattern.replace(".%f", "%.f").replace("%z", "%#z"));
            case READ_TIME -> template("read_iso(\"1970-01-01 \" + $1.str.strip_chars()).dt.time()");
            case YEAR -> template("$1.dt.year()");
            case QUARTER -> template("$1.dt.quarter()");
            case MONTH -> template("$1.dt.month()");
            case ISO_WEEK -> template("$1.dt.week()");
            case DAY -> template("$1.dt.day()");
            case DAY_OF_YEAR -> template("$1.dt.ordinal_day()");
            case ISO_WEEKDAY -> template("$1.dt.weekday()");
            case HOUR -> template("$1.dt.hour()");
            case MINUTE -> template("$1.dt.minute()");
            case SECOND -> template("$1.dt.second()");
            case START_OF ->
                polars.fill(
                        "$1.dt.truncate(\"" + PERIODS.get(Literal.text(second()).orElseThrow()) + "\")",
                        List.of(first().as(DataType.DATE_AND_TIME)));
            case MAKE_DATE -> function("make_date");
            case MAKE_TIME -> template("($1.cast(pl.Int64) * 10**9).cast(pl.Time)");
            case ADD_DAYS -> moved("d");
            case ADD_MONTHS -> moved("mo");
            case ADD_ELAPSED ->
                polars.fill("($1 + pl.duration(microseconds=#2))", List.of(first().as(call.type()), second()));
            case DAYS_BETWEEN ->
                polars.fill(
                        "($1 - $2).dt.total_days()", List.of(first().as(DataType.DATE), second().as(DataType.DATE)));
            case ELAPSED ->
                polars.fill(
                        "($1 - $2).dt.total_microseconds()",
                        List.of(inMicroseconds(first()), inMicroseconds(second())));
        };
    }

    private static Expression inMicroseconds(Expression time) {
        return time.type().equals(DataType.NANOSECOND_DATE_AND_TIME) ? time.as(DataType.DATE_AND_TIME) : time;
    }

    /** A constant position from 1, or from -1 at the end, as Python counts it. */
    private static int index(Expression position) {
        int number = Literal.number(position).orElseThrow().intValue();
        return number > 0 ? number - 1 : number;
    }

    /** In Python, these signs hold tighter than comparisons. */
    private Code joined(String sign, Code.Binding level) {
        return new Code(
                call.arguments().stream()
                        .map(test -> polars.lifted(polars.value(test)))
                        .map(test -> test.binding() == level ? test.text() : test.within(Code.Binding.SIGN))
                        .collect(Collectors.joining(sign)),
                level);
    }

    private Code not(Expression test) {
        Optional<Call> missing = Expressions.callOf(Operation.IS_MISSING, test);
        Optional<Call> equal = Expressions.callOf(Operation.EQUAL, test)
                .filter(sides -> sides.argument(1) instanceof Literal constant
                        && constant.value() != null
                        && constant.kind() == ColumnType.TEXT);
        if (missing.isPresent() || equal.isPresent()) {
            return polars.fill(
                    missing.isPresent() ? "$1.is_not_null()" : "$1.ne_missing(#2)",
                    missing.or(() -> equal).orElseThrow().arguments());
        }
        return template(Expressions.neverMissing(test) ? "~$1" : "~$1.fill_null(False)")
                .bound(Code.Binding.SIGN);
    }

    private Code compared() {
        String sign = Objects.requireNonNull(Expressions.SIGNS.get(call.operation()));
        Function<Expression, Code> side = call.operation() == Operation.EQUAL ? polars::value : polars::sortKey;
        Code left = polars.lifted(side.apply(first()));
        return left.infix(sign, Code.Binding.COMPARISON, side.apply(second()));
    }

    private Code oneOf() {
        List<Code> choices =
                call.arguments().stream().skip(1).map(polars::value).toList();
        boolean listed = choices.stream().allMatch(choice -> choice.binding() == Code.Binding.CONSTANT)
                && !first().type().equals(DataType.NANOSECOND_DATE_AND_TIME);
        if (listed) {
            Code subject = first().kind().isNumber()
                    ? polars.widened(
                            argument(0),
                            first(),
                            first().type().equals(DataType.SINGLE_FLOATING) ? DataType.FLOATING : first().type())
                    : argument(0);
            return polars.fill(
                    "$1.is_in($2)",
                    subject,
                    Code.closed(
                            PythonSyntax.list(choices.stream().map(Code::text).toList())));
        }
        return Code.closed(PythonSyntax.call(
                "pl.any_horizontal",
                choices.stream()
                        .map(choice ->
                                polars.fill("$1 == #2", argument(0), choice).text())
                        .toList()));
    }

    private Code arithmetic(String sign, Code.Binding level) {
        Code left = polars.term(first(), call);
        Code right = polars.term(second(), call);
        boolean bareRight = right.binding() == Code.Binding.CONSTANT;
        boolean bareLeft = left.binding() == Code.Binding.CONSTANT && !bareRight;
        return (bareLeft ? left : polars.lifted(polars.widened(left, first(), call.type())))
                .infix(sign, level, bareRight ? right : polars.widened(right, second(), call.type()));
    }

    private Code wide(int index) {
        Code number = argument(index);
        return index > 0 && number.binding() == Code.Binding.CONSTANT
                ? number
                : polars.widened(number, call.argument(index), call.type());
    }

    private Code signed() {
        return call.kind() == ColumnType.WHOLE_NUMBER ? wide(0) : argument(0);
    }

    private Code floating(String template) {
        return polars.fill(
                template,
                call.arguments().stream()
                        .map(number -> number.as(DataType.FLOATING))
                        .toList());
    }

    private Code rounded(String function, String upFrom) {
        if (!first().type().isFloating()
                && Expressions.isAtLeast(second(), first().type().places())) {
            return argument(0);
        }
        Code places = second() instanceof Literal ? argument(1) : polars.widened(argument(1), second(), DataType.WHOLE);
        if (first().kind() == ColumnType.WHOLE_NUMBER) {
            return polars.fill("round_whole($1, $2, " + upFrom + ")", wide(0), places);
        }
        return polars.fill(
                function + "($1, #2)" + (call.kind() == ColumnType.WHOLE_NUMBER ? ".cast(pl.Int64)" : ""),
                polars.asWritten(first()),
                places);
    }

    private Code whole(String ofFloating, String ofExact) {
        return polars.fill(
                call.type().isFloating() ? ofFloating : ofExact + ".cast(pl.Int64)", polars.asWritten(first()));
    }

    private Code moved(String unit) {
        Code amount = Literal.number(second())
                .map(number -> Code.closed(Code.quoted(number.toPlainString() + unit)))
                .orElseGet(() -> polars.fill("pl.format(\"{}" + unit + "\", $1)", argument(1)));
        Code start = polars.value(first().as(call.type()));
        // Polars cannot move one date by many amounts.
        Code dates = first() instanceof Literal && !(second() instanceof Literal)
                ? polars.fill("pl.repeat($1, pl.len())", start)
                : start;
        return polars.fill("$1.dt.offset_by($2)", dates, amount);
    }

    private Code pattern(UnaryOperator<String> dialect) {
        String pattern = dialect.apply(Literal.text(second()).orElseThrow());
        boolean raw = pattern.contains("\\") && pattern.matches("[ !#-~]*");
        return Code.closed(raw ? "r\"" + pattern + "\"" : Code.quoted(pattern));
    }

    private Code replacement() {
        return Code.closed(Code.quoted(Pattern.compile("\\\\(\\d)|\\\\\\\\|\\$")
                .matcher(Literal.text(call.argument(2)).orElseThrow())
                .replaceAll(mark -> Matcher.quoteReplacement(
                        mark.group(1) != null
                                ? "${" + mark.group(1) + "}"
                                : mark.group().equals("$") ? "$$" : "\\"))));
    }
}

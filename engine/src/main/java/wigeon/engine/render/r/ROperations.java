package wigeon.engine.render.r;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import wigeon.engine.expression.Call;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Reference;
import wigeon.engine.render.script.Code;
import wigeon.engine.render.script.Expressions;
import wigeon.engine.render.script.Inexpressible;
import wigeon.engine.render.script.Regex;
import wigeon.engine.render.script.ScriptOperations;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;

/** R for each {@link Operation}. Functions that are not R's own are in {@code helpers.R}. */
final class ROperations extends ScriptOperations {
    private final RExpressions r;

    ROperations(Call call, RExpressions r) {
        super(call, r);
        this.r = r;
    }

    @Override
    protected String calling(String function, List<String> arguments) {
        return RSyntax.call(function, arguments);
    }

    Code code() {
        return switch (call.operation()) {
            case AND, OR -> joined(r::value);
            case NOT -> not(first());
            case IS_MISSING ->
                r.fill(
                        first().kind() == ColumnType.OTHER ? "!vctrs::vec_detect_complete($1)" : "is.na($1)",
                        r.identity(first()));
            case FIRST_FILLED -> function("coalesce");
            case LEAST -> extreme("pmin");
            case GREATEST -> extreme("pmax");
            case FAIL, RANDOM -> throw Inexpressible.of(call.operation());
            case EQUAL, LESS, AT_MOST, MORE, AT_LEAST -> compared();
            case ONE_OF -> r.fill("case_when(!is.na($1) ~ $2)", r.value(first()), test());
            case ADD -> arithmetic("+", Code.Binding.SUM);
            case SUBTRACT -> arithmetic("-", Code.Binding.SUM);
            case MULTIPLY -> arithmetic("*", Code.Binding.PRODUCT);
            case DIVIDE ->
                Expressions.isPlainNumber(second())
                        ? argument(0).infix("/", Code.Binding.PRODUCT, argument(1))
                        : function("divide");
            case REMAINDER ->
                call.type().places() > 0
                        ? template("remainder($1, $2, " + call.type().places() + ")")
                        : template(Expressions.isPlainNumber(second()) ? "($1 %% $2)" : "nan_as_na($1 %% $2)");
            case NEGATE -> template("-$1").bound(Code.Binding.SIGN);
            case ABSOLUTE -> function("abs");
            case ROUND -> rounded("round_half_up");
            case ROUND_UP -> rounded("round_up");
            case ROUND_DOWN -> rounded("round_down");
            case FLOOR -> r.fill(first().type().isFloating() ? "whole_below($1)" : "floor($1)", r.asWritten(first()));
            case CEILING ->
                r.fill(first().type().isFloating() ? "whole_above($1)" : "ceiling($1)", r.asWritten(first()));
            case FINITE -> function("finite");
            case POWER -> template(Expressions.isAtLeast(second(), 1) ? "finite($1^$2)" : "power($1, $2)");
            case SQUARE_ROOT -> template("sqrt(case_when($1 >= 0 ~ $1))");
            case EXP -> template("finite(exp($1))");
            case LN -> template("log(case_when($1 > 0 ~ $1))");
            case LOG10 -> template("log10(case_when($1 > 0 ~ $1))");
            case CONCATENATE ->
                Code.closed(RSyntax.call(
                        "str_c",
                        call.arguments().stream()
                                .map(piece -> r.fill(
                                                Literal.text(piece).isPresent() ? "$1" : "coalesce($1, \"\")",
                                                List.of(piece))
                                        .text())
                                .toList()));
            case JOIN_TEXT -> function("join_text");
            case LENGTH -> function("str_length");
            case UPPER -> function("upper");
            case LOWER -> function("lower");
            case CAPITALISE -> r.fill("capitalise($1, $2)", argument(0), pattern(Regex.ICU::of));
            case TRIM -> template("trimws($1, whitespace = \" \")");
            case WITHOUT_ACCENTS -> function("without_accents");
            case LEFT -> template(Expressions.isAtLeast(second(), 0) ? "str_sub($1, 1, $2)" : "middle($1, 1, $2)");
            case RIGHT -> template(Expressions.isAtLeast(second(), 1) ? "str_sub($1, -$2)" : "right($1, $2)");
            case MIDDLE -> function("middle");
            case REPLACE ->
                Expressions.isPlainText(second())
                                && Literal.text(call.argument(2)).isPresent()
                        ? template("str_replace_all($1, fixed($2), $3)")
                        : function("replace_text");
            case REPLACE_ONE -> function("replace_text");
            case REPLACE_MATCHES ->
                r.fill(
                        "stringi::stri_replace_all_regex($1, $2, $3)",
                        argument(0),
                        pattern(Regex.ICU::each),
                        replacement());
            case MATCHES -> r.fill("str_detect($1, $2)", argument(0), pattern(Regex.ICU::whole));
            case EXTRACT_MATCH ->
                r.fill(
                        "str_match($1, $2)[, "
                                + (Literal.number(call.argument(2))
                                                .orElseThrow()
                                                .intValue()
                                        + 1) + "]",
                        argument(0),
                        pattern(Regex.ICU::of));
            case RECODE ->
                Code.closed(RSyntax.call(
                        "swap", List.of(argument(0).text(), "from = " + everyOther(1), "to = " + everyOther(2))));
            case FIELD -> template("$1[[$2]]");
            case JSON_FIELD -> function("json_field");
            case IS_JSON_RECORD -> function("is_json_record");
            case SPLIT_PART -> function("split_part");
            case POSITION -> r.fill("position($1, $2)", argument(0), piece());
            case WILDCARD_POSITION -> function("find_wildcards");
            case CONTAINS -> r.fill("str_detect($1, $2)", argument(0), piece());
            case STARTS_WITH -> function("startsWith");
            case ENDS_WITH -> function("endsWith");
            case FIXED_POINT -> function("fixed_point");
            case GROUP_DIGITS -> template("str_replace_all($1, \"(?<=[0-9])(?=(?:[0-9]{3})+\\\\z)\", \",\")");
            case FORMAT_TIME -> RTimes.formatted(call, r);
            case READ_WHOLE, READ_NUMBER -> function("read_number");
            case READ_DATE -> template("as_date(read_iso($1))");
            case READ_DATE_AND_TIME ->
                call.arguments().size() == 1
                        ? function("read_iso")
                        : byPatterns(pattern -> pattern.replace("%S.%f", "%OS"));
            case READ_TIME -> template("hms::as_hms(read_iso(str_c(\"1970-01-01 \", str_trim($1))))");
            case YEAR -> function("year");
            case QUARTER -> function("quarter");
            case MONTH -> function("month");
            case ISO_WEEK -> function("isoweek");
            case DAY -> function("day");
            case DAY_OF_YEAR -> function("yday");
            case ISO_WEEKDAY -> template("wday($1, week_start = 1)");
            case HOUR -> r.fill("hour($1)", RTimes.clock(first(), r));
            case MINUTE -> r.fill("minute($1)", RTimes.clock(first(), r));
            case SECOND -> r.fill("floor(second($1))", RTimes.clock(first(), r));
            case START_OF -> RTimes.startOf(call, DataType.DATE_AND_TIME, r);
            case MAKE_DATE -> function("make_date");
            case MAKE_TIME -> template("hms::hms($1)");
            case ADD_DAYS -> r.fill("($1 + days($2))", argument(0), argument(1));
            case ADD_MONTHS -> template("($1 %m+% months($2))");
            case ADD_ELAPSED -> r.fill("($1 + $2 / 1e6)", List.of(first().as(call.type()), second()));
            case DAYS_BETWEEN ->
                r.fill("as.numeric($1 - $2)", List.of(first().as(DataType.DATE), second().as(DataType.DATE)));
            case ELAPSED ->
                template("round((as.numeric($1) - as.numeric($2)) * "
                        + (first().kind() == ColumnType.DATE ? "86400e6" : "1e6") + ")");
        };
    }

    /** See {@link RExpressions#test}. */
    Code test() {
        if (call.operation() == Operation.AND || call.operation() == Operation.OR) {
            return joined(r::test);
        }
        if (call.operation() != Operation.ONE_OF) {
            return r.value(call);
        }
        List<Code> choices = call.arguments().stream().skip(1).map(r::value).toList();
        Code list = Code.closed(
                choices.size() == 1
                        ? choices.get(0).text()
                        : RSyntax.call("c", choices.stream().map(Code::text).toList()));
        boolean timed = first().kind() == ColumnType.DATE_AND_TIME || first().kind() == ColumnType.TIME;
        return r.fill(timed ? "as.numeric($1) %in% as.numeric($2)" : "$1 %in% $2", argument(0), list)
                .bound(Code.Binding.COMPARISON);
    }

    private Code not(Expression test) {
        Optional<Call> equal = Expressions.callOf(Operation.EQUAL, test)
                .filter(sides -> sides.argument(0) instanceof Reference
                        && sides.argument(1) instanceof Literal constant
                        && constant.value() != null);
        if (equal.isPresent()) {
            return r.fill("is.na($1) | $1 != $2", equal.get().arguments()).bound(Code.Binding.OR);
        }
        boolean sure = Expressions.neverMissing(test)
                || Expressions.callOf(Operation.ONE_OF, test).isPresent();
        return r.fill(sure ? "!$1" : "!coalesce($1, FALSE)", r.test(test)).bound(Code.Binding.NOT);
    }

    private Code joined(Function<Expression, Code> part) {
        boolean all = call.operation() == Operation.AND;
        return call.arguments().stream()
                .map(part)
                .reduce((left, right) -> left.infix(all ? "&" : "|", all ? Code.Binding.AND : Code.Binding.OR, right))
                .orElseThrow();
    }

    private Code compared() {
        String sign = Objects.requireNonNull(Expressions.SIGNS.get(call.operation()));
        if (call.operation() == Operation.EQUAL) {
            return argument(0).infix(sign, Code.Binding.COMPARISON, argument(1));
        }
        return first().kind() == ColumnType.TEXT && first().type().order().isEmpty()
                ? function("compare_text").infix(sign, Code.Binding.COMPARISON, Code.closed("0"))
                : r.sortKey(first()).infix(sign, Code.Binding.COMPARISON, r.sortKey(second()));
    }

    private Code extreme(String function) {
        List<String> arguments = new ArrayList<>(
                call.arguments().stream().map(value -> r.wide(value).text()).toList());
        arguments.add("na.rm = TRUE");
        return Code.closed(RSyntax.call(function, arguments));
    }

    private Code arithmetic(String sign, Code.Binding level) {
        boolean narrow = call.operation() == Operation.MULTIPLY
                && call.arguments().stream().allMatch(r.facts::isSmall);
        return (narrow ? r.wide(first()) : r.term(first(), call)).infix(sign, level, r.term(second(), call));
    }

    private Code rounded(String function) {
        return !first().type().isFloating()
                        && Expressions.isAtLeast(second(), first().type().places())
                ? argument(0)
                : r.fill(function + "($1, $2)", r.asWritten(first()), argument(1));
    }

    private Code piece() {
        Expression piece = Expressions.callOf(Operation.LOWER, second())
                .map(lower -> lower.argument(0))
                .orElse(second());
        return template(Expressions.isPlainText(piece) ? "fixed($2)" : "exactly($2)");
    }

    private Code pattern(UnaryOperator<String> dialect) {
        String pattern = dialect.apply(Literal.text(second()).orElseThrow());
        return Code.closed(Code.quoted(pattern.isEmpty() ? "(?:)" : pattern));
    }

    /** ICU writes $1 for a group, and would take a digit after it for part of its number. */
    private Code replacement() {
        return Code.closed(Code.quoted(Pattern.compile("\\\\(\\d)(\\d?)|\\\\\\\\|\\$")
                .matcher(Literal.text(call.argument(2)).orElseThrow())
                .replaceAll(mark -> Matcher.quoteReplacement(
                        mark.group(1) == null
                                ? "\\" + mark.group().charAt(0)
                                : "$" + mark.group(1) + (mark.group(2).isEmpty() ? "" : "\\" + mark.group(2))))));
    }

    private String everyOther(int start) {
        return RSyntax.call(
                "c",
                IntStream.iterate(start, index -> index < call.arguments().size(), index -> index + 2)
                        .mapToObj(index -> argument(index).text())
                        .toList());
    }
}

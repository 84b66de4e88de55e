package wigeon.engine.formula;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wigeon.engine.problem.Problem;
import wigeon.engine.render.sql.WideComparisons;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.sql.Literals;
import wigeon.engine.sql.Term;
import wigeon.engine.sql.Terms;

/** Arithmetic and comparisons. Numbers widen before they overflow, and what has no answer is missing. */
public final class Operations {
    private static final int MOST_EXACT_DECIMALS = 12;
    private static final Pattern CONSTANT = Pattern.compile("\\(?-?[\\d.]+\\)?");
    private static final Pattern TEXT_CONSTANT = Pattern.compile("'([^']*+)'");

    private Operations() {}

    /** The sign is one of + - * / &amp; = &lt;&gt; &lt; &lt;= &gt; &gt;= AND OR. */
    public static Term apply(String sign, Term left, Term right) {
        return switch (sign) {
            case "+", "-" ->
                left.type().hasDate() || right.type().hasDate()
                        ? onDates(sign, left, right)
                        : exact(sign, number(left), number(right));
            case "*" -> exact(sign, number(left), number(right));
            case "/" -> quotient(number(left), number(right));
            case "&" -> Functions.call("CONCAT", left, right);
            case "AND", "OR" -> Functions.call(sign, left, right);
            default -> compared(sign, left, right);
        };
    }

    static Term negated(Term term) {
        Term number = number(term);
        Term wide = CONSTANT.matcher(number.sql()).matches() ? number : widened(number);
        return wide.withSql("(-" + wide.sql() + ")");
    }

    /** A whole number in a signed type of at least 64 bits; any other number as it is. */
    static Term widened(Term number) {
        return number.type() == ColumnType.WHOLE_NUMBER
                ? number.cast(Terms.isHuge(number) ? "HUGEINT" : "BIGINT")
                : number;
    }

    /** Missing in place of infinity and NaN. */
    static Term finite(String sql) {
        return new Term("CASE WHEN isfinite(" + sql + ") THEN " + sql + " END", ColumnType.DECIMAL_NUMBER);
    }

    /** A text constant beside a date or a time is read as one. */
    static Term readLike(Term term, Term other) {
        Matcher constant = TEXT_CONSTANT.matcher(term.sql());
        boolean temporal = other.type().hasDate() || other.type() == ColumnType.TIME;
        return temporal && constant.matches() ? Literals.of(constant.group(1), other) : term;
    }

    private static Term number(Term term) {
        return Parameter.NUMBER.accept(term, "Arithmetic");
    }

    private static Term exact(String sign, Term left, Term right) {
        boolean product = sign.equals("*");
        int scale = product ? Terms.scale(left) + Terms.scale(right) : Math.max(Terms.scale(left), Terms.scale(right));
        if (left.isFloating() || right.isFloating() || (product && scale > MOST_EXACT_DECIMALS)) {
            boolean wide = left.sqlType().equals("DOUBLE") || right.sqlType().equals("DOUBLE");
            return infix(wide ? left : left.cast("DOUBLE"), sign, right, "DOUBLE");
        }
        if (scale > 0) {
            return infix(left.cast("DECIMAL(38," + Terms.scale(left) + ")"), sign, right, "DECIMAL(38," + scale + ")");
        }
        boolean small = Stream.of(left, right).anyMatch(term -> term.sqlType().matches("(TINY|SMALL)INT|INTEGER"));
        String type = Terms.isHuge(left) || Terms.isHuge(right) || (product && !small) ? "HUGEINT" : "BIGINT";
        boolean wide =
                right.sqlType().equals(type) && !CONSTANT.matcher(right.sql()).matches();
        return infix(wide ? left : new Term("CAST(" + left.bare() + " AS " + type + ")", type), sign, right, type);
    }

    private static Term quotient(Term dividend, Term divisor) {
        boolean narrow = dividend.sqlType().equals("FLOAT")
                || divisor.sqlType().equals("FLOAT")
                || Terms.scale(dividend) + Terms.scale(divisor) > 0;
        Term top = narrow && !divisor.sqlType().equals("DOUBLE") ? dividend.cast("DOUBLE") : dividend;
        if (CONSTANT.matcher(divisor.sql()).matches() && divisor.sql().matches(".*[1-9].*")) {
            return infix(top, "/", divisor, "DOUBLE");
        }
        // DuckDB writes nullif's argument out twice, so nesting it would double the work unseen at each level.
        if (divisor.sql().contains("nullif(")) {
            return new Term(
                    "CASE WHEN " + divisor.sql() + " <> 0 THEN " + top.sql() + " / " + divisor.sql() + " END",
                    "DOUBLE");
        }
        return infix(top, "/", divisor.withSql("nullif(" + divisor.bare() + ", 0)"), "DOUBLE");
    }

    private static Term onDates(String sign, Term left, Term right) {
        if (left.type().hasDate() && right.type() == ColumnType.WHOLE_NUMBER) {
            return Functions.call("ADDDAYS", left, sign.equals("+") ? right : negated(right));
        }
        if (sign.equals("+") && left.type() == ColumnType.WHOLE_NUMBER) {
            return Functions.call("ADDDAYS", right, left);
        }
        if (sign.equals("+")) {
            throw new Problem("Only a whole number of days can be added to a date.");
        }
        return Functions.call("DAYS", readLike(left, right), readLike(right, left));
    }

    private static Term compared(String sign, Term left, Term right) {
        if (left.isUntyped() || right.isUntyped()) {
            throw new Problem("Nothing can be compared with MISSING. Use ISMISSING(…) instead.");
        }
        List<Term> pair = List.of(readLike(left, right), readLike(right, left));
        boolean wholeDays = left.type() != right.type()
                && pair.stream().anyMatch(term -> term.type() == ColumnType.DATE || isDay(left) || isDay(right));
        pair = Terms.alike(pair).stream()
                .map(term -> wholeDays && term.type().hasDate() ? term.local().cast("DATE") : term)
                .toList();
        // As in a filter, a missing value is "not equal" to every other.
        Term test = infix(pair.get(0), sign.equals("<>") ? "IS DISTINCT FROM" : sign, pair.get(1), "BOOLEAN");
        if (!sign.equals("<>") && pair.get(0).type().isNumber() && Terms.isHuge(pair.get(0))) {
            test = test.withSql(
                    WideComparisons.value(pair.get(0).sql(), sign, pair.get(1).sql()));
        }
        String guard = sign.matches("[<>]=?") ? Terms.andNotNaN(sign.startsWith(">") ? left : right) : "";
        return test.withSql("(" + test.bare() + guard + ")");
    }

    private static boolean isDay(Term term) {
        return term.sql().matches("'[\\d/-]+'");
    }

    private static Term infix(Term left, String sign, Term right, String type) {
        return new Term("(" + left.sql() + " " + sign + " " + right.sql() + ")", type);
    }
}

package wigeon.engine.sql;

import java.util.List;
import java.util.stream.Collectors;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.ColumnType;

/** Brings values of different types together, or refuses to. */
public final class Terms {
    private Terms() {}

    /** Whether the two can be compared, or share a column, without turning one into something else. */
    public static boolean compatible(ColumnType one, ColumnType other) {
        return one == other || (one.isNumber() && other.isNumber()) || (one.hasDate() && other.hasDate());
    }

    /** The terms with one type between them; a {@link Problem} if they are of different kinds. */
    public static List<Term> alike(List<Term> terms) {
        List<Term> typed = terms.stream().filter(term -> !term.isUntyped()).toList();
        if (typed.isEmpty()) {
            return terms;
        }
        Term first = typed.get(0);
        for (Term term : typed) {
            if (!compatible(first.type(), term.type())) {
                throw new Problem("“" + first.type().label() + "” and “"
                        + term.type().label() + "” cannot be mixed here. Change the type of one of them first.");
            }
        }
        if (typed.stream().allMatch(term -> term.sqlType().equals(first.sqlType()))) {
            return terms.stream().map(term -> first.withSql(term.sql())).toList();
        }
        if (first.type().isNumber()) {
            // DuckDB widens numbers by itself, so these need no cast.
            String widest = widestNumber(typed);
            return terms.stream().map(term -> new Term(term.sql(), widest)).toList();
        }
        String shared = first.type().hasDate() ? "TIMESTAMP" : first.type() == ColumnType.TIME ? "TIME" : "VARCHAR";
        return terms.stream().map(term -> term.local().cast(shared)).toList();
    }

    /** Like {@link #alike}, but terms of different kinds all become text. */
    public static List<Term> alikeOrText(List<Term> terms) {
        boolean fit = terms.stream().allMatch(term -> compatible(terms.get(0).type(), term.type()));
        return fit ? alike(terms) : terms.stream().map(Term::asText).toList();
    }

    /** The digits after the point of an exact number. */
    public static int scale(Term number) {
        String type = number.sqlType();
        return type.startsWith("DECIMAL(")
                ? Integer.parseInt(type.substring(type.indexOf(',') + 1, type.length() - 1))
                : 0;
    }

    /** Whether a whole number may be too large for 64 bits. */
    public static boolean isHuge(Term number) {
        return number.sqlType().matches("U?HUGEINT|UBIGINT|DECIMAL.*");
    }

    /** What to add to a test that the number is the larger of two: to DuckDB, "not a number" is more than every number. */
    public static String andNotNaN(Term number) {
        return number.isFloating() ? " AND NOT isnan(" + number.sql() + ")" : "";
    }

    public static String list(List<Term> terms) {
        return terms.stream().map(Term::bare).collect(Collectors.joining(", "));
    }

    private static String widestNumber(List<Term> numbers) {
        if (numbers.stream().anyMatch(Term::isFloating)) {
            return "DOUBLE";
        }
        int scale = numbers.stream().mapToInt(Terms::scale).max().orElse(0);
        if (scale > 0) {
            return "DECIMAL(38," + scale + ")";
        }
        return numbers.stream().anyMatch(Terms::isHuge) ? "HUGEINT" : "BIGINT";
    }
}

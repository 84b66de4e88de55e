package wigeon.engine.formula;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.sql.Sql;
import wigeon.engine.sql.Term;
import wigeon.engine.sql.Terms;

/** The functions whose SQL depends on the types of their arguments. */
final class FunctionBodies {
    private FunctionBodies() {}

    static Term choice(List<Term> given) {
        List<Term> values = Terms.alike(List.of(given.get(1), given.size() > 2 ? given.get(2) : Term.MISSING));
        return values.get(0)
                .withSql("CASE WHEN " + given.get(0).bare() + " THEN "
                        + values.get(0).bare() + " ELSE " + values.get(1).bare() + " END");
    }

    static Term joined(String operator, List<Term> tests) {
        return new Term(
                tests.stream().map(Term::sql).collect(Collectors.joining(operator, "(", ")")), ColumnType.YES_NO);
    }

    static FormulaFunction among(String usage, String help, String sqlFunction) {
        return new FormulaFunction(usage, help, List.of(Parameter.ANY, Parameter.ANY), given -> {
            List<Term> values = Terms.alike(given.stream()
                    .map(value -> Operations.readLike(value, given.get(0)))
                    .toList());
            return values.get(0).withSql(sqlFunction + "(" + Terms.list(values) + ")");
        });
    }

    static Term keepingType(String template, List<Term> given) {
        List<Term> arguments = new ArrayList<>(given);
        arguments.set(0, Operations.widened(given.get(0)));
        return arguments.get(0).withSql(FormulaFunction.fill(template, arguments));
    }

    static Term rounded(List<Term> given) {
        if (given.size() == 1) {
            return whole("round", given.get(0));
        }
        // DuckDB rounds exact decimals only to a constant number of digits.
        boolean inexact = Terms.scale(given.get(0)) > 0 && !given.get(1).sql().matches("\\d+");
        return keepingType(
                "round($1, $2)",
                List.of(
                        inexact ? given.get(0).cast("DOUBLE") : given.get(0),
                        given.get(1).cast("INTEGER")));
    }

    static Term whole(String sqlFunction, Term number) {
        if (number.type() == ColumnType.WHOLE_NUMBER) {
            return number;
        }
        Term whole = number.withSql(sqlFunction + "(" + number.bare() + ")").cast("BIGINT");
        return number.isFloating()
                ? whole.withSql("CASE WHEN isfinite(" + number.sql() + ") THEN " + whole.sql() + " END")
                : whole;
    }

    static Term remainder(List<Term> given) {
        List<Term> pair = Terms.alike(given.stream().map(Operations::widened).toList());
        return pair.get(0).withSql(FormulaFunction.fill("CASE WHEN $2 <> 0 THEN ($1 % $2 + $2) % $2 END", pair));
    }

    static FormulaFunction later(String usage, String help, String interval) {
        return new FormulaFunction(usage, help, List.of(Parameter.DATE, Parameter.WHOLE), given -> {
            Term date = given.get(0);
            Term moved = new Term(
                    "(" + date.local().sql() + " + " + interval + "("
                            + given.get(1).cast("INTEGER").bare() + "))",
                    "TIMESTAMP");
            if (date.isInstant()) {
                return date.withSql("timezone(" + Sql.text(date.zone()) + ", " + moved.bare() + ")");
            }
            return date.type() == ColumnType.DATE ? moved.cast("DATE") : moved;
        });
    }

    static FormulaFunction between(String name, Duration unit) {
        String help = "The " + name.toLowerCase(Locale.ROOT) + " from start to end, with any fraction.";
        return new FormulaFunction(
                name + "(end, start)", help, List.of(Parameter.DATE_OR_CLOCK, Parameter.DATE_OR_CLOCK), given -> {
                    // Two moments stay moments, so that an hour when the clocks change counts as it really passed.
                    List<Term> pair = Terms.alike(given);
                    String end = pair.get(0).sql();
                    String start = pair.get(1).sql();
                    if (pair.get(0).type() == ColumnType.DATE && unit.equals(Duration.ofDays(1))) {
                        return new Term("(" + end + " - " + start + ")", ColumnType.WHOLE_NUMBER);
                    }
                    return new Term(
                            "((epoch_us(" + end + ") - epoch_us(" + start + ")) / " + unit.toNanos() / 1000 + ")",
                            ColumnType.DECIMAL_NUMBER);
                });
    }

    static FormulaFunction change(String usage, String help, ColumnType type) {
        return new FormulaFunction(usage, help, List.of(Parameter.ANY), given -> TypeChange.to(type, given.get(0)));
    }
}

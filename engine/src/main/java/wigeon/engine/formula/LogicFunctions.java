package wigeon.engine.formula;

import static wigeon.engine.expression.Parameter.ANY;
import static wigeon.engine.expression.Parameter.TEST;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Comparisons;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Literals;
import wigeon.engine.expression.Operation;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.ColumnType;

/** The functions for tests and missing values. */
final class LogicFunctions {
    static final List<FormulaFunction> ALL = List.of(
            new FormulaFunction(
                    "IF(test, then, [otherwise])",
                    "One value where the test is yes, the other where it is no or missing.",
                    given -> firstThatHolds(given, UnaryOperator.identity()),
                    TEST,
                    ANY,
                    ANY),
            new FormulaFunction(
                    "IFS(test, then, …)",
                    "The value after the first test that is yes; missing if none is.",
                    LogicFunctions::ifs,
                    TEST,
                    ANY),
            new FormulaFunction(
                    "SWITCH(value, match, then, …)",
                    "The value after the first match, ignoring capitals. A last value on its own is for no match.",
                    given -> firstThatHolds(given.subList(1, given.size()), match -> matches(given.get(0), match)),
                    ANY,
                    ANY,
                    ANY),
            new FormulaFunction("AND(test, …)", "Yes if every test is yes.", Operation.AND),
            new FormulaFunction("OR(test, …)", "Yes if any test is yes.", Operation.OR),
            new FormulaFunction("NOT(test)", "Yes where the test is no or missing.", Operation.NOT),
            new FormulaFunction("ISMISSING(value)", "Yes where the value is missing.", Operation.IS_MISSING),
            new FormulaFunction("ISBLANK(value)", "The same as ISMISSING.", Operation.IS_MISSING),
            among("IFMISSING(value, instead, …)", "The first value that is not missing.", Operation.FIRST_FILLED),
            among(
                    "IFERROR(value, instead)",
                    "The value or, where it has no answer or is missing, the other.",
                    Operation.FIRST_FILLED));

    private LogicFunctions() {}

    /** A function that gives one of its values. */
    static FormulaFunction among(String usage, String help, Operation operation) {
        return new FormulaFunction(usage, help, given -> operation.of(withDatesRead(given)), ANY, ANY);
    }

    private static List<Expression> withDatesRead(List<Expression> values) {
        Expression typed = values.stream()
                .filter(value -> !(value instanceof Literal))
                .findFirst()
                .orElse(values.get(0));
        return values.stream().map(value -> Literals.readLike(value, typed)).toList();
    }

    private static Expression ifs(List<Expression> given) {
        if (given.size() % 2 == 1) {
            throw new Problem("IFS needs a value after each test. For all other rows, end with TRUE and a value.");
        }
        return firstThatHolds(given, test -> TEST.accept(test, "IFS"));
    }

    /** From pairs of what is tested and a value, and perhaps one more value for all other rows. */
    private static Expression firstThatHolds(List<Expression> pairs, UnaryOperator<Expression> test) {
        List<Expression> tests = new ArrayList<>();
        List<Expression> values = new ArrayList<>();
        for (int place = 0; place + 1 < pairs.size(); place += 2) {
            tests.add(test.apply(pairs.get(place)));
            values.add(pairs.get(place + 1));
        }
        values.add(pairs.size() % 2 == 1 ? pairs.get(pairs.size() - 1) : Literal.MISSING);
        return Case.of(tests, values);
    }

    private static Expression matches(Expression value, Expression match) {
        if (match.equals(Literal.MISSING)) {
            return Operation.IS_MISSING.of(value);
        }
        return value.kind() == ColumnType.TEXT && match.kind() == ColumnType.TEXT
                ? Comparisons.ignoringCase(Operation.EQUAL, value, match)
                : Comparisons.of(Operation.EQUAL, value, match);
    }
}

package wigeon.engine.formula;

import static wigeon.engine.expression.Parameter.NUMBER;
import static wigeon.engine.expression.Parameter.WHOLE;

import java.util.List;
import wigeon.engine.expression.Calculations;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;

/** The functions of numbers. */
final class NumberFunctions {
    private static final Expression ZERO = Literal.of(0);

    static final List<FormulaFunction> ALL = List.of(
            new FormulaFunction(
                    "SUM(number, number, …)",
                    "The sum of the values in this row, skipping missing ones.",
                    NumberFunctions::sum,
                    NUMBER,
                    NUMBER),
            new FormulaFunction(
                    "AVERAGE(number, number, …)",
                    "The average of the values in this row, skipping missing ones.",
                    given -> Operation.DIVIDE.of(total(given), total(filled(given))),
                    NUMBER,
                    NUMBER),
            LogicFunctions.among(
                    "MIN(value, value, …)",
                    "The smallest of the values in this row, skipping missing ones.",
                    Operation.LEAST),
            LogicFunctions.among(
                    "MAX(value, value, …)",
                    "The largest of the values in this row, skipping missing ones.",
                    Operation.GREATEST),
            new FormulaFunction("ABS(number)", "The number without its sign.", Operation.ABSOLUTE),
            rounding("ROUND", "Rounds to that many decimals, or to none; halves go away from zero.", Operation.ROUND),
            rounding("ROUNDUP", "Rounds away from zero.", Operation.ROUND_UP),
            rounding("ROUNDDOWN", "Rounds towards zero.", Operation.ROUND_DOWN),
            FormulaFunction.ofOne(
                    "INT(number)",
                    "Rounds down to a whole number.",
                    number -> Calculations.whole(Operation.FLOOR.of(number)),
                    NUMBER),
            new FormulaFunction(
                    "FLOOR(number, [step])",
                    "Rounds down to a whole number, or to a multiple of the step.",
                    given -> given.size() == 1
                            ? Calculations.whole(Operation.FLOOR.of(given))
                            : toMultiple(given, Calculations.multipleBelow(given.get(0), given.get(1)), given.get(0)),
                    NUMBER,
                    NUMBER),
            new FormulaFunction(
                    "CEILING(number, [step])",
                    "Rounds up to a whole number, or to a multiple of the step.",
                    given -> given.size() == 1
                            ? Calculations.whole(Operation.CEILING.of(given))
                            : toMultiple(given, multipleAbove(given.get(0), given.get(1)), given.get(1)),
                    NUMBER,
                    NUMBER),
            new FormulaFunction(
                    "MOD(number, divisor)",
                    "What is left after dividing, with the sign of the divisor.",
                    Operation.REMAINDER),
            new FormulaFunction("SQRT(number)", "The square root; missing below zero.", Operation.SQUARE_ROOT),
            new FormulaFunction("POWER(number, exponent)", "The number to that power, as ^ gives.", Operation.POWER),
            new FormulaFunction("EXP(number)", "e to that power.", Operation.EXP),
            new FormulaFunction("LN(number)", "The natural logarithm; missing unless above zero.", Operation.LN),
            new FormulaFunction(
                    "LOG10(number)", "The logarithm to base 10; missing unless above zero.", Operation.LOG10));

    private NumberFunctions() {}

    private static FormulaFunction rounding(String name, String help, Operation operation) {
        return new FormulaFunction(
                name + "(number, [digits])",
                help,
                given -> given.size() == 1 ? Calculations.whole(operation.of(given.get(0), ZERO)) : operation.of(given),
                NUMBER,
                WHOLE);
    }

    private static Expression sum(List<Expression> numbers) {
        return Case.when(Operation.NOT.of(Operation.IS_MISSING.of(Operation.FIRST_FILLED.of(numbers))), total(numbers));
    }

    /** Added in halves, so that a long list does not nest deeply. */
    private static Expression total(List<Expression> numbers) {
        int half = (numbers.size() + 1) / 2;
        return numbers.size() == 1
                ? Operation.FIRST_FILLED.of(numbers.get(0), ZERO)
                : Operation.ADD.of(total(numbers.subList(0, half)), total(numbers.subList(half, numbers.size())));
    }

    private static List<Expression> filled(List<Expression> values) {
        return values.stream()
                .<Expression>map(value -> Case.when(Operation.IS_MISSING.of(value), ZERO, Literal.of(1)))
                .toList();
    }

    private static Expression multipleAbove(Expression number, Expression step) {
        return Operation.SUBTRACT.of(ZERO, Calculations.multipleBelow(Calculations.negated(number), step));
    }

    /** Excel has no multiple of a negative step for a positive number, and gives 0 where {@code zero} is. */
    private static Expression toMultiple(List<Expression> given, Expression multiple, Expression zero) {
        if (Literal.number(given.get(1)).filter(step -> step.signum() > 0).isPresent()) {
            return multiple;
        }
        return Case.of(
                List.of(
                        Operation.IS_MISSING.of(Operation.MULTIPLY.of(given)),
                        Operation.AND.of(Operation.MORE.of(given.get(0), ZERO), Operation.LESS.of(given.get(1), ZERO)),
                        Operation.EQUAL.of(zero, ZERO)),
                List.of(Literal.MISSING, Literal.MISSING, ZERO, multiple));
    }
}

package wigeon.engine.formula;

import static wigeon.engine.expression.Parameter.ANY;
import static wigeon.engine.expression.Parameter.TEXT;

import java.util.List;
import java.util.stream.Stream;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Cleanups;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.TypeChange;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;
import wigeon.engine.schema.DatePattern;

/** The functions that change a value's type. */
final class TypeFunctions {
    private static final String AMOUNT =
            "[$£€]? ?(\\d{1,3}(,\\d{3})+(\\.\\d*)?|\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d{1,2})?";

    static final List<FormulaFunction> ALL = List.of(
            new FormulaFunction(
                    "TEXT(value, [format])",
                    "The value as text, in a format such as \"#,##0.00\", \"0%\" or \"d mmm yyyy\".",
                    given -> given.size() == 1 ? given.get(0).asText() : formatted(given.get(0), given.get(1)),
                    ANY,
                    TEXT),
            FormulaFunction.ofOne(
                    "NUMBER(value)",
                    "The floating-point number that a value is, or that text such as 12.5 spells; otherwise missing.",
                    value -> TypeChange.to(ColumnType.DECIMAL_NUMBER, value).as(DataType.FLOATING),
                    ANY),
            FormulaFunction.ofOne(
                    "VALUE(text)",
                    "Like NUMBER, also for text such as $1,234.50, 12% or (5).",
                    TypeFunctions::value,
                    ANY),
            FormulaFunction.ofOne(
                    "TODATE(value)",
                    "The date in a date and time, or in text such as 2021-03-31; otherwise missing.",
                    value -> TypeChange.to(ColumnType.DATE, value),
                    ANY));

    private TypeFunctions() {}

    private static Expression formatted(Expression value, Expression format) {
        String pattern = Literal.text(format)
                .orElseThrow(
                        () -> new Problem("Write the format in quotation marks, like \"0.00\" or \"yyyy-mm-dd\"."));
        if (value.kind().hasDate() || value.kind() == ColumnType.TIME) {
            return Operation.FORMAT_TIME.of(value, Literal.of(DatePattern.strftime(pattern)));
        }
        return value.kind().isNumber() ? NumberFormatCode.apply(pattern, value) : value.asText();
    }

    private static Expression value(Expression value) {
        if (value.kind().isNumber()) {
            return value;
        }
        Expression text = Operation.TRIM.of(value);
        Expression number = Operation.READ_NUMBER.of(Cleanups.replaceMatches(text, "[$£€,%() ]", ""));
        return Case.of(
                Stream.of("([+-]|[$£€]-)?" + AMOUNT, "[+-]?" + AMOUNT + " ?%", "\\(" + AMOUNT + "\\)")
                        .<Expression>map(pattern -> Operation.MATCHES.of(text, Literal.of(pattern)))
                        .toList(),
                List.of(
                        number,
                        Operation.DIVIDE.of(number, Literal.of(100)),
                        Operation.NEGATE.of(number),
                        Literal.MISSING));
    }
}

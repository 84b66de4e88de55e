package wigeon.engine.formula;

import static wigeon.engine.expression.Parameter.TEXT;
import static wigeon.engine.expression.Parameter.WHOLE;

import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Cleanups;
import wigeon.engine.expression.Comparisons;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;

/** The functions of text. */
final class TextFunctions {
    static final List<FormulaFunction> ALL = List.of(
            new FormulaFunction(
                    "CONCAT(text, …)",
                    "Joins pieces of text, as & does, skipping missing ones.",
                    Operation.CONCATENATE),
            new FormulaFunction("CONCATENATE(text, …)", "The same as CONCAT.", Operation.CONCATENATE),
            new FormulaFunction("LEN(text)", "The number of characters.", Operation.LENGTH),
            new FormulaFunction("UPPER(text)", "In capitals.", Operation.UPPER),
            new FormulaFunction("LOWER(text)", "In small letters.", Operation.LOWER),
            FormulaFunction.ofOne(
                    "PROPER(text)",
                    "With a capital after everything that is not a letter, as in O'Neil.",
                    text -> Operation.CAPITALISE.of(text, Literal.of("[\\p{L}\\p{M}]+")),
                    TEXT),
            FormulaFunction.ofOne(
                    "TITLECASE(text)",
                    "With a capital at the start of each word, as in It's 2nd.",
                    Cleanups::titleCase,
                    TEXT),
            FormulaFunction.ofOne(
                    "TRIM(text)",
                    "Without spaces at the ends, and with single spaces between words.",
                    text -> Operation.TRIM.of(Cleanups.replaceMatches(text, " +", " ")),
                    TEXT),
            FormulaFunction.ofOne(
                    "TIDYSPACES(text)",
                    "Like TRIM, also for tabs, line breaks and non-breaking spaces.",
                    Cleanups::tidySpaces,
                    TEXT),
            new FormulaFunction("NOACCENTS(text)", "With é as e, and so on.", Operation.WITHOUT_ACCENTS),
            FormulaFunction.ofOne("DIGITS(text)", "Only the digits 0 to 9.", Cleanups::digits, TEXT),
            end("LEFT", "The first characters, or the first one.", Operation.LEFT),
            end("RIGHT", "The last characters, or the last one.", Operation.RIGHT),
            new FormulaFunction(
                    "MID(text, start, count)", "Characters from the middle; the first is number 1.", Operation.MIDDLE),
            new FormulaFunction(
                    "SUBSTITUTE(text, old, new, [which])",
                    "Replaces each piece that matches exactly, or only the one with that number.",
                    given -> (given.size() > 3 ? Operation.REPLACE_ONE : Operation.REPLACE).of(given),
                    TEXT,
                    TEXT,
                    TEXT,
                    WHOLE),
            new FormulaFunction(
                    "SPLIT(text, separator, part)",
                    "One of the parts between separators: 1 is the first, -1 the last.",
                    Operation.SPLIT_PART),
            finding(
                    "FIND",
                    "Where the piece first appears exactly, counted from 1; missing if nowhere.",
                    (text, piece) -> Operation.POSITION.of(text, piece)),
            finding(
                    "SEARCH",
                    "Like FIND, ignoring capitals. ? is any character and * any run; ~* is a star.",
                    TextFunctions::search),
            test("CONTAINS", "Yes if the piece appears, ignoring capitals.", Operation.CONTAINS),
            test("STARTSWITH", "Yes if the text starts so, ignoring capitals.", Operation.STARTS_WITH),
            test("ENDSWITH", "Yes if the text ends so, ignoring capitals.", Operation.ENDS_WITH));

    private TextFunctions() {}

    private static FormulaFunction end(String name, String help, Operation operation) {
        return new FormulaFunction(
                name + "(text, [count])",
                help,
                given -> operation.of(given.get(0), FormulaFunction.orElse(given, 1, 1)),
                TEXT,
                WHOLE);
    }

    private static FormulaFunction test(String name, String help, Operation search) {
        return new FormulaFunction(
                name + "(text, piece)",
                help,
                given -> Comparisons.ignoringCase(search, given.get(0), given.get(1)),
                TEXT,
                TEXT);
    }

    private static FormulaFunction finding(String name, String help, BinaryOperator<Expression> position) {
        Function<List<Expression>, Expression> body = given -> {
            Expression text = given.get(1);
            if (given.size() == 2) {
                return position.apply(text, given.get(0));
            }
            Expression skipped = Operation.SUBTRACT.of(given.get(2), Literal.of(1));
            Expression rest = Operation.MIDDLE.of(text, given.get(2), Operation.LENGTH.of(text));
            return Case.when(
                    Operation.AT_MOST.of(skipped, Operation.LENGTH.of(text)),
                    Operation.ADD.of(position.apply(rest, given.get(0)), skipped));
        };
        return new FormulaFunction(name + "(piece, text, [start])", help, body, TEXT, TEXT, WHOLE);
    }

    private static Expression search(Expression text, Expression piece) {
        boolean plain = Literal.text(piece)
                .filter(constant -> constant.matches("[^*?~]*"))
                .isPresent();
        return Comparisons.ignoringCase(plain ? Operation.POSITION : Operation.WILDCARD_POSITION, text, piece);
    }
}

package wigeon.engine.formula;

import static wigeon.engine.formula.FormulaFunction.fill;
import static wigeon.engine.formula.FormulaFunction.template;
import static wigeon.engine.formula.Parameter.ANY;
import static wigeon.engine.formula.Parameter.CLOCK;
import static wigeon.engine.formula.Parameter.DATE;
import static wigeon.engine.formula.Parameter.NUMBER;
import static wigeon.engine.formula.Parameter.TEST;
import static wigeon.engine.formula.Parameter.TEXT;
import static wigeon.engine.formula.Parameter.WHOLE;
import static wigeon.engine.schema.ColumnType.DECIMAL_NUMBER;
import static wigeon.engine.schema.ColumnType.WHOLE_NUMBER;
import static wigeon.engine.schema.ColumnType.YES_NO;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.sql.Term;
import wigeon.engine.sql.Terms;
import wigeon.engine.words.Words;

/** The table of functions. The ready-made forms of a new column are built from the same ones. */
public final class Functions {
    private static final ColumnType WORDS = ColumnType.TEXT;
    private static final List<FormulaFunction> ALL = List.of(
            new FormulaFunction(
                    "IF(test, then, [otherwise])",
                    "One value where the test is yes, the other where it is no or missing.",
                    List.of(TEST, ANY, ANY),
                    FunctionBodies::choice),
            new FormulaFunction(
                    "AND(test, …)",
                    "Yes if every test is yes.",
                    List.of(TEST),
                    tests -> FunctionBodies.joined(" AND ", tests)),
            new FormulaFunction(
                    "OR(test, …)",
                    "Yes if any test is yes.",
                    List.of(TEST),
                    tests -> FunctionBodies.joined(" OR ", tests)),
            template("NOT(test)", "Yes where the test is no or missing.", "($1 IS NOT TRUE)", YES_NO, TEST),
            template("ISMISSING(value)", "Yes where the value is missing.", "($1 IS NULL)", YES_NO, ANY),
            FunctionBodies.among("IFMISSING(value, instead, …)", "The first value that is not missing.", "coalesce"),
            FunctionBodies.among(
                    "MIN(value, value, …)", "The smallest of the values in this row, skipping missing ones.", "least"),
            FunctionBodies.among(
                    "MAX(value, value, …)",
                    "The largest of the values in this row, skipping missing ones.",
                    "greatest"),
            new FormulaFunction(
                    "ABS(number)",
                    "The number without its sign.",
                    List.of(NUMBER),
                    given -> FunctionBodies.keepingType("abs($1)", given)),
            new FormulaFunction(
                    "ROUND(number, [digits])",
                    "Rounds to that many decimals, or to none; halves go away from zero.",
                    List.of(NUMBER, WHOLE),
                    FunctionBodies::rounded),
            new FormulaFunction(
                    "FLOOR(number)",
                    "Rounds down to a whole number.",
                    List.of(NUMBER),
                    given -> FunctionBodies.whole("floor", given.get(0))),
            new FormulaFunction(
                    "CEILING(number)",
                    "Rounds up to a whole number.",
                    List.of(NUMBER),
                    given -> FunctionBodies.whole("ceil", given.get(0))),
            new FormulaFunction(
                    "MOD(number, divisor)",
                    "What is left after dividing, with the sign of the divisor.",
                    List.of(NUMBER, NUMBER),
                    FunctionBodies::remainder),
            template(
                    "SQRT(number)",
                    "The square root; missing below zero.",
                    "CASE WHEN $1 >= 0 THEN sqrt($1) END",
                    DECIMAL_NUMBER,
                    NUMBER),
            new FormulaFunction(
                    "POWER(number, exponent)",
                    "The number to that power, as ^ gives.",
                    List.of(NUMBER, NUMBER),
                    given -> Operations.finite(fill("pow($1, $2)", given))),
            new FormulaFunction(
                    "EXP(number)",
                    "e to that power.",
                    List.of(NUMBER),
                    given -> Operations.finite(fill("exp($1)", given))),
            template(
                    "LN(number)",
                    "The natural logarithm; missing unless above zero.",
                    "CASE WHEN $1 > 0 THEN ln($1) END",
                    DECIMAL_NUMBER,
                    NUMBER),
            template(
                    "LOG10(number)",
                    "The logarithm to base 10; missing unless above zero.",
                    "CASE WHEN $1 > 0 THEN log10($1) END",
                    DECIMAL_NUMBER,
                    NUMBER),
            new FormulaFunction(
                    "CONCAT(text, …)",
                    "Joins pieces of text, as & does, skipping missing ones.",
                    List.of(TEXT),
                    given -> new Term("concat(" + Terms.list(given) + ")", WORDS)),
            template("LEN(text)", "The number of characters.", "length($1)", WHOLE_NUMBER, TEXT),
            template("UPPER(text)", "In capitals.", "upper($1)", WORDS, TEXT),
            template("LOWER(text)", "In small letters.", "lower($1)", WORDS, TEXT),
            template(
                    "PROPER(text)",
                    "With a capital at the start of each word.",
                    "array_to_string(list_transform(regexp_extract_all($1, '[\\pL\\pM\\pN''’]+|[^\\pL\\pM\\pN''’]+'), lambda word: upper(word[1]) || lower(word[2:])), '')",
                    WORDS,
                    TEXT),
            template(
                    "TRIM(text)",
                    "Without spaces at the ends, and with single spaces between words.",
                    "trim(regexp_replace($1, '[\\s\\pZ]+', ' ', 'g'))",
                    WORDS,
                    TEXT),
            template("NOACCENTS(text)", "With é as e, and so on.", "strip_accents($1)", WORDS, TEXT),
            template("DIGITS(text)", "Only the digits 0 to 9.", "regexp_replace($1, '[^0-9]', '', 'g')", WORDS, TEXT),
            template(
                    "LEFT(text, count)",
                    "The first characters.",
                    "CASE WHEN $2 >= 0 THEN left($1, $2) END",
                    WORDS,
                    TEXT,
                    WHOLE),
            template(
                    "RIGHT(text, count)",
                    "The last characters.",
                    "CASE WHEN $2 >= 0 THEN right($1, $2) END",
                    WORDS,
                    TEXT,
                    WHOLE),
            template(
                    "MID(text, start, count)",
                    "Characters from the middle; the first is number 1.",
                    "CASE WHEN $2 >= 1 AND $3 >= 0 THEN substring($1, $2, $3) END",
                    WORDS,
                    TEXT,
                    WHOLE,
                    WHOLE),
            template(
                    "SUBSTITUTE(text, old, new)",
                    "Replaces each piece that matches exactly.",
                    "replace($1, $2, $3)",
                    WORDS,
                    TEXT,
                    TEXT,
                    TEXT),
            template(
                    "SPLIT(text, separator, part)",
                    "One of the parts between separators: 1 is the first, -1 the last.",
                    "string_split($1, $2)[$3]",
                    WORDS,
                    TEXT,
                    TEXT,
                    WHOLE),
            template(
                    "FIND(piece, text)",
                    "Where the piece first appears exactly, counted from 1; missing if nowhere.",
                    "CASE WHEN contains($2, $1) THEN strpos($2, $1) END",
                    WHOLE_NUMBER,
                    TEXT,
                    TEXT),
            template(
                    "CONTAINS(text, piece)",
                    "Yes if the piece appears, ignoring capitals.",
                    "contains(lower($1), lower($2))",
                    YES_NO,
                    TEXT,
                    TEXT),
            template(
                    "STARTSWITH(text, piece)",
                    "Yes if the text starts so, ignoring capitals.",
                    "starts_with(lower($1), lower($2))",
                    YES_NO,
                    TEXT,
                    TEXT),
            template(
                    "ENDSWITH(text, piece)",
                    "Yes if the text ends so, ignoring capitals.",
                    "ends_with(lower($1), lower($2))",
                    YES_NO,
                    TEXT,
                    TEXT),
            template("YEAR(date)", "The year.", "year($1)", WHOLE_NUMBER, DATE),
            template("QUARTER(date)", "The quarter, 1 to 4.", "quarter($1)", WHOLE_NUMBER, DATE),
            template("MONTH(date)", "The month, 1 to 12.", "month($1)", WHOLE_NUMBER, DATE),
            template("MONTHNAME(date)", "January to December.", "monthname($1)", WORDS, DATE),
            template("WEEK(date)", "The ISO week, 1 to 53.", "week($1)", WHOLE_NUMBER, DATE),
            template("DAY(date)", "The day of the month.", "day($1)", WHOLE_NUMBER, DATE),
            template("DAYOFYEAR(date)", "The day of the year, 1 to 366.", "dayofyear($1)", WHOLE_NUMBER, DATE),
            template("WEEKDAY(date)", "1 for Monday to 7 for Sunday.", "isodow($1)", WHOLE_NUMBER, DATE),
            template("DAYNAME(date)", "Monday to Sunday.", "dayname($1)", WORDS, DATE),
            template("HOUR(time)", "The hour, 0 to 23.", "hour($1)", WHOLE_NUMBER, CLOCK),
            template("MINUTE(time)", "The minute, 0 to 59.", "minute($1)", WHOLE_NUMBER, CLOCK),
            template("SECOND(time)", "The second, 0 to 59.", "second($1)", WHOLE_NUMBER, CLOCK),
            template(
                    "DATE(year, month, day)",
                    "That date; missing if there is none.",
                    "try(make_date($1, $2, $3))",
                    ColumnType.DATE,
                    WHOLE,
                    WHOLE,
                    WHOLE),
            FunctionBodies.later("ADDDAYS(date, days)", "That many days later, or earlier if negative.", "to_days"),
            FunctionBodies.later(
                    "ADDMONTHS(date, months)",
                    "That many months later, or the month's last day if it is too short.",
                    "to_months"),
            FunctionBodies.between("DAYS", Duration.ofDays(1)),
            FunctionBodies.between("HOURS", Duration.ofHours(1)),
            FunctionBodies.between("MINUTES", Duration.ofMinutes(1)),
            FunctionBodies.between("SECONDS", Duration.ofSeconds(1)),
            FunctionBodies.change("TEXT(value)", "The value as text.", WORDS),
            FunctionBodies.change(
                    "NUMBER(value)", "The number that text such as 12.5 spells; otherwise missing.", DECIMAL_NUMBER),
            FunctionBodies.change(
                    "TODATE(value)",
                    "The date in a date and time, or in text such as 2021-03-31; otherwise missing.",
                    ColumnType.DATE));

    private Functions() {}

    public static List<FormulaFunction> all() {
        return ALL;
    }

    public static Optional<FormulaFunction> find(String name) {
        return ALL.stream()
                .filter(function -> function.name().equalsIgnoreCase(name))
                .findFirst();
    }

    /** Calls a function that is in the table; a {@link Problem} if the arguments do not fit. */
    public static Term call(String name, Term... arguments) {
        return find(name).orElseThrow().call(List.of(arguments));
    }

    static String unknown(String name) {
        boolean total = name.toUpperCase(Locale.ROOT).matches("(SUM|AVERAGE|COUNT)(IFS?)?|AVG|MEAN|MEDIAN");
        return total
                ? "A formula works on one row at a time. For " + name
                        + ", use Group and summarise, or a new column of the kind “Group average or total”."
                : "There is no function called " + Words.quoted(name) + ".";
    }
}

package wigeon.engine.formula;

import static wigeon.engine.formula.FormulaFunction.fill;
import static wigeon.engine.formula.FormulaFunction.template;
import static wigeon.engine.formula.Parameter.ANY;
import static wigeon.engine.formula.Parameter.CLOCK;
import static wigeon.engine.formula.Parameter.DATE;
import static wigeon.engine.formula.Parameter.DATE_OR_CLOCK;
import static wigeon.engine.formula.Parameter.NUMBER;
import static wigeon.engine.formula.Parameter.TEST;
import static wigeon.engine.formula.Parameter.TEXT;
import static wigeon.engine.formula.Parameter.WHOLE;
import static wigeon.engine.schema.ColumnType.DECIMAL_NUMBER;
import static wigeon.engine.schema.ColumnType.WHOLE_NUMBER;
import static wigeon.engine.schema.ColumnType.YES_NO;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.sql.Sql;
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
                    Functions::choice),
            new FormulaFunction(
                    "AND(test, …)", "Yes if every test is yes.", List.of(TEST), tests -> joined(" AND ", tests)),
            new FormulaFunction(
                    "OR(test, …)", "Yes if any test is yes.", List.of(TEST), tests -> joined(" OR ", tests)),
            template("NOT(test)", "Yes where the test is no or missing.", "($1 IS NOT TRUE)", YES_NO, TEST),
            template("ISMISSING(value)", "Yes where the value is missing.", "($1 IS NULL)", YES_NO, ANY),
            among("IFMISSING(value, instead, …)", "The first value that is not missing.", "coalesce"),
            among("MIN(value, value, …)", "The smallest of the values in this row, skipping missing ones.", "least"),
            among("MAX(value, value, …)", "The largest of the values in this row, skipping missing ones.", "greatest"),
            new FormulaFunction(
                    "ABS(number)",
                    "The number without its sign.",
                    List.of(NUMBER),
                    given -> keepingType("abs($1)", given)),
            new FormulaFunction(
                    "ROUND(number, [digits])",
                    "Rounds to that many decimals, or to none; halves go away from zero.",
                    List.of(NUMBER, WHOLE),
                    Functions::rounded),
            new FormulaFunction(
                    "FLOOR(number)",
                    "Rounds down to a whole number.",
                    List.of(NUMBER),
                    given -> whole("floor", given.get(0))),
            new FormulaFunction(
                    "CEILING(number)",
                    "Rounds up to a whole number.",
                    List.of(NUMBER),
                    given -> whole("ceil", given.get(0))),
            new FormulaFunction(
                    "MOD(number, divisor)",
                    "What is left after dividing, with the sign of the divisor.",
                    List.of(NUMBER, NUMBER),
                    Functions::remainder),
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
            later("ADDDAYS(date, days)", "That many days later, or earlier if negative.", "to_days"),
            later(
                    "ADDMONTHS(date, months)",
                    "That many months later, or the month's last day if it is too short.",
                    "to_months"),
            between("DAYS", Duration.ofDays(1)),
            between("HOURS", Duration.ofHours(1)),
            between("MINUTES", Duration.ofMinutes(1)),
            between("SECONDS", Duration.ofSeconds(1)),
            change("TEXT(value)", "The value as text.", WORDS),
            change("NUMBER(value)", "The number that text such as 12.5 spells; otherwise missing.", DECIMAL_NUMBER),
            change(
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

    private static Term choice(List<Term> given) {
        List<Term> values = Terms.alike(List.of(given.get(1), given.size() > 2 ? given.get(2) : Term.MISSING));
        return values.get(0)
                .withSql("CASE WHEN " + given.get(0).bare() + " THEN "
                        + values.get(0).bare() + " ELSE " + values.get(1).bare() + " END");
    }

    private static Term joined(String operator, List<Term> tests) {
        return new Term(tests.stream().map(Term::sql).collect(Collectors.joining(operator, "(", ")")), YES_NO);
    }

    private static FormulaFunction among(String usage, String help, String sqlFunction) {
        return new FormulaFunction(usage, help, List.of(ANY, ANY), given -> {
            List<Term> values = Terms.alike(given.stream()
                    .map(value -> Operations.readLike(value, given.get(0)))
                    .toList());
            return values.get(0).withSql(sqlFunction + "(" + Terms.list(values) + ")");
        });
    }

    private static Term keepingType(String template, List<Term> given) {
        List<Term> arguments = new ArrayList<>(given);
        arguments.set(0, Operations.widened(given.get(0)));
        return arguments.get(0).withSql(fill(template, arguments));
    }

    private static Term rounded(List<Term> given) {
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

    private static Term whole(String sqlFunction, Term number) {
        if (number.type() == WHOLE_NUMBER) {
            return number;
        }
        Term whole = number.withSql(sqlFunction + "(" + number.bare() + ")").cast("BIGINT");
        return number.isFloating()
                ? whole.withSql("CASE WHEN isfinite(" + number.sql() + ") THEN " + whole.sql() + " END")
                : whole;
    }

    private static Term remainder(List<Term> given) {
        List<Term> pair = Terms.alike(given.stream().map(Operations::widened).toList());
        return pair.get(0).withSql(fill("CASE WHEN $2 <> 0 THEN ($1 % $2 + $2) % $2 END", pair));
    }

    private static FormulaFunction later(String usage, String help, String interval) {
        return new FormulaFunction(usage, help, List.of(DATE, WHOLE), given -> {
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

    private static FormulaFunction between(String name, Duration unit) {
        String help = "The " + name.toLowerCase(Locale.ROOT) + " from start to end, with any fraction.";
        return new FormulaFunction(name + "(end, start)", help, List.of(DATE_OR_CLOCK, DATE_OR_CLOCK), given -> {
            // Two moments stay moments, so that an hour when the clocks change counts as it really passed.
            List<Term> pair = Terms.alike(given);
            String end = pair.get(0).sql();
            String start = pair.get(1).sql();
            if (pair.get(0).type() == ColumnType.DATE && unit.equals(Duration.ofDays(1))) {
                return new Term("(" + end + " - " + start + ")", WHOLE_NUMBER);
            }
            return new Term(
                    "((epoch_us(" + end + ") - epoch_us(" + start + ")) / " + unit.toNanos() / 1000 + ")",
                    DECIMAL_NUMBER);
        });
    }

    private static FormulaFunction change(String usage, String help, ColumnType type) {
        return new FormulaFunction(usage, help, List.of(ANY), given -> TypeChange.to(type, given.get(0)));
    }
}

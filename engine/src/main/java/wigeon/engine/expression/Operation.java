package wigeon.engine.expression;

import static wigeon.engine.expression.Parameter.ALIKE;
import static wigeon.engine.expression.Parameter.ANY;
import static wigeon.engine.expression.Parameter.CLOCK;
import static wigeon.engine.expression.Parameter.DATE;
import static wigeon.engine.expression.Parameter.DATE_OR_CLOCK;
import static wigeon.engine.expression.Parameter.NUMBER;
import static wigeon.engine.expression.Parameter.TEST;
import static wigeon.engine.expression.Parameter.TEXT;
import static wigeon.engine.expression.Parameter.WHOLE;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.DataType;
import wigeon.engine.schema.NestedTypes;
import wigeon.engine.schema.Schema;

/**
 * What can be worked out from the values of one row: what each operation gives, and what it takes.
 *
 * <p>Unless it says otherwise, an operation gives missing if an argument is missing, and where it has no answer.
 * {@link NumberTypes} has the rules on overflow. Moments in time are read on the clocks of their zone. Positions count
 * characters from 1. Arguments beyond the parameters are like the last.
 */
public enum Operation {
    /** No if any test is no, even beside a missing one. */
    AND(DataType.YES_NO, TEST),
    /** Yes if any test is yes, even beside a missing one. */
    OR(DataType.YES_NO, TEST),
    /** Yes where the test is no or missing, so that a test and its opposite split the rows exactly. */
    NOT(DataType.YES_NO, TEST),
    /** Never missing. */
    IS_MISSING(DataType.YES_NO, ANY),
    /** These three skip missing values. */
    FIRST_FILLED(Operation::likeFirst, ALIKE),
    LEAST(Operation::likeFirst, ALIKE),
    GREATEST(Operation::likeFirst, ALIKE),
    /** Stops the work with a message. It stands only in a branch of a {@link Case}. */
    FAIL(DataType.NONE, TEXT),

    /** Text is equal only if it is the same. {@link Comparisons} adds what typed values and spans of dates mean. */
    EQUAL(DataType.YES_NO, ALIKE, ALIKE),
    /**
     * Text is in the order of its type if that has one. Otherwise it is as in a dictionary, ignoring capitals and
     * accents, and then by its characters' codes.
     */
    LESS(DataType.YES_NO, ALIKE, ALIKE),
    AT_MOST(DataType.YES_NO, ALIKE, ALIKE),
    MORE(DataType.YES_NO, ALIKE, ALIKE),
    AT_LEAST(DataType.YES_NO, ALIKE, ALIKE),
    /** Whether the first equals one of the others, which are constants and not missing. */
    ONE_OF(DataType.YES_NO, ALIKE, ALIKE),

    ADD(NumberTypes::sum, NUMBER, NUMBER),
    SUBTRACT(NumberTypes::sum, NUMBER, NUMBER),
    MULTIPLY(NumberTypes::product, NUMBER, NUMBER),
    DIVIDE(DataType.FLOATING, NUMBER, NUMBER),
    /** With the sign of the divisor. */
    REMAINDER(NumberTypes::sum, NUMBER, NUMBER),
    NEGATE(NumberTypes::signed, NUMBER),
    ABSOLUTE(NumberTypes::signed, NUMBER),
    /**
     * To so many places, with halves going away from zero. This and the next four take a floating-point number for the
     * decimal of 15 digits that it stands for, so 1.005 rounds to 1.01.
     */
    ROUND(NumberTypes::rounded, NUMBER, WHOLE),
    /** Away from zero. */
    ROUND_UP(NumberTypes::rounded, NUMBER, WHOLE),
    /** Towards zero. */
    ROUND_DOWN(NumberTypes::rounded, NUMBER, WHOLE),
    FLOOR(NumberTypes::whole, NUMBER),
    CEILING(NumberTypes::whole, NUMBER),
    /** Missing for an infinite number or date. Any other value stays. */
    FINITE(Operation::likeFirst, ANY),
    /** From 0 to under 1, and new for each row and each run. Only charts and profiles use it, to draw samples. */
    RANDOM(DataType.FLOATING),
    POWER(DataType.FLOATING, NUMBER, NUMBER),
    SQUARE_ROOT(DataType.FLOATING, NUMBER),
    EXP(DataType.FLOATING, NUMBER),
    LN(DataType.FLOATING, NUMBER),
    LOG10(DataType.FLOATING, NUMBER),

    /** Skips missing pieces, so it is never missing. */
    CONCATENATE(DataType.TEXT, TEXT),
    /** The pieces after the first, with that between them. It skips missing ones, and is missing if all are. */
    JOIN_TEXT(DataType.TEXT, TEXT, TEXT),
    LENGTH(DataType.WHOLE, TEXT),
    UPPER(DataType.TEXT, TEXT),
    LOWER(DataType.TEXT, TEXT),
    /** Each word gets a capital and then small letters. The constant regular expression for a word takes in every letter. */
    CAPITALISE(DataType.TEXT, TEXT, TEXT),
    /** Without spaces at the ends. Other white space stays. */
    TRIM(DataType.TEXT, TEXT),
    /** In the Latin, Greek and Cyrillic alphabets. The marks of other scripts are parts of their letters. */
    WITHOUT_ACCENTS(DataType.TEXT, TEXT),
    LEFT(DataType.TEXT, TEXT, WHOLE),
    RIGHT(DataType.TEXT, TEXT, WHOLE),
    /** From a position, so many characters. */
    MIDDLE(DataType.TEXT, TEXT, WHOLE, WHOLE),
    /** In a text, each piece that is exactly the second argument becomes the third. An empty piece is never found. */
    REPLACE(DataType.TEXT, TEXT, TEXT, TEXT),
    /** Likewise, for only the piece with that number. */
    REPLACE_ONE(DataType.TEXT, TEXT, TEXT, TEXT, WHOLE),
    /** Likewise, for each match of a constant regular expression. In the constant replacement, \1 is its first group. */
    REPLACE_MATCHES(DataType.TEXT, TEXT, TEXT, TEXT),
    /** Whether all of the text matches a constant regular expression. */
    MATCHES(DataType.YES_NO, TEXT, TEXT),
    /** The part with that number between separators; -1 is the last. */
    SPLIT_PART(DataType.TEXT, TEXT, TEXT, WHOLE),
    /** The first match of a constant regular expression, or its group with a constant number above 0, if it took part. */
    EXTRACT_MATCH(DataType.TEXT, TEXT, TEXT, WHOLE),
    /**
     * A text, then pairs of constants that are not missing: the second of the pair whose first is exactly the text, or
     * else the text. No two pairs start alike, and there may be tens of thousands.
     */
    RECODE(DataType.TEXT, TEXT, TEXT, TEXT),
    /** A record's field with a constant name. */
    FIELD(Operation::field, ANY, TEXT),
    /** Likewise in JSON text. A string comes without its quotes, null is missing, and anything else is JSON. */
    JSON_FIELD(DataType.TEXT, TEXT, TEXT),
    /** Whether the text is valid JSON, and an object. */
    IS_JSON_RECORD(DataType.YES_NO, TEXT),
    /** Where in a text a piece first stands. */
    POSITION(DataType.WHOLE, TEXT, TEXT),
    /** Likewise, for a piece in which ? is any character, * any run, and ~ makes the next one plain. */
    WILDCARD_POSITION(DataType.WHOLE, TEXT, TEXT),
    CONTAINS(DataType.YES_NO, TEXT, TEXT),
    STARTS_WITH(DataType.YES_NO, TEXT, TEXT),
    ENDS_WITH(DataType.YES_NO, TEXT, TEXT),
    /** A finite number that is rounded already, with a constant number of places, zeros included. */
    FIXED_POINT(DataType.TEXT, NUMBER, WHOLE),
    /** Digits with a comma before each three. */
    GROUP_DIGITS(DataType.TEXT, TEXT),
    /** By a constant pattern of {@code strftime}, in English. */
    FORMAT_TIME(CalendarNames::ofPattern, DATE_OR_CLOCK, TEXT),

    /** These five read text in ISO form or plain digits, with spaces around it. {@link TypeChange} checks it first. */
    READ_WHOLE(DataType.WHOLE, TEXT),
    READ_NUMBER(DataType.FLOATING, TEXT),
    READ_DATE(DataType.DATE, TEXT),
    READ_DATE_AND_TIME(DataType.DATE_AND_TIME, TEXT),
    READ_TIME(DataType.TIME, TEXT),

    YEAR(DataType.WHOLE, DATE),
    QUARTER(DataType.WHOLE, DATE),
    MONTH(DataType.WHOLE, DATE),
    ISO_WEEK(DataType.WHOLE, DATE),
    DAY(DataType.WHOLE, DATE),
    DAY_OF_YEAR(DataType.WHOLE, DATE),
    /** Monday is 1. */
    ISO_WEEKDAY(DataType.WHOLE, DATE),
    HOUR(DataType.WHOLE, CLOCK),
    MINUTE(DataType.WHOLE, CLOCK),
    SECOND(DataType.WHOLE, CLOCK),
    /** Of the constant period "year", "quarter", "month", "week" (from Monday), "day" or "hour". */
    START_OF(DataType.DATE_AND_TIME, DATE, TEXT),
    /** Of a year, a month and a day. */
    MAKE_DATE(DataType.DATE, WHOLE, WHOLE, WHOLE),
    /** So many seconds after midnight, from 0 to 86,399. */
    MAKE_TIME(DataType.TIME, WHOLE),
    /** On the calendar, so the clock shows the same time. */
    ADD_DAYS(Operation::moved, DATE, WHOLE),
    /** Likewise, stopping at the last day of a month that is too short. */
    ADD_MONTHS(Operation::moved, DATE, WHOLE),
    /** So many microseconds later, as {@link #ELAPSED} counts them. A date stands for its midnight. */
    ADD_ELAPSED(Operation::elapsed, DATE, WHOLE),
    /** The first date less the second. */
    DAYS_BETWEEN(DataType.WHOLE, DATE, DATE),
    /** The first less the second, in microseconds. An hour in which clocks change counts as it really passed. */
    ELAPSED(DataType.WHOLE, ALIKE, ALIKE);

    @SuppressWarnings("ImmutableEnumChecker")
    private final Function<List<Expression>, DataType> result;

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<Parameter> parameters;

    Operation(DataType result, Parameter... parameters) {
        this(arguments -> result, parameters);
    }

    Operation(Function<List<Expression>, DataType> result, Parameter... parameters) {
        this.result = result;
        this.parameters = List.of(parameters);
    }

    public List<Parameter> parameters() {
        return parameters;
    }

    public Call of(Expression... arguments) {
        return of(List.of(arguments));
    }

    /** A {@link Problem} if the arguments' types do not fit. */
    public Call of(List<? extends Expression> given) {
        List<Expression> arguments = parameters.indexOf(ALIKE) == 0
                ? Coercion.alike(given)
                : IntStream.range(0, given.size())
                        .mapToObj(place -> parameters
                                .get(Math.min(place, parameters.size() - 1))
                                .accept(given.get(place), "This"))
                        .toList();
        return new Call(this, arguments, result.apply(arguments));
    }

    private static DataType likeFirst(List<Expression> arguments) {
        return arguments.get(0).type();
    }

    private static DataType field(List<Expression> arguments) {
        return new Schema(NestedTypes.fields(likeFirst(arguments)))
                .find(Literal.text(arguments.get(1)).orElseThrow())
                .orElseThrow()
                .dataType();
    }

    private static DataType moved(List<Expression> arguments) {
        DataType type = likeFirst(arguments);
        return type.isInstant() || type.equals(DataType.DATE) ? type : DataType.DATE_AND_TIME;
    }

    private static DataType elapsed(List<Expression> arguments) {
        return likeFirst(arguments).isInstant() ? likeFirst(arguments) : DataType.DATE_AND_TIME;
    }
}

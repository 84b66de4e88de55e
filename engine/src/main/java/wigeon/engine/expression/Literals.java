package wigeon.engine.expression;

import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;
import wigeon.engine.words.Words;

/** Reads the values that users type, and those in cells, as constants of a given type. */
public final class Literals {
    private static final Pattern NUMBER =
            Pattern.compile("[+-]?(\\d{1,400}\\.?\\d{0,400}|\\.\\d{1,400})([eE][+-]?\\d{1,3})?");
    private static final Set<String> NOT_A_NUMBER = Set.of("nan", "-nan");
    private static final Set<String> INFINITE = Set.of("inf", "-inf");
    /** PostgreSQL's exports use these for "no end". */
    private static final Set<String> ENDLESS = Set.of("infinity", "-infinity");

    private static final DateTimeFormatter TIME = new DateTimeFormatterBuilder()
            .appendPattern("H:mm[:ss]")
            .appendFraction(ChronoField.NANO_OF_SECOND, 0, 9, true)
            .toFormatter(Locale.ROOT)
            .withResolverStyle(ResolverStyle.STRICT);

    private Literals() {}

    /** The text as a constant to set beside values of a type; a {@link Problem} if it is no such value. */
    public static Literal of(String text, DataType like) {
        return switch (like.kind()) {
            case TEXT, OTHER -> Literal.of(text);
            case WHOLE_NUMBER, DECIMAL_NUMBER -> numberLike(text.strip(), like);
            case YES_NO -> yesOrNo(text);
            case DATE, DATE_AND_TIME ->
                isEndless(text)
                        ? new Literal(text, like)
                        : moment(TimeSpan.parse(text, like).start(), like);
            case TIME -> new Literal(DateTimeFormatter.ISO_LOCAL_TIME.format(time(text)), like);
        };
    }

    /** Whether {@link #of} can read the text. */
    public static boolean fits(String text, DataType like) {
        try {
            of(text, like);
            return true;
        } catch (Problem misfit) {
            return false;
        }
    }

    /** A constant text that stands beside a date or a time is read as one. */
    public static Expression readLike(Expression value, Expression other) {
        boolean temporal = other.kind().hasDate() || other.kind() == ColumnType.TIME;
        return Literal.text(value)
                .filter(text -> temporal)
                .<Expression>map(text -> of(text, other.type()))
                .orElse(value);
    }

    static Literal dateOrTime(String text) {
        return of(text, text.strip().matches("\\d{1,2}:.*") ? DataType.TIME : DataType.DATE);
    }

    static boolean isEndless(String date) {
        return ENDLESS.contains(date);
    }

    public static boolean isNumber(String text) {
        return NUMBER.matcher(text.strip()).matches();
    }

    public static BigDecimal decimal(String text) {
        if (!isNumber(text)) {
            throw new Problem(Words.quoted(text) + " is not a number. Write it like 1234.5, without commas or units.");
        }
        return new BigDecimal(text.strip());
    }

    /** A number that keeps every digit, if there is room for them. */
    public static Literal number(String text) {
        BigDecimal value = decimal(text).stripTrailingZeros();
        int places = Math.max(0, value.scale());
        int digits = Math.max(1, value.precision() - value.scale()) + places;
        if (digits > DataType.MOST_DIGITS || places > NumberTypes.MOST_PLACES) {
            return floating(value, DataType.FLOATING);
        }
        int bits = value.abs().toBigInteger().bitLength();
        DataType whole =
                bits < Integer.SIZE ? DataType.SMALL_WHOLE : bits < Long.SIZE ? DataType.WHOLE : DataType.HUGE_WHOLE;
        return new Literal(value.toPlainString(), places == 0 ? whole : DataType.decimal(digits, places));
    }

    public static Literal date(LocalDate day) {
        return new Literal(day.toString().replace("+", ""), DataType.DATE);
    }

    /** A moment as a constant to set beside values of a type. */
    static Literal moment(ZonedDateTime moment, DataType like) {
        if (like.isInstant()) {
            return new Literal(stamp(moment.withZoneSameInstant(ZoneOffset.UTC)) + "+00", like);
        }
        if (like.kind() == ColumnType.DATE && moment.toLocalTime().equals(LocalTime.MIDNIGHT)) {
            return date(moment.toLocalDate());
        }
        return new Literal(
                stamp(moment), like.equals(DataType.NANOSECOND_DATE_AND_TIME) ? like : DataType.DATE_AND_TIME);
    }

    public static LocalTime time(String text) {
        try {
            return LocalTime.parse(text.strip(), TIME);
        } catch (DateTimeException unreadable) {
            throw new Problem(Words.quoted(text) + " is not a time of day. Write it like 14:30.");
        }
    }

    private static Literal numberLike(String text, DataType like) {
        if (!like.isFloating()) {
            return number(text);
        }
        if (NOT_A_NUMBER.contains(text)) {
            return Literal.missing(like);
        }
        return INFINITE.contains(text) ? new Literal(text, like) : floating(decimal(text), like);
    }

    private static Literal floating(BigDecimal value, DataType type) {
        if (Double.isInfinite(type.equals(DataType.FLOATING) ? value.doubleValue() : value.floatValue())) {
            throw new Problem("That number is too large.");
        }
        return new Literal(value.toString(), type);
    }

    private static Literal yesOrNo(String text) {
        return switch (text.strip().toLowerCase(Locale.ROOT)) {
            case "yes", "true" -> Literal.YES;
            case "no", "false" -> Literal.NO;
            default -> throw new Problem(Words.quoted(text) + " is neither yes nor no.");
        };
    }

    private static String stamp(ZonedDateTime moment) {
        return date(moment.toLocalDate()).value() + " " + DateTimeFormatter.ISO_LOCAL_TIME.format(moment);
    }
}

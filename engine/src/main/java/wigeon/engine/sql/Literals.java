package wigeon.engine.sql;

import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalTime;
import java.time.ZoneId;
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
import wigeon.engine.words.Words;

/** Reads the values that users type, and those in DuckDB's text form, as constants of a given type. */
public final class Literals {
    private static final int MOST_EXACT_DIGITS = 38;
    private static final int DIGITS_IN_A_DOUBLE = 15;
    private static final Pattern NUMBER =
            Pattern.compile("[+-]?(\\d{1,400}\\.?\\d{0,400}|\\.\\d{1,400})([eE][+-]?\\d{1,3})?");
    private static final Set<String> NOT_FINITE = Set.of("nan", "-nan", "inf", "-inf");
    private static final DateTimeFormatter CLOCK = DateTimeFormatter.ofPattern("H:mm[:ss]", Locale.ROOT);
    private static final DateTimeFormatter TIME = new DateTimeFormatterBuilder()
            .append(CLOCK)
            .appendFraction(ChronoField.NANO_OF_SECOND, 0, 9, true)
            .toFormatter(Locale.ROOT)
            .withResolverStyle(ResolverStyle.STRICT);

    private Literals() {}

    /** The text as a constant to set beside {@code like}; a {@link Problem} if it is no value of that type. */
    public static Term of(String text, Term like) {
        return switch (like.type()) {
            case TEXT, OTHER -> Term.text(text);
            case WHOLE_NUMBER, DECIMAL_NUMBER -> numberLike(text.strip(), like);
            case YES_NO -> new Term(yesOrNo(text) ? "true" : "false", ColumnType.YES_NO);
            case DATE, DATE_AND_TIME ->
                moment(TimeSpan.parse(text, ZoneId.of(like.zone())).start(), like);
            case TIME ->
                like.withSql("CAST('" + DateTimeFormatter.ISO_LOCAL_TIME.format(time(text)) + "' AS " + like.sqlType()
                        + ")");
        };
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
    public static Term number(String text) {
        BigDecimal value = decimal(text).stripTrailingZeros();
        int scale = Math.max(0, value.scale());
        int digits = Math.max(1, value.precision() - value.scale()) + scale;
        if (digits > MOST_EXACT_DIGITS) {
            return floating(value);
        }
        String whole = digits < 10 ? "INTEGER" : digits < 19 ? "BIGINT" : "HUGEINT";
        return signed(value.toPlainString(), scale == 0 ? whole : "DECIMAL(" + digits + "," + scale + ")");
    }

    /** A moment as a constant that DuckDB reads alike in every time zone. */
    public static Term moment(ZonedDateTime moment, Term like) {
        if (like.isInstant()) {
            return like.withSql("TIMESTAMPTZ '" + stamp(moment.withZoneSameInstant(ZoneOffset.UTC)) + "+00'");
        }
        if (like.type() == ColumnType.DATE && moment.toLocalTime().equals(LocalTime.MIDNIGHT)) {
            return new Term("DATE '" + day(moment) + "'", ColumnType.DATE);
        }
        String type =
                like.sqlType().equals("TIMESTAMP_NS") && moment.getNano() % 1000 != 0 ? "TIMESTAMP_NS" : "TIMESTAMP";
        return new Term(type + " '" + stamp(moment) + "'", type);
    }

    public static LocalTime time(String text) {
        try {
            return LocalTime.parse(text.strip(), TIME);
        } catch (DateTimeException unreadable) {
            throw new Problem(Words.quoted(text) + " is not a time of day. Write it like 14:30.");
        }
    }

    private static Term numberLike(String text, Term like) {
        if (!like.isFloating()) {
            return number(text);
        }
        if (NOT_FINITE.contains(text)) {
            return Term.text(text).cast(like.sqlType());
        }
        BigDecimal value = decimal(text);
        if (like.sqlType().equals("FLOAT")) {
            return Term.text(value.toString()).cast("FLOAT");
        }
        // DuckDB reads a long decimal exactly and then rounds it twice on the way to a double.
        return Math.max(value.precision(), Math.abs(value.scale())) > DIGITS_IN_A_DOUBLE
                ? floating(value)
                : number(text);
    }

    private static Term floating(BigDecimal value) {
        if (Double.isInfinite(value.doubleValue())) {
            throw new Problem("That number is too large.");
        }
        String digits = Double.toString(value.doubleValue());
        return signed(digits.contains("E") ? digits : digits + "E0", "DOUBLE");
    }

    private static Term signed(String digits, String type) {
        return new Term(digits.startsWith("-") ? "(" + digits + ")" : digits, type);
    }

    private static boolean yesOrNo(String text) {
        return switch (text.strip().toLowerCase(Locale.ROOT)) {
            case "yes", "true" -> true;
            case "no", "false" -> false;
            default -> throw new Problem(Words.quoted(text) + " is neither yes nor no.");
        };
    }

    private static String day(ZonedDateTime moment) {
        return moment.toLocalDate().toString().replace("+", "");
    }

    private static String stamp(ZonedDateTime moment) {
        return day(moment) + " " + DateTimeFormatter.ISO_LOCAL_TIME.format(moment);
    }
}

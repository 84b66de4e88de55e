package wigeon.ui.table.rows;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;

/**
 * How one column's values are shown.
 *
 * @param decimals the places after the point that line the column's numbers up
 * @param rounds whether its numbers, like averages, have more digits than anyone  wants to read
 * @param grouped whether thousands are separated
 */
public record CellFormat(Column column, int decimals, boolean rounds, boolean grouped) {
    public static final String MISSING = "missing";

    private static final int LONGEST_VALUE = 200;
    private static final int MOST_DECIMALS = 7;
    private static final int FEWEST_ROUNDED_DECIMALS = 2;
    private static final int LEAST_DIGITS = 3;
    private static final int MOST_WHOLE_DIGITS = 16;
    private static final Pattern WHOLE_PART = Pattern.compile("(?<=^|^-)[0-9]+");
    private static final Pattern UNSEEN = Pattern.compile("[\\p{Cntrl}\\u0080-\\u009f\\u2028\\u2029\\u202a-\\u202e]");

    /** Chooses the decimals from some of the column's values. */
    public static CellFormat of(Column column, Stream<@Nullable String> sample) {
        if (column.type() != ColumnType.DECIMAL_NUMBER) {
            return new CellFormat(column, 0, false, false);
        }
        List<BigDecimal> numbers =
                sample.flatMap(value -> number(value).stream()).toList();
        int needed = numbers.stream().mapToInt(BigDecimal::scale).max().orElse(0);
        if (needed <= MOST_DECIMALS) {
            return new CellFormat(column, Math.max(0, needed), false, false);
        }
        int[] sizes = numbers.stream()
                .filter(number -> number.signum() != 0)
                .mapToInt(CellFormat::wholeDigits)
                .sorted()
                .toArray();
        int decimals = LEAST_DIGITS + 1 - sizes[sizes.length / 2];
        return new CellFormat(
                column, Math.max(FEWEST_ROUNDED_DECIMALS, Math.min(MOST_DECIMALS, decimals)), true, false);
    }

    /** With thousands separated, which suits counts and totals but not years or ids. */
    CellFormat asAmount() {
        return new CellFormat(column, decimals, rounds, column.type().isNumber());
    }

    /** The value on one line, for a cell. */
    public String brief(String value) {
        String text = isFloating(column)
                ? number(value).map(this::rounded).orElseGet(() -> exact(column, value))
                : oneLine(exact(column, value));
        return grouped ? withThousands(text) : text;
    }

    /** One value on one line, with a name for those that cannot be seen. */
    public static String inWords(Column column, @Nullable String value) {
        if (value == null) {
            return MISSING;
        }
        if (value.isBlank()) {
            return value.isEmpty() ? "empty text" : "only spaces";
        }
        String text = exact(column, value);
        return oneLine(text.length() > LONGEST_VALUE ? text.substring(0, LONGEST_VALUE) + "…" : text);
    }

    public static String withThousands(String number) {
        return WHOLE_PART
                .matcher(number)
                .replaceFirst(digits -> String.format(Locale.US, "%,d", new BigInteger(digits.group())));
    }

    public static boolean isFloating(Column column) {
        return column.sqlType().equals("DOUBLE") || column.sqlType().equals("FLOAT");
    }

    /** The value with nothing left out; a moment in time as the clocks of the column's zone show it. */
    public static String exact(Column column, String value) {
        if (column.type() == ColumnType.YES_NO) {
            return value.equals("true") ? "Yes" : "No";
        }
        if (column.type() == ColumnType.DECIMAL_NUMBER) {
            return switch (value) {
                case "nan", "-nan" -> "NaN";
                case "inf" -> "Infinity";
                case "-inf" -> "-Infinity";
                default -> value;
            };
        }
        return column.isInstant() ? local(column, value) : value;
    }

    public static String oneLine(String text) {
        return UNSEEN.matcher(text.replace("\r\n", "\n")).replaceAll(found -> switch (found.group()) {
            case "\n", "\r" -> " ↵ ";
            case "\t" -> " ⇥ ";
            default -> "□";
        });
    }

    private String rounded(BigDecimal number) {
        int size = number.signum() == 0 ? 1 : wholeDigits(number);
        if (size > MOST_WHOLE_DIGITS || size < LEAST_DIGITS - MOST_DECIMALS - 1) {
            return number.round(new MathContext(LEAST_DIGITS + 1))
                    .stripTrailingZeros()
                    .toString()
                    .replace('E', 'e');
        }
        int places;
        if (!rounds && number.scale() <= MOST_DECIMALS) {
            places = Math.max(decimals, number.scale());
        } else {
            // A small number keeps a digit or two, so that it never passes for zero.
            places = Math.max(Math.max(decimals, FEWEST_ROUNDED_DECIMALS), size > -decimals ? 0 : 2 - size);
        }
        return number.setScale(places, RoundingMode.HALF_UP).toPlainString();
    }

    private static int wholeDigits(BigDecimal number) {
        return number.precision() - number.scale();
    }

    /** Empty for missing, NaN and the infinities. */
    private static Optional<BigDecimal> number(@Nullable String value) {
        return value == null || value.indexOf('n') >= 0
                ? Optional.empty()
                : Optional.of(new BigDecimal(value).stripTrailingZeros());
    }

    private static String local(Column column, String value) {
        try {
            return DateTimeFormatter.ISO_LOCAL_DATE_TIME
                    .format(OffsetDateTime.parse(value.replace(' ', 'T')).atZoneSameInstant(ZoneId.of(column.zone())))
                    .replace('T', ' ');
        } catch (DateTimeException beyondTheCalendar) {
            return value;
        }
    }
}

package wigeon.engine.schema;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.IsoFields;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns one column's cells into the text that is shown, by the column's format if it has one, and into Excel's codes. */
public final class CellFormat {
    public static final String MISSING = "missing";

    private static final int LONGEST_VALUE = 200;
    private static final int MOST_DECIMALS = 7;
    private static final int FEWEST_ROUNDED_DECIMALS = 2;
    private static final int MONEY_DECIMALS = 2;

    private static final int LEAST_DIGITS = 3;
    private static final int MOST_WHOLE_DIGITS = 16;
    private static final Pattern WHOLE_PART = Pattern.compile("(?<=^|^-)[0-9]+");
    private static final Pattern UNSEEN = Pattern.compile("[\\p{Cntrl}\\u0080-\\u009f\\u2028\\u2029\\u202a-\\u202e]");

    private final Column column;
    private final ColumnType type;

    /** The places after the point that line the column's numbers up. */
    private final int decimals;

    /** Whether its numbers, like averages, have more digits than anyone wants to read. */
    private final boolean rounds;

    private final ColumnFormat.Numeric numeric;
    private final @Nullable DatePattern dates;

    private CellFormat(Column column, int decimals, boolean rounds, ColumnFormat.Numeric numeric) {
        this.column = column;
        type = column.type();
        this.decimals = decimals;
        this.rounds = rounds;
        this.numeric = numeric;
        dates = column.format() instanceof ColumnFormat.Temporal date ? DatePattern.withQuarters(date.pattern()) : null;
    }

    /** For a value that stands alone. */
    public static CellFormat of(Column column) {
        return of(column, Stream.of());
    }

    /** Chooses the decimals from some of the column's values, unless its format settles them. */
    public static CellFormat of(Column column, Stream<@Nullable String> sample) {
        ColumnFormat.Numeric numeric =
                column.format() instanceof ColumnFormat.Numeric chosen ? chosen : ColumnFormat.NONE;
        boolean fractions = column.type() == ColumnType.DECIMAL_NUMBER;
        Integer fixed = numeric.decimals();
        if (fixed != null || !fractions || numeric.hasUnit()) {
            int places = fixed != null ? fixed : fractions ? MONEY_DECIMALS : 0;
            return new CellFormat(column, places, false, numeric.withDecimals(places));
        }
        List<BigDecimal> numbers = sample.flatMap(value -> number(value).stream())
                .map(number -> scaled(number, numeric))
                .toList();
        int needed = numbers.stream().mapToInt(BigDecimal::scale).max().orElse(0);
        if (needed <= MOST_DECIMALS) {
            return new CellFormat(column, Math.max(0, needed), false, numeric);
        }
        int[] sizes = numbers.stream()
                .filter(number -> number.signum() != 0)
                .mapToInt(CellFormat::wholeDigits)
                .sorted()
                .toArray();
        int decimals = LEAST_DIGITS + 1 - sizes[sizes.length / 2];
        return new CellFormat(
                column, Math.max(FEWEST_ROUNDED_DECIMALS, Math.min(MOST_DECIMALS, decimals)), true, numeric);
    }

    /** With thousands separated, which suits counts and totals but not years or ids. A column's own format wins. */
    public CellFormat asAmount() {
        return column.format() != null
                ? this
                : new CellFormat(column, decimals, rounds, ColumnFormat.Numeric.plain(numeric.decimals(), true));
    }

    public Column column() {
        return column;
    }

    public ColumnType type() {
        return type;
    }

    /** Whether thousands are separated. */
    public boolean grouped() {
        return numeric.thousands();
    }

    /** The value on one line, for a cell. */
    public String brief(String value) {
        if (dates != null) {
            return time(value).map(dates::text).orElseGet(() -> exact(column, value));
        }
        return type.isNumber()
                ? number(value).map(number -> withUnit(digits(number, value))).orElseGet(() -> exact(column, value))
                : oneLine(exact(column, value));
    }

    /** Some digits, such as "-1.5k" on an axis, with the column's currency or percent sign. They are not scaled. */
    public String withUnit(String digits) {
        String sign = digits.startsWith("-") ? "-" : "";
        return sign
                + numeric.prefix()
                + digits.substring(sign.length())
                + (numeric.percent() ? "%" : "")
                + numeric.suffix();
    }

    /** The format code under which Excel shows this value alike. It differs within a column only for quarters. */
    public String excelCode(String value) {
        if (dates != null) {
            return dates.excelCode(
                    dates.has("q")
                            ? time(value)
                                    .map(time -> time.get(IsoFields.QUARTER_OF_YEAR))
                                    .orElse(1)
                            : 1);
        }
        return switch (type) {
            case DECIMAL_NUMBER -> column.format() == null && !numeric.thousands() ? "General" : numberCode();
            case WHOLE_NUMBER -> numberCode();
            case DATE -> "yyyy-mm-dd";
            case DATE_AND_TIME -> "yyyy-mm-dd hh:mm:ss";
            case TIME -> "hh:mm:ss";
            case YES_NO -> "General";
            case TEXT, OTHER -> "@";
        };
    }

    private String numberCode() {
        return FormatPiece.quoted(numeric.prefix())
                + (numeric.thousands() ? "#,##0" : "0")
                + (decimals > 0 ? "." + "0".repeat(decimals) : "")
                + (numeric.percent() ? "%" : "")
                + FormatPiece.quoted(numeric.suffix());
    }

    private String digits(BigDecimal number, String written) {
        BigDecimal scaled = scaled(number, numeric);
        String digits;
        if (numeric.decimals() != null && !(isFloating(column) && wholeDigits(scaled) > MOST_WHOLE_DIGITS)) {
            digits = scaled.setScale(decimals, RoundingMode.HALF_UP).toPlainString();
        } else {
            digits = isFloating(column) || numeric.percent() ? rounded(scaled) : written;
        }
        return numeric.thousands() ? withThousands(digits) : digits;
    }

    private static BigDecimal scaled(BigDecimal number, ColumnFormat.Numeric format) {
        return format.percent() ? number.scaleByPowerOfTen(2).stripTrailingZeros() : number;
    }

    /** Empty beyond the calendar. */
    private Optional<LocalDateTime> time(String value) {
        String local = exact(column, value);
        try {
            return Optional.of(
                    switch (type) {
                        case DATE -> LocalDate.parse(local).atStartOfDay();
                        case TIME -> LocalTime.parse(local).atDate(LocalDate.EPOCH);
                        default -> LocalDateTime.parse(local.replace(' ', 'T'));
                    });
        } catch (DateTimeException beyondTheCalendar) {
            return Optional.empty();
        }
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

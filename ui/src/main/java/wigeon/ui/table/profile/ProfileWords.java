package wigeon.ui.table.profile;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wigeon.engine.profile.Bar;
import wigeon.engine.profile.Profile;
import wigeon.engine.schema.CellFormat;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnFormat;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.words.Words;

/** Profiles in words. */
public final class ProfileWords {

    private static final int DATE_LENGTH = "2020-01-31".length();
    private static final int GROUPED_FROM = 5;
    private static final int SHORT_DIGITS = 3;
    private static final int LONGEST_NUMBER = 7;
    private static final Pattern HOUR_AND_MINUTE = Pattern.compile("\\d\\d:\\d\\d");
    private static final List<String> THOUSANDS = List.of("", "k", "M", "B", "T");

    private ProfileWords() {}

    /** A figure worked out from the column's values, such as their mean. */
    static String figure(Column column, String value) {
        return column.type().isNumber()
                ? CellFormat.of(new Column("", "DOUBLE").formatted(column.format()), Stream.of(value))
                        .brief(value)
                : column.format() == null
                        ? CellFormat.inWords(column, value)
                        : CellFormat.of(column).brief(value);
    }

    /** The line under a header's bars: "-43 – 1301", or "76 values". {@code grouped} is as in the cells. */
    public static String caption(Profile profile, boolean grouped) {
        if (profile.filled() == 0) {
            return "";
        }
        Column column = profile.column();
        if (column.type() == ColumnType.YES_NO && profile.bars().get(0) instanceof Bar.Value commonest) {
            return share(commonest.rows(), profile.rows()) + " " + CellFormat.inWords(column, commonest.value());
        }
        if (!Profile.isSpread(column)) {
            return distinct(profile.distinct(), profile.approximate())
                    + (profile.distinct() == 1 ? " value" : " values");
        }
        return profile.span()
                .map(span -> {
                    boolean oneDay = column.type() == ColumnType.DATE_AND_TIME
                            && day(column, span.low()).equals(day(column, span.high()));
                    String low = bound(column, span.low(), oneDay, grouped);
                    String high = bound(column, span.high(), oneDay, grouped);
                    return span.low().equals(span.high())
                            ? "always " + figure(column, span.low())
                            : low.equals(high) ? "from " + CellFormat.inWords(column, span.low()) : low + " – " + high;
                })
                .orElse("none finite");
    }

    public static String missing(Profile profile) {
        return profile.filled() == 0 ? "all missing" : share(profile.missing(), profile.rows()) + " missing";
    }

    /** "3,952", or "about 1.2 million". */
    static String distinct(long count, boolean approximate) {
        if (!approximate) {
            return Words.number(count);
        }
        long rounded = BigDecimal.valueOf(count).round(new MathContext(2)).longValue();
        return "about " + Words.roughCount(rounded, "").replaceFirst(" s?$", "");
    }

    /** Never "0%" or "100%" unless it is exactly so. */
    static String share(long part, long whole) {
        double percent = 100.0 * (double) part / (double) Math.max(1, whole);
        if (part > 0 && percent < 1) {
            return "<1%";
        }
        return part < whole && percent > 99 ? ">99%" : Math.round(percent) + "%";
    }

    public static String values(Column column, Bar bar) {
        if (bar instanceof Bar.Range range) {
            return range.low().equals(range.high())
                    ? CellFormat.inWords(column, range.low())
                    : CellFormat.inWords(column, range.low())
                            + (range.highIncluded() ? " to " : " to under ")
                            + CellFormat.inWords(column, range.high());
        }
        return CellFormat.inWords(column, ((Bar.Value) bar).value());
    }

    /** "1,234 rows (12%)". */
    public static String rows(long rows, Profile profile) {
        return Words.count(rows, "row") + " (" + share(rows, profile.rows()) + ")";
    }

    private static String bound(Column column, String value, boolean oneDay, boolean grouped) {
        if (column.type().isNumber()) {
            boolean percent = column.format() instanceof ColumnFormat.Numeric format && format.percent();
            BigDecimal number =
                    new BigDecimal(value).scaleByPowerOfTen(percent ? 2 : 0).stripTrailingZeros();
            return CellFormat.of(column)
                    .withUnit(
                            grouped
                                    ? CellFormat.withThousands(shortNumber(number, GROUPED_FROM))
                                    : shortNumber(number, LONGEST_NUMBER));
        }
        if (column.format() instanceof ColumnFormat.Temporal format && !format.showsDays() && !oneDay) {
            return CellFormat.of(column).brief(value);
        }
        if (!oneDay && column.type() != ColumnType.TIME) {
            return day(column, value);
        }
        Matcher time = HOUR_AND_MINUTE.matcher(CellFormat.exact(column, value));
        return time.find() ? time.group() : value;
    }

    private static String day(Column column, String value) {
        String text = CellFormat.exact(column, value);
        return text.contains("BC") ? text : text.substring(0, Math.max(DATE_LENGTH, text.indexOf(' ')));
    }

    /** A whole number keeps all its digits while it has fewer than {@code tooMany}. */
    private static String shortNumber(BigDecimal number, int tooMany) {
        int digits = number.precision() - number.scale();
        if (number.scale() <= 0 && digits < tooMany) {
            return number.toPlainString();
        }
        if (digits < -SHORT_DIGITS || digits > 3 * THOUSANDS.size()) {
            return number.round(new MathContext(2))
                    .stripTrailingZeros()
                    .toString()
                    .replace('E', 'e');
        }
        int thousands = digits < GROUPED_FROM ? 0 : (digits - 1) / 3;
        MathContext precision = new MathContext(thousands == 0 ? SHORT_DIGITS + 1 : SHORT_DIGITS);
        return number.movePointLeft(3 * thousands)
                        .round(precision)
                        .stripTrailingZeros()
                        .toPlainString()
                + THOUSANDS.get(thousands);
    }
}

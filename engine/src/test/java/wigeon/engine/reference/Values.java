package wigeon.engine.reference;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.DataType;

/**
 * Cells as plain Java has them: {@link BigDecimal} without zeros at its end for exact numbers, {@link Double}, text,
 * {@link Boolean}, the classes of {@code java.time}, and null for missing.
 */
public final class Values {
    private static final Comparator<String> DICTIONARY = Comparator.comparing(
                    (String text) -> Normalizer.normalize(text, Normalizer.Form.NFD)
                            .replaceAll("\\p{M}", "")
                            .toLowerCase(Locale.ROOT))
            .thenComparing(Comparator.naturalOrder());

    private Values() {}

    public static BigDecimal exact(long number) {
        return BigDecimal.valueOf(number).stripTrailingZeros();
    }

    /** Reads a cell's text. NaN is missing. */
    public static @Nullable Object parse(@Nullable String text, DataType type) {
        if (text == null || (type.isFloating() && text.endsWith("nan"))) {
            return null;
        }
        if (type.isFloating()) {
            String digits = text.replace("inf", "Infinity");
            return (type.equals(DataType.FLOATING) ? Double.parseDouble(digits) : Float.parseFloat(digits)) + 0.0;
        }
        return switch (type.kind()) {
            case TEXT, OTHER -> text;
            case WHOLE_NUMBER, DECIMAL_NUMBER -> new BigDecimal(text).stripTrailingZeros();
            case YES_NO -> Boolean.valueOf(text);
            case DATE -> LocalDate.parse(text);
            case TIME -> LocalTime.parse(text);
            case DATE_AND_TIME ->
                type.isInstant()
                        ? OffsetDateTime.parse(text.replace(' ', 'T')).toInstant()
                        : LocalDateTime.parse(text.replace(' ', 'T'));
        };
    }

    /** A value as it is typed into a card, or written in a file. */
    public static String typed(Object value) {
        if (value instanceof Instant moment) {
            return text(LocalDateTime.ofInstant(moment, ZoneOffset.UTC), Column.UTC) + "+00";
        }
        return text(value, Column.UTC);
    }

    /** A value as a step turns it into text. */
    public static String text(Object value, String zone) {
        if (value instanceof Instant moment) {
            return text(LocalDateTime.ofInstant(moment, ZoneId.of(zone)), zone);
        }
        if (value instanceof LocalDateTime time) {
            return time.toLocalDate() + " " + text(time.toLocalTime(), zone);
        }
        if (value instanceof LocalTime time) {
            return DateTimeFormatter.ISO_LOCAL_TIME.format(time);
        }
        if (value instanceof Double number) {
            return number.isInfinite() ? (number < 0 ? "-inf" : "inf") : text(BigDecimal.valueOf(number), zone);
        }
        return value instanceof BigDecimal number ? number.stripTrailingZeros().toPlainString() : value.toString();
    }

    /** For two values of one class; text is as in a dictionary. */
    @SuppressWarnings("unchecked")
    public static int compare(Object one, Object other) {
        return one instanceof String text
                ? DICTIONARY.compare(text, (String) other)
                : ((Comparable<Object>) one).compareTo(other);
    }

    /** Equal, or for floating-point numbers, equal to that many digits. */
    public static boolean agree(@Nullable Object one, @Nullable Object other, int digits) {
        return Objects.equals(one, other)
                || (one instanceof Double first
                        && other instanceof Double second
                        && Math.abs(first - second) <= Math.pow(10, -digits) * Math.max(1, Math.abs(first)));
    }
}

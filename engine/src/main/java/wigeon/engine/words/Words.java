package wigeon.engine.words;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.util.List;
import java.util.Locale;

/** Small pieces of English for messages. */
public final class Words {
    private static final List<String> SIZE_UNITS = List.of("bytes", "kB", "MB", "GB", "TB");

    private Words() {}

    /** "336,776". */
    public static String number(long value) {
        return String.format(Locale.US, "%,d", value);
    }

    /** "1 row", "336,776 rows". */
    public static String count(long value, String noun) {
        return number(value) + " " + (value == 1 ? noun : noun + "s");
    }

    /** "41.4 million rows"; exact below a million. */
    public static String roughCount(long value, String noun) {
        if (value < 1_000_000) {
            return count(value, noun);
        }
        boolean billions = value >= 999_500_000;
        return rounded(value / (billions ? 1e9 : 1e6), 3) + (billions ? " billion " : " million ") + noun + "s";
    }

    /** "4.4 GB", in the powers of ten that file managers use. */
    public static String size(long bytes) {
        if (bytes < 1000) {
            return count(bytes, "byte");
        }
        double value = (double) bytes;
        int unit = 0;
        while (value >= 999.5 && unit < SIZE_UNITS.size() - 1) {
            value /= 1000;
            unit++;
        }
        return rounded(value, value < 100 ? 2 : 3) + " " + SIZE_UNITS.get(unit);
    }

    /** "0.21 s", "12 s", "3 min 5 s". */
    public static String time(Duration time) {
        double seconds = time.toNanos() / 1e9;
        long whole = Math.round(seconds);
        if (whole < 60) {
            return rounded(Math.max(seconds, 0.001), seconds < 0.01 ? 1 : 2) + " s";
        }
        return whole < 3600
                ? whole / 60 + " min " + whole % 60 + " s"
                : whole / 3600 + " h " + whole % 3600 / 60 + " min";
    }

    /** "a", "a and b", "a, b and c". */
    public static String list(List<String> items) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }

    /** "a, b, c and 4 more": all the items if that takes at most one place more than {@code shown}. */
    public static String few(List<String> items, int shown) {
        return items.size() <= shown + 1
                ? list(items)
                : String.join(", ", items.subList(0, shown)) + " and " + number(items.size() - shown) + " more";
    }

    /** A name or value in quotation marks, cut short if it is long. */
    public static String quoted(String text) {
        int limit = 80;
        boolean cut = text.codePointCount(0, text.length()) > limit;
        return "“" + (cut ? text.substring(0, text.offsetByCodePoints(0, limit)) + "…" : text) + "”";
    }

    private static String rounded(double value, int digits) {
        return BigDecimal.valueOf(value)
                .round(new MathContext(digits))
                .stripTrailingZeros()
                .toPlainString();
    }
}

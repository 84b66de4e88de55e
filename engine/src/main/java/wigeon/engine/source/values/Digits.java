package wigeon.engine.source.values;

import java.util.Optional;
import java.util.stream.DoubleStream;

/** What a column's numbers need in order to keep every digit, supposing that they use one decimal mark. */
final class Digits {
    private static final int ALWAYS_KEPT = 15;
    private static final int MOST_IN_DOUBLE = 17;
    private static final int MOST_IN_DECIMAL = 38;
    private static final int MOST_IN_LONG = 18;
    private static final double[] POWERS_OF_TEN =
            DoubleStream.iterate(1, power -> power * 10).limit(23).toArray();

    boolean possible = true;
    boolean fraction;
    long grouped;
    private int whole;
    private int scale;
    private boolean beyondDouble;
    private boolean farBeyondDouble;
    private boolean beyondLong;

    /** Notes a number of at most 18 digits, {@code mantissa} being all of them without the mark. */
    void add(long mantissa, int wholeDigits, int fractionDigits) {
        whole = Math.max(whole, wholeDigits);
        scale = Math.max(scale, fractionDigits);
        if (wholeDigits + fractionDigits > ALWAYS_KEPT
                && !farBeyondDouble
                && !survivesDouble(mantissa, fractionDigits)) {
            beyondDouble = true;
            farBeyondDouble = fractionDigits == 0 || mantissa >= (long) POWERS_OF_TEN[MOST_IN_DOUBLE];
        }
    }

    /** Notes a number of any length, given as its digits without the mark. */
    void add(String digits, int fractionDigits) {
        int wholeDigits = digits.length() - fractionDigits;
        int first = 0;
        while (first < digits.length() - 1 && digits.charAt(first) == '0') {
            first++;
        }
        int end = digits.length();
        while (end > Math.max(wholeDigits, first + 1) && digits.charAt(end - 1) == '0') {
            end--;
        }
        whole = Math.max(whole, wholeDigits);
        scale = Math.max(scale, fractionDigits);
        if (end - first <= MOST_IN_LONG) {
            add(Long.parseLong(digits, first, end, 10), wholeDigits, end - wholeDigits);
        } else {
            beyondDouble = true;
            farBeyondDouble = true;
            beyondLong |= end - first > MOST_IN_LONG + 1
                    || digits.substring(first, end).compareTo("" + Long.MAX_VALUE) > 0;
        }
    }

    void merge(Digits later) {
        possible &= later.possible;
        fraction |= later.fraction;
        grouped += later.grouped;
        whole = Math.max(whole, later.whole);
        scale = Math.max(scale, later.scale);
        beyondDouble |= later.beyondDouble;
        farBeyondDouble |= later.farBeyondDouble;
        beyondLong |= later.beyondLong;
    }

    int mostWholeDigits() {
        return whole;
    }

    /** The plainest type that loses nothing; empty if none does. {@code floating} says that some have an exponent. */
    Optional<String> sqlType(boolean floating, boolean asDecimal) {
        if (floating) {
            return farBeyondDouble ? Optional.empty() : Optional.of("DOUBLE");
        }
        if (whole + scale > MOST_IN_DECIMAL && beyondDouble) {
            return Optional.empty();
        }
        if (!fraction && !asDecimal) {
            // HUGEINT would hold these too, but is written to Parquet as a DOUBLE.
            return Optional.of(beyondLong ? "DECIMAL(38,0)" : "BIGINT");
        }
        int places = Math.max(1, scale);
        int width = whole + places <= MOST_IN_LONG ? MOST_IN_LONG : MOST_IN_DECIMAL;
        return Optional.of(beyondDouble ? "DECIMAL(" + width + "," + places + ")" : "DOUBLE");
    }

    /** Whether the nearest double prints as these very digits, as it does when a program wrote them from one. */
    private static boolean survivesDouble(long mantissa, int fractionDigits) {
        if (fractionDigits > 0 && mantissa % 10 == 0) {
            return survivesDouble(mantissa / 10, fractionDigits - 1);
        }
        if (mantissa < (long) POWERS_OF_TEN[ALWAYS_KEPT] || (fractionDigits == 0 && mantissa <= 1L << 53)) {
            return true;
        }
        if (fractionDigits == 0 || fractionDigits >= POWERS_OF_TEN.length) {
            return false;
        }
        double power = POWERS_OF_TEN[fractionDigits];
        double high = (double) mantissa;
        double low = (double) (mantissa - (long) high);
        double nearest = high / power;
        nearest += (Math.fma(-nearest, power, high) + low) / power;
        // Both distances are in units of the last digit.
        double error = Math.fma(-nearest, power, high) + low;
        double lastDigit = (double) (mantissa % 10) - error;
        double toShorterNumber = Math.min(Math.abs(lastDigit), 10 - lastDigit);
        return Math.abs(error) <= 0.5 && toShorterNumber > Math.ulp(nearest) * power / 2;
    }
}

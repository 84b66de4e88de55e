package wigeon.engine.source.values;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.stream.DoubleStream;
import wigeon.engine.schema.DataType;

/** What a column's numbers need in order to keep every digit, supposing that they use one decimal mark. */
final class Digits {
    private static final int ALWAYS_KEPT = DataType.FLOATING_DIGITS;
    private static final int MOST_IN_DOUBLE = 17;

    private static final int MOST_PLACES_OF_MONEY = 4;
    private static final long LEAST_OF_FULL_LENGTH = 100_000_000_000_000L;
    private static final double[] POWERS_OF_TEN =
            DoubleStream.iterate(1, power -> power * 10).limit(23).toArray();

    boolean possible = true;
    boolean fraction;
    long grouped;
    private int whole;
    private int scale;

    /** The most places, leaving out zeros at the end. */
    private int neededScale;

    /** Whether some number has all the digits that a double is printed with. */
    private boolean fullLength;

    private boolean beyondDouble;
    private boolean farBeyondDouble;
    private boolean beyondLong;

    /** Notes a number of at most 18 digits, {@code mantissa} being all of them without the mark. */
    void add(long mantissa, int wholeDigits, int fractionDigits) {
        whole = Math.max(whole, wholeDigits);
        scale = Math.max(scale, fractionDigits);
        if (fractionDigits > neededScale || mantissa >= LEAST_OF_FULL_LENGTH) {
            long rest = mantissa;
            int places = fractionDigits;
            for (; places > 0 && rest % 10 == 0; places--) {
                rest /= 10;
            }
            neededScale = Math.max(neededScale, places);
            fullLength |= rest >= LEAST_OF_FULL_LENGTH;
        }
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
        if (end - first <= DataType.NARROW_DIGITS) {
            add(Long.parseLong(digits, first, end, 10), wholeDigits, end - wholeDigits);
        } else {
            neededScale = Math.max(neededScale, end - wholeDigits);
            beyondDouble = true;
            farBeyondDouble = true;
            beyondLong |= end - first > DataType.NARROW_DIGITS + 1
                    || digits.substring(first, end).compareTo("" + Long.MAX_VALUE) > 0;
        }
    }

    /** Notes a number that is written with an exponent. */
    void add(BigDecimal number) {
        BigDecimal bare = number.stripTrailingZeros();
        whole = Math.max(whole, bare.precision() - bare.scale());
        scale = Math.max(scale, bare.scale());
        neededScale = Math.max(neededScale, bare.scale());
    }

    void merge(Digits later) {
        possible &= later.possible;
        fraction |= later.fraction;
        grouped += later.grouped;
        whole = Math.max(whole, later.whole);
        scale = Math.max(scale, later.scale);
        neededScale = Math.max(neededScale, later.neededScale);
        fullLength |= later.fullLength;
        beyondDouble |= later.beyondDouble;
        farBeyondDouble |= later.farBeyondDouble;
        beyondLong |= later.beyondLong;
    }

    int mostWholeDigits() {
        return whole;
    }

    /** Whether a decimal type holds every number without rounding. */
    boolean fit(DataType type) {
        return neededScale <= type.places() && whole <= Math.max(1, type.wholeDigits());
    }

    /** The type for numbers that are known to be floating point; empty if even that would lose digits. */
    Optional<String> floatingType() {
        return farBeyondDouble ? Optional.empty() : Optional.of("DOUBLE");
    }

    /** The plainest type that loses nothing; empty if none does. */
    Optional<String> sqlType(boolean exponents, boolean asDecimal) {
        if (!fraction && !asDecimal && !exponents) {
            return whole > DataType.MOST_DIGITS
                    ? Optional.empty()
                    : Optional.of(beyondLong ? "DECIMAL(38,0)" : "BIGINT");
        }
        // Databases pad to as many as 18 places, which would leave products no room.
        boolean padded = whole + scale > ALWAYS_KEPT && scale > MOST_PLACES_OF_MONEY;
        int places = Math.max(1, padded ? neededScale : scale);
        boolean tooWide = whole + places > DataType.MOST_DIGITS;
        boolean printed = !beyondDouble && (tooWide || (fullLength && places > MOST_PLACES_OF_MONEY));
        if (whole + places > ALWAYS_KEPT && (exponents || printed)) {
            return floatingType();
        }
        return tooWide
                ? Optional.empty()
                : Optional.of(DataType.decimalHolding(whole, places).sqlName());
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

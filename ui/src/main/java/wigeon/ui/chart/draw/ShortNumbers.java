package wigeon.ui.chart.draw;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import wigeon.engine.chart.Scale;
import wigeon.engine.schema.ColumnFormat;

/** Numbers as they are written on a chart, in their scale's unit: 950, 1,200, £35k, 1.2M. */
record ShortNumbers(Scale.Numbers scale) {
    private static final List<String> SUFFIXES = List.of("", "k", "M", "B", "T");

    /** A fraction as a whole percentage, which is never 0% or 100% unless it is so. */
    static String share(double fraction) {
        long percent = Math.round(fraction * 100);
        return percent == 0 && fraction > 0 ? "<1%" : percent == 100 && fraction < 1 - 1e-9 ? ">99%" : percent + "%";
    }

    /** To three digits. */
    String rounded(double value) {
        return hasOwnDecimals() && Math.abs(inUnit(value)) < 10_000
                ? scale.describe(value).replaceFirst("^-", "−")
                : brief(value);
    }

    private String brief(double value) {
        double size = Math.abs(inUnit(value));
        return alike(List.of(BigDecimal.valueOf(value).round(new MathContext(size >= 1000 && size < 10_000 ? 4 : 3))))
                .get(0);
    }

    /** With the unit and decimals of the largest of its neighbours, unless that would leave too little of it. */
    String beside(double value, double largestValue) {
        double shown = inUnit(value);
        double largest = inUnit(largestValue);
        int thousands = thousands(largest);
        double unit = Math.pow(1000, thousands);
        if (Math.abs(shown) < Math.max(largest / 100, thousands == 0 ? 0 : unit)
                || largest < 1
                || largest >= 1e15
                || (hasOwnDecimals() && thousands == 0)) {
            return thousands == 0 ? rounded(value) : brief(value);
        }
        int decimals = Math.max(0, 2 - (int) Math.log10(largest / unit));
        return signed(String.format(Locale.US, "%,." + decimals + "f", shown / unit) + SUFFIXES.get(thousands));
    }

    /** Exactly and in one unit, which is shortened only where that makes the numbers shorter. */
    List<String> alike(List<BigDecimal> values) {
        List<BigDecimal> numbers = values.stream().map(scale::inUnit).toList();
        double largest = numbers.stream()
                .mapToDouble(number -> Math.abs(number.doubleValue()))
                .max()
                .orElse(0);
        if (largest >= 1e15 || (largest > 0 && largest < 1e-5)) {
            return numbers.stream()
                    .map(ShortNumbers::scientific)
                    .map(this::signed)
                    .toList();
        }
        int thousands = thousands(largest);
        boolean fine = numbers.stream()
                .anyMatch(number ->
                        number.movePointLeft(3 * thousands).stripTrailingZeros().scale() > 2);
        int unit = fine ? 0 : thousands;
        return numbers.stream()
                .map(number -> signed(
                        number.signum() == 0
                                ? "0"
                                : Scale.Numbers.COUNTS.exactly(number.movePointLeft(3 * unit)) + SUFFIXES.get(unit)))
                .toList();
    }

    private boolean hasOwnDecimals() {
        ColumnFormat.Numeric format = scale.format();
        return format != null && (format.decimals() != null || format.hasUnit());
    }

    private double inUnit(double value) {
        return scale.inUnit(BigDecimal.valueOf(value)).doubleValue();
    }

    private String signed(String digits) {
        return scale.withUnit(digits).replaceAll("^-|(?<=\\de)-", "−");
    }

    private static int thousands(double largest) {
        return largest < 10_000 ? 0 : (int) Math.log10(largest) / 3;
    }

    private static String scientific(BigDecimal number) {
        BigDecimal bare = number.stripTrailingZeros();
        int power = bare.precision() - bare.scale() - 1;
        return bare.signum() == 0 ? "0" : bare.movePointLeft(power).toPlainString() + "e" + power;
    }
}

package wigeon.ui.chart.draw;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import wigeon.engine.chart.Scale;

/** Numbers as they are written on a chart: 950, 1,200, 35k, 1.2M. */
final class ShortNumbers {
    private static final List<String> SUFFIXES = List.of("", "k", "M", "B", "T");
    private static final Scale.Numbers IN_FULL = new Scale.Numbers(false, false, false);

    private ShortNumbers() {}

    /** To three digits. */
    static String rounded(double value) {
        BigDecimal number = BigDecimal.valueOf(value);
        boolean inFull = Math.abs(value) >= 1000 && Math.abs(value) < 10_000;
        return alike(List.of(number.round(new MathContext(inFull ? 4 : 3)))).get(0);
    }

    /** With the unit and decimals of the largest of its neighbours, unless that would leave too little of it. */
    static String beside(double value, double largest) {
        int thousands = thousands(largest);
        double unit = Math.pow(1000, thousands);
        if (Math.abs(value) < Math.max(largest / 100, thousands == 0 ? 0 : unit) || largest < 1 || largest >= 1e15) {
            return rounded(value);
        }
        int decimals = Math.max(0, 2 - (int) Math.log10(largest / unit));
        return String.format(Locale.US, "%,." + decimals + "f", value / unit).replace('-', '−')
                + SUFFIXES.get(thousands);
    }

    /** Exactly and in one unit, which is shortened only where that makes the numbers shorter. */
    static List<String> alike(List<BigDecimal> numbers) {
        double largest = numbers.stream()
                .mapToDouble(number -> Math.abs(number.doubleValue()))
                .max()
                .orElse(0);
        if (largest >= 1e15 || (largest > 0 && largest < 1e-5)) {
            return numbers.stream().map(ShortNumbers::scientific).toList();
        }
        int thousands = thousands(largest);
        boolean fine = numbers.stream()
                .anyMatch(number ->
                        number.movePointLeft(3 * thousands).stripTrailingZeros().scale() > 2);
        int unit = fine ? 0 : thousands;
        return numbers.stream()
                .map(number -> number.signum() == 0
                        ? "0"
                        : IN_FULL.exactly(number.movePointLeft(3 * unit)).replace('-', '−') + SUFFIXES.get(unit))
                .toList();
    }

    private static int thousands(double largest) {
        return largest < 10_000 ? 0 : (int) Math.log10(largest) / 3;
    }

    private static String scientific(BigDecimal number) {
        BigDecimal bare = number.stripTrailingZeros();
        int power = bare.precision() - bare.scale() - 1;
        return bare.signum() == 0 ? "0" : (bare.movePointLeft(power).toPlainString() + "e" + power).replace('-', '−');
    }
}

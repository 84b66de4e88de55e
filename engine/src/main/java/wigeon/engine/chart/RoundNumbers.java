package wigeon.engine.chart;

import java.math.BigDecimal;
import java.util.stream.IntStream;

/** The numbers that people count in: 1, 2 and 5, times any power of ten. */
public final class RoundNumbers {
    private RoundNumbers() {}

    public static double atLeast(double positive) {
        int power = (int) Math.floor(Math.log10(positive));
        return IntStream.of(1, 2, 5, 10, 20)
                .mapToDouble(digit ->
                        BigDecimal.valueOf(digit).scaleByPowerOfTen(power).doubleValue())
                .filter(round -> round >= positive * (1 - 1e-12))
                .findFirst()
                .orElseThrow();
    }
}

package wigeon.ui.chart.draw;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jfree.data.Range;
import wigeon.engine.chart.RoundNumbers;
import wigeon.engine.chart.Scale;
import wigeon.ui.chart.draw.Axis.Tick;

/** The ways to label an axis of numbers, from the closest ticks to the furthest apart. */
final class NumberTicks {
    private static final int ATTEMPTS = 12;

    private NumberTicks() {}

    static Stream<List<Tick>> choices(Scale.Numbers numbers, Range range, int most) {
        if (!numbers.log()) {
            return even(numbers, range, most);
        }
        if (range.getLength() < 1) {
            Range values = new Range(Math.pow(10, range.getLowerBound()), Math.pow(10, range.getUpperBound()));
            return even(numbers, values, most)
                    .map(ticks -> ticks.stream()
                            .map(tick -> new Tick(Math.log10(tick.place()), tick.lines()))
                            .toList());
        }
        return Stream.concat(
                        Stream.of(powers(numbers, range, 1, 1, 2, 5), powers(numbers, range, 1, 1, 3)),
                        IntStream.of(1, 2, 3, 5, 10, 20, 50, 100, 500)
                                .mapToObj(step -> powers(numbers, range, step, 1)))
                .filter(ticks -> ticks.size() <= most + 2);
    }

    private static Stream<List<Tick>> even(Scale.Numbers numbers, Range range, int most) {
        double closest = Math.max(numbers.whole() ? 1 : 0, range.getLength() / most);
        return DoubleStream.iterate(RoundNumbers.atLeast(closest), step -> RoundNumbers.atLeast(step * 1.1))
                .limit(ATTEMPTS)
                .mapToObj(step -> multiples(numbers, range, step));
    }

    private static List<Tick> multiples(Scale.Numbers numbers, Range range, double step) {
        List<BigDecimal> values = LongStream.rangeClosed(
                        (long) Math.ceil(range.getLowerBound() / step), (long) Math.floor(range.getUpperBound() / step))
                .mapToObj(multiple -> BigDecimal.valueOf(step).multiply(BigDecimal.valueOf(multiple)))
                .toList();
        List<String> labels = numbers.plain()
                ? values.stream().map(numbers::exactly).toList()
                : new ShortNumbers(numbers).alike(values);
        return IntStream.range(0, values.size())
                .mapToObj(index -> new Tick(values.get(index).doubleValue(), labels.get(index)))
                .toList();
    }

    private static List<Tick> powers(Scale.Numbers numbers, Range range, int step, int... digits) {
        return IntStream.rangeClosed((int) Math.floor(range.getLowerBound()), (int) Math.ceil(range.getUpperBound()))
                .filter(power -> power % step == 0)
                .boxed()
                .flatMap(power -> Arrays.stream(digits)
                        .mapToObj(digit -> BigDecimal.valueOf(digit).scaleByPowerOfTen(power)))
                .map(value ->
                        new Tick(Math.log10(value.doubleValue()), new ShortNumbers(numbers).alike(List.of(value))))
                .filter(tick -> range.contains(tick.place()))
                .toList();
    }
}

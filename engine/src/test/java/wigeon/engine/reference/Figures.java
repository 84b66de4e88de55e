package wigeon.engine.reference;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import wigeon.engine.expression.AggregateFunction;

/** What each aggregate function makes of some values, in plain Java. */
public final class Figures {
    private Figures() {}

    public static @Nullable Object of(AggregateFunction function, List<@Nullable Object> all) {
        List<Object> values = all.stream().filter(Objects::nonNull).toList();
        Map<AggregateFunction, Supplier<@Nullable Object>> figures = Map.of(
                AggregateFunction.ROWS, () -> Values.exact(all.size()),
                AggregateFunction.COUNT, () -> Values.exact(values.size()),
                AggregateFunction.DISTINCT_COUNT,
                        () -> Values.exact(Set.copyOf(values).size()),
                AggregateFunction.MINIMUM,
                        () -> values.stream().min(Values::compare).orElse(null),
                AggregateFunction.MAXIMUM,
                        () -> values.stream().max(Values::compare).orElse(null),
                AggregateFunction.SUM,
                        () -> values.stream().reduce(Figures::plus).orElse(null),
                AggregateFunction.AVERAGE, () -> values.isEmpty() ? null : mean(values),
                AggregateFunction.MEDIAN, () -> values.isEmpty() ? null : median(values),
                AggregateFunction.STANDARD_DEVIATION, () -> values.size() < 2 ? null : deviation(values));
        return figures.get(function).get();
    }

    public static Object plus(Object one, Object other) {
        return one instanceof BigDecimal exact && other instanceof BigDecimal more
                ? exact.add(more).stripTrailingZeros()
                : (Object) (real(one) + real(other));
    }

    public static double real(Object number) {
        return ((Number) number).doubleValue();
    }

    private static double mean(List<Object> values) {
        return real(values.stream().reduce(Figures::plus).orElseThrow()) / values.size();
    }

    private static double median(List<Object> values) {
        double[] sorted = values.stream().mapToDouble(Figures::real).sorted().toArray();
        return (sorted[sorted.length / 2] + sorted[(sorted.length - 1) / 2]) / 2;
    }

    private static double deviation(List<Object> values) {
        double mean = mean(values);
        return Math.sqrt(values.stream()
                        .mapToDouble(value -> Math.pow(real(value) - mean, 2))
                        .sum()
                / (values.size() - 1));
    }
}

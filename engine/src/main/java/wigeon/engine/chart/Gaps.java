package wigeon.engine.chart;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;

/**
 * Finds where a line has no row although one is to be expected, so that it breaks there instead of making up a value.
 * Series measured at irregular moments expect nothing, and stay joined.
 */
public final class Gaps {
    /** How full a regular run must be for its holes to count. Daily figures without weekends fall below it. */
    private static final double REGULAR = 0.8;

    private Gaps() {}

    /** The marks, with one of no value where each break is. {@code joined} says which series are lines or areas. */
    public static List<Mark> marked(List<? extends Mark> amounts, Scale scale, IntPredicate joined) {
        NavigableSet<Double> all = amounts.stream().map(Mark::x).collect(Collectors.toCollection(TreeSet::new));
        Collection<List<Mark>> lines = amounts.stream()
                .map(Mark.class::cast)
                .collect(Collectors.groupingBy(
                        amount -> List.of(amount.panel(), amount.series()), LinkedHashMap::new, Collectors.toList()))
                .values();
        boolean shared = scale instanceof Scale.Categories || amounts.size() > 1.5 * all.size();
        Set<Double> holes = holes(all, scale);
        NavigableSet<Double> expected = new TreeSet<>(holes);
        if (shared || isRegular(all, scale)) {
            expected.addAll(all);
        }
        List<Mark> marked = new ArrayList<>();
        for (List<Mark> line : lines) {
            double previous = line.get(0).x();
            for (Mark amount : line) {
                Double skipped = expected.higher(previous);
                if (joined.test(amount.series()) && skipped != null && skipped < amount.x()) {
                    marked.add(new Mark.Amount(amount.panel(), amount.series(), skipped, Double.NaN, 0, false));
                }
                marked.add(amount);
                previous = amount.x();
            }
        }
        return marked;
    }

    /** The first skipped place of each hole in a regular run. */
    private static Set<Double> holes(NavigableSet<Double> all, Scale scale) {
        if (!isRegular(all, scale)) {
            return Set.of();
        }
        double step = step(all);
        Set<Double> holes = new HashSet<>();
        for (double x : all.headSet(all.last())) {
            // Months differ in length, so a step is allowed to be half as long again.
            if (Objects.requireNonNull(all.higher(x)) - x > 1.5 * step) {
                holes.add(scale instanceof Scale.Times times ? times.step().move(x, 1) : x + step);
            }
        }
        return holes;
    }

    private static boolean isRegular(NavigableSet<Double> all, Scale scale) {
        if (all.size() < 3) {
            return false;
        }
        double step = scale instanceof Scale.Times times
                ? Math.max(step(all), times.step().milliseconds())
                : step(all);
        return scale instanceof Scale.Bins || all.size() >= REGULAR * Math.rint((all.last() - all.first()) / step + 1);
    }

    private static double step(NavigableSet<Double> all) {
        return all.headSet(all.last()).stream()
                .mapToDouble(x -> Objects.requireNonNull(all.higher(x)) - x)
                .min()
                .orElse(1);
    }
}

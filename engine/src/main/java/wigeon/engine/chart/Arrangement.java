package wigeon.engine.chart;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Puts a chart's categories and series in the user's own order, without asking the data again. */
public final class Arrangement {
    private Arrangement() {}

    public static ChartData of(ChartSpec spec, ChartData data) {
        List<Category> places = data.x() instanceof Scale.Categories named ? named.categories() : List.of();
        List<Category> parts = data.series().parts();
        List<Category> newPlaces = spec.has(ChartOption.LARGEST_FIRST)
                ? largestFirst(places, data)
                : ordered(places, spec.style().order());
        List<Category> newParts = new ArrayList<>(
                ordered(parts.subList(0, data.firstSeries()), spec.style().seriesOrder()));
        if (newPlaces.equals(places) && newParts.equals(parts.subList(0, newParts.size()))) {
            return data;
        }
        newParts.addAll(parts.subList(newParts.size(), parts.size()));
        int[] xs = moves(places, newPlaces);
        int[] series = moves(parts, newParts);
        List<Mark> marks = data.marks().stream()
                .map(mark -> mark.moved(series[mark.series()], places.isEmpty() ? mark.x() : xs[(int) mark.x()]))
                .collect(Collectors.toCollection(ArrayList::new));
        Scale x = places.isEmpty() ? data.x() : new Scale.Categories(newPlaces);
        if (spec.kind().combines()) {
            marks.sort(Comparator.comparing((Mark mark) -> mark instanceof Mark.Trend)
                    .thenComparingInt(Mark::panel)
                    .thenComparingInt(Mark::series)
                    .thenComparingDouble(Mark::x));
        }
        return new ChartData(
                x,
                data.y(),
                new ChartSplit(newParts, data.series().ordered()),
                data.panels(),
                places.isEmpty()
                        ? marks
                        : Gaps.marked(
                                marks,
                                x,
                                index -> spec.kind() != ChartKind.BAR
                                        ? spec.kind().takesMore()
                                        : data.measureOf(index).line()),
                data.measures(),
                data.notes());
    }

    /** By the first measure, over all its series and panels. "Other" and the missing stay last. */
    private static List<Category> largestFirst(List<Category> places, ChartData data) {
        Map<Integer, Double> sizes = data.marks(Mark.Amount.class).stream()
                .filter(amount -> amount.series() < data.firstSeries() && !Double.isNaN(amount.value()))
                .collect(Collectors.groupingBy(
                        amount -> (int) amount.x(), Collectors.summingDouble(Mark.Amount::value)));
        return IntStream.range(0, places.size())
                .boxed()
                .sorted(Comparator.comparing(
                                (Integer place) -> places.get(place).kind())
                        .thenComparingDouble(place -> -sizes.getOrDefault(place, Double.NEGATIVE_INFINITY)))
                .map(places::get)
                .toList();
    }

    private static List<Category> ordered(List<Category> categories, List<String> labels) {
        return categories.stream()
                .sorted(Comparator.comparingInt(
                        category -> Math.floorMod(labels.indexOf(category.label()), labels.size() + 1)))
                .toList();
    }

    /** Two categories may look the same, so each new place is taken once. */
    private static int[] moves(List<Category> before, List<Category> after) {
        List<@Nullable Category> free = new ArrayList<>(after);
        int[] moves = new int[before.size()];
        for (int index = 0; index < moves.length; index++) {
            moves[index] = free.indexOf(before.get(index));
            free.set(moves[index], null);
        }
        return moves;
    }
}

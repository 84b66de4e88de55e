package wigeon.engine.reference;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.schema.Names;
import wigeon.engine.step.PivotLonger;
import wigeon.engine.step.PivotWider;
import wigeon.engine.step.Step;
import wigeon.engine.step.Summarise;
import wigeon.engine.step.measure.GroupKey;
import wigeon.engine.step.measure.Measure;
import wigeon.engine.step.measure.Statistic;

/** Random summaries and pivots. */
final class RandomShapes {
    private static final Map<Statistic, AggregateFunction> OF_ANYTHING = new TreeMap<>(Map.of(
            Statistic.FILLED, AggregateFunction.COUNT,
            Statistic.DISTINCT, AggregateFunction.DISTINCT_COUNT,
            Statistic.MINIMUM, AggregateFunction.MINIMUM,
            Statistic.MAXIMUM, AggregateFunction.MAXIMUM));

    private RandomShapes() {}

    /** Whether a column's sums are the same in any order, so that later steps can group and sort by them. */
    static boolean addsUp(ReferenceTable table, int column) {
        return table.kinds().get(column).isNumber()
                && table.column(column).stream()
                        .noneMatch(value -> value instanceof Double number && number * 4 % 1 != 0);
    }

    static Step summary(RandomSteps steps) {
        ReferenceTable table = steps.table;
        int group = steps.column();
        Names names = new Names(List.of(steps.name(group)));
        List<Measure> measures = new ArrayList<>();
        ReferenceTable result = table.choose(List.of(group), List.of(steps.name(group)));
        for (int count = 0; count < 3; count++) {
            int column = steps.column();
            Statistic statistic =
                    addsUp(table, column) && count < 2 ? Statistic.SUM : steps.any(List.copyOf(OF_ANYTHING.keySet()));
            AggregateFunction function = OF_ANYTHING.getOrDefault(statistic, AggregateFunction.SUM);
            boolean counts = statistic == Statistic.FILLED || statistic == Statistic.DISTINCT;
            measures.add(Measure.of(names.claim(steps.anyName()), statistic, steps.name(column)));
            result = result.plus(
                    measures.get(count).name(),
                    counts ? CellKind.WHOLE : steps.kind(column),
                    table.withinGroups(
                            group, column, values -> Collections.nCopies(values.size(), Figures.of(function, values))));
        }
        steps.table = onePerGroup(result);
        return new Summarise(List.of(GroupKey.of(steps.name(0))), measures);
    }

    static @Nullable Step wider(RandomSteps steps) {
        ReferenceTable table = steps.table;
        int group = steps.column();
        int heading = steps.column(CellKind.WHOLE::equals);
        int column = steps.column();
        if (heading < 0 || table.groups(heading).size() > 12) {
            return null;
        }
        boolean total = steps.any(List.of(true, false));
        Step step = new PivotWider(
                        List.of(steps.name(group)), steps.name(heading), Statistic.MAXIMUM, steps.name(column))
                .withTotal(total);
        Names names = new Names(List.of(steps.name(group)));
        String totalName = total ? names.claim("Total") : "";
        ReferenceTable result = table.choose(List.of(group), List.of(steps.name(group)));
        for (Object value : table.firstOfEach(heading, 1).rows().stream()
                .sorted(table.order(heading, false))
                .map(row -> row.get(heading))
                .toList()) {
            ReferenceTable masked = table.plus(
                    "masked",
                    steps.kind(column),
                    row -> Objects.equals(table.cell(row, heading), value) ? table.cell(row, column) : null);
            result = result.plus(
                    names.claim(value == null ? "missing" : Values.typed(value)),
                    steps.kind(column),
                    masked.withinGroups(
                            group,
                            table.names().size(),
                            values ->
                                    Collections.nCopies(values.size(), Figures.of(AggregateFunction.MAXIMUM, values))));
        }
        if (total) {
            result = result.plus(
                    totalName,
                    steps.kind(column),
                    table.withinGroups(
                            group,
                            column,
                            values ->
                                    Collections.nCopies(values.size(), Figures.of(AggregateFunction.MAXIMUM, values))));
        }
        steps.table = onePerGroup(result);
        return step;
    }

    static Step longer(RandomSteps steps) {
        ReferenceTable table = steps.table;
        List<Integer> stacked =
                Stream.of(steps.column(), steps.column()).distinct().toList();
        List<Integer> kept = IntStream.range(0, table.names().size())
                .filter(column -> !stacked.contains(column))
                .boxed()
                .toList();
        String namesTo = steps.freeName();
        PivotLonger step =
                new PivotLonger(stacked.stream().map(steps::name).toList(), namesTo, steps.freeName(namesTo));
        CellKind kind = stacked.stream().map(steps::kind).reduce(CellKind::with).orElseThrow();
        ReferenceTable repeated =
                table.with(table.rows().stream().flatMap(row -> Collections.nCopies(stacked.size(), row).stream()));
        IntUnaryOperator source = row -> stacked.get(row % stacked.size());
        steps.table = repeated.choose(kept, kept.stream().map(steps::name).toList())
                .plus(namesTo, CellKind.TEXT, row -> table.names().get(source.applyAsInt(row)))
                .plus(step.valuesTo(), kind, row -> repeated.cell(row, source.applyAsInt(row)));
        return step;
    }

    private static ReferenceTable onePerGroup(ReferenceTable table) {
        ReferenceTable groups = table.firstOfEach(0, 1);
        return groups.with(groups.rows().stream().sorted(groups.order(0, false)));
    }
}

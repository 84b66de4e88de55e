package wigeon.engine.reference;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.step.Append;
import wigeon.engine.step.Join;
import wigeon.engine.step.Step;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.match.EveryPairing;
import wigeon.engine.step.match.JoinMatch;
import wigeon.engine.step.match.NearestEarlier;
import wigeon.engine.step.match.WithinRange;

/** Random steps that bring in the other table. */
final class RandomJoins {
    private RandomJoins() {}

    static Step join(RandomSteps steps) {
        ReferenceTable table = steps.table;
        ReferenceTable other = steps.other;
        Join.Kind kind = steps.any(List.of(Join.Kind.values()));
        int key = steps.column();
        int otherKey = steps.kind(key).ordinal();
        Rule rule = rule(steps, kind);
        boolean keyed = rule.match().fewestKeys() > 0
                || (!(rule.match() instanceof EveryPairing) && steps.random.nextBoolean());
        int column = steps.random.nextInt(other.names().size());
        Rename brought = new Rename(other.names().get(column), steps.freeName());
        Step step = new Join(
                steps.otherSource,
                kind,
                keyed ? List.of(new Join.Key(steps.name(key), other.names().get(otherKey))) : List.of(),
                List.of(brought),
                rule.match());

        List<List<@Nullable Object>> result = new ArrayList<>();
        Set<Integer> used = new HashSet<>();
        for (List<@Nullable Object> row : table.rows()) {
            List<Integer> matches = rule.choose()
                    .apply(
                            row,
                            IntStream.range(0, other.rows().size())
                                    .filter(match -> !keyed
                                            || (row.get(key) != null
                                                    && row.get(key).equals(other.cell(match, otherKey))))
                                    .boxed()
                                    .toList());
            used.addAll(matches);
            if (!kind.bringsColumns()) {
                if (matches.isEmpty() == (kind == Join.Kind.ONLY_UNMATCHED)) {
                    result.add(row);
                }
            } else if (matches.isEmpty() && kind != Join.Kind.INNER) {
                result.add(beside(row, null));
            } else {
                matches.forEach(match -> result.add(beside(row, other.cell(match, column))));
            }
        }
        IntStream.range(0, kind == Join.Kind.FULL ? other.rows().size() : 0)
                .filter(match -> !used.contains(match))
                .filter(match -> !(rule.match() instanceof JoinMatch.First)
                        || other.column(otherKey).indexOf(other.cell(match, otherKey)) == match)
                .forEach(match -> {
                    List<@Nullable Object> row =
                            new ArrayList<>(Collections.nCopies(table.names().size(), null));
                    row.set(key, keyed ? other.cell(match, otherKey) : null);
                    result.add(beside(row, other.cell(match, column)));
                });
        steps.table = kind.bringsColumns()
                ? new ReferenceTable(
                        ReferenceTable.joined(table.names(), List.of(brought.to())),
                        ReferenceTable.joined(
                                table.kinds(), List.of(other.kinds().get(column))),
                        result)
                : table.with(result.stream());
        return step;
    }

    /** A kind of match, and which of the other rows with a row's keys it takes. */
    private record Rule(JoinMatch match, BiFunction<List<@Nullable Object>, List<Integer>, List<Integer>> choose) {}

    private static Rule rule(RandomSteps steps, Join.Kind kind) {
        ReferenceTable other = steps.other;
        int value = steps.column(each -> each != CellKind.TEXT);
        int pick = steps.random.nextInt(6);
        if (pick == 0) {
            return new Rule(
                    new JoinMatch.First(),
                    (row, found) -> found.stream().limit(1).toList());
        }
        if (pick == 1 && steps.table.rows().size() <= 3000) {
            return new Rule(new EveryPairing(false), (row, found) -> found);
        }
        if (value < 0 || pick < 2 || pick > 3) {
            return new Rule(new JoinMatch.Every(), (row, found) -> found);
        }
        List<CellKind> limits = steps.kind(value).isNumber()
                ? List.of(CellKind.WHOLE, CellKind.DECIMAL, CellKind.FLOATING)
                : List.of(steps.kind(value));
        int from = steps.any(limits).ordinal();
        int to = steps.any(limits).ordinal();
        if (pick == 2 && kind != Join.Kind.FULL) {
            return new Rule(
                    new NearestEarlier(steps.name(value), other.names().get(from)),
                    (row, found) -> found.stream()
                            .filter(match -> row.get(value) != null
                                    && other.cell(match, from) != null
                                    && size(other.cell(match, from)) <= size(row.get(value)))
                            .sorted(Comparator.comparingDouble(match -> -size(other.cell(match, from))))
                            .limit(1)
                            .toList());
        }
        boolean excluded = steps.random.nextBoolean();
        return new Rule(
                new WithinRange(
                        steps.name(value),
                        other.names().get(from),
                        other.names().get(to),
                        excluded),
                (row, found) -> found.stream()
                        .filter(match ->
                                within(row.get(value), other.cell(match, from), other.cell(match, to), excluded))
                        .toList());
    }

    private static boolean within(
            @Nullable Object value, @Nullable Object from, @Nullable Object to, boolean toExcluded) {
        return value != null
                && (from != null || to != null)
                && (from == null || size(from) <= size(value))
                && (to == null || size(value) < size(to) || (size(value) == size(to) && !toExcluded));
    }

    private static double size(Object value) {
        return value instanceof Instant moment ? moment.getEpochSecond() : ((Number) value).doubleValue();
    }

    static Step append(RandomSteps steps) {
        ReferenceTable above = withColumnsOf(steps.table, steps.other);
        ReferenceTable wider = withColumnsOf(steps.other, above);
        ReferenceTable below =
                wider.choose(above.names().stream().map(wider.names()::indexOf).toList(), above.names());
        List<CellKind> kinds = IntStream.range(0, above.kinds().size())
                .mapToObj(column -> above.kinds().get(column).with(below.kinds().get(column)))
                .toList();
        steps.table = new ReferenceTable(
                above.names(),
                kinds,
                ReferenceTable.joined(above.rows(), below.rows()).stream()
                        .map(row -> IntStream.range(0, row.size())
                                .<@Nullable Object>mapToObj(
                                        column -> kinds.get(column).hold(row.get(column)))
                                .toList())
                        .toList());
        return new Append(steps.otherSource, List.of());
    }

    private static ReferenceTable withColumnsOf(ReferenceTable table, ReferenceTable other) {
        ReferenceTable wider = table;
        for (int column = 0; column < other.names().size(); column++) {
            if (!wider.names().contains(other.names().get(column))) {
                wider = wider.plus(other.names().get(column), other.kinds().get(column), row -> null);
            }
        }
        return wider;
    }

    private static List<@Nullable Object> beside(List<@Nullable Object> row, @Nullable Object cell) {
        return ReferenceTable.joined(row, Collections.singletonList(cell));
    }
}

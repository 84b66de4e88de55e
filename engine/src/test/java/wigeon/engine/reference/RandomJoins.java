package wigeon.engine.reference;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.step.Append;
import wigeon.engine.step.Join;
import wigeon.engine.step.Step;
import wigeon.engine.step.input.Rename;

/** Random steps that bring in the other table. */
final class RandomJoins {
    private RandomJoins() {}

    static Step join(RandomSteps steps) {
        ReferenceTable table = steps.table;
        ReferenceTable other = steps.other;
        Join.Kind kind = steps.any(List.of(
                Join.Kind.LEFT, Join.Kind.INNER, Join.Kind.FULL, Join.Kind.ONLY_MATCHING, Join.Kind.ONLY_UNMATCHED));
        int key = steps.column();
        int otherKey = steps.kind(key).ordinal();
        int column = steps.random.nextInt(other.names().size());
        Rename brought = new Rename(other.names().get(column), steps.freeName());
        Step step = new Join(
                steps.otherSource,
                kind,
                List.of(new Join.Key(steps.name(key), other.names().get(otherKey))),
                List.of(brought));

        List<List<@Nullable Object>> result = new ArrayList<>();
        Set<Integer> used = new HashSet<>();
        for (List<@Nullable Object> row : table.rows()) {
            List<Integer> matches = IntStream.range(0, other.rows().size())
                    .filter(match -> row.get(key) != null && row.get(key).equals(other.cell(match, otherKey)))
                    .boxed()
                    .toList();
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
                .forEach(match -> {
                    List<@Nullable Object> row =
                            new ArrayList<>(Collections.nCopies(table.names().size(), null));
                    row.set(key, other.cell(match, otherKey));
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

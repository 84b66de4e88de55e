package wigeon.engine.reference;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.schema.Names;
import wigeon.engine.step.CompareWith;
import wigeon.engine.step.Join;
import wigeon.engine.step.Step;

/** Random comparisons with the other table. */
final class RandomComparisons {
    private RandomComparisons() {}

    static Step compare(RandomSteps steps) {
        ReferenceTable mine = steps.table;
        ReferenceTable other = steps.other;
        int key = steps.column();
        int otherKey = steps.kind(key).ordinal();
        boolean otherIsOlder = steps.random.nextBoolean();
        ReferenceTable old = otherIsOlder ? other : mine;
        ReferenceTable fresh = otherIsOlder ? mine : other;
        List<String> oldValues = without(old.names(), otherIsOlder ? otherKey : key);
        List<String> newValues = without(fresh.names(), otherIsOlder ? key : otherKey);
        List<String> columns = Stream.concat(
                        without(mine.names(), key).stream(), without(other.names(), otherKey).stream())
                .distinct()
                .toList();

        Names names = new Names(List.of(steps.name(key)));
        List<String> header =
                new ArrayList<>(List.of(names.claim("change"), steps.name(key), names.claim("changed_columns")));
        List<CellKind> kinds = new ArrayList<>(List.of(CellKind.TEXT, steps.kind(key), CellKind.TEXT));
        for (String column : columns) {
            if (oldValues.contains(column)) {
                header.add(names.claim(column + "_old"));
                kinds.add(kind(old, column));
            }
            if (newValues.contains(column)) {
                header.add(names.claim(column + "_new"));
                kinds.add(kind(fresh, column));
            }
        }

        List<List<@Nullable Object>> rows = new ArrayList<>();
        for (int[] pair : pairs(mine.column(key), other.column(otherKey))) {
            int before = pair[otherIsOlder ? 1 : 0];
            int after = pair[otherIsOlder ? 0 : 1];
            List<@Nullable Object> cells = new ArrayList<>();
            List<String> changed = new ArrayList<>();
            for (String column : columns) {
                if (oldValues.contains(column)) {
                    cells.add(cell(old, before, column));
                }
                if (newValues.contains(column)) {
                    cells.add(cell(fresh, after, column));
                }
                if (before >= 0 && after >= 0 && oldValues.contains(column) && newValues.contains(column)) {
                    CellKind both = kind(old, column).with(kind(fresh, column));
                    if (!Objects.equals(both.hold(cell(old, before, column)), both.hold(cell(fresh, after, column)))) {
                        changed.add(column);
                    }
                }
            }
            if (before < 0 || after < 0 || !changed.isEmpty()) {
                cells.addAll(
                        0,
                        Arrays.asList(
                                before < 0 ? "added" : after < 0 ? "removed" : "changed",
                                pair[0] >= 0 ? mine.cell(pair[0], key) : other.cell(pair[1], otherKey),
                                changed.isEmpty() ? null : String.join(", ", changed)));
                rows.add(cells);
            }
        }
        Step step = new CompareWith(
                steps.otherSource,
                List.of(new Join.Key(steps.name(key), other.names().get(otherKey))),
                otherIsOlder,
                List.of());
        steps.table = new ReferenceTable(header, kinds, rows);
        return step;
    }

    /** The numbers of my row and of the other's, or -1. Each of mine takes the first row with its key that is still free. */
    private static List<int[]> pairs(List<@Nullable Object> mine, List<@Nullable Object> theirs) {
        List<Integer> free = IntStream.range(0, theirs.size()).boxed().collect(Collectors.toCollection(ArrayList::new));
        List<int[]> pairs = new ArrayList<>();
        for (int row = 0; row < mine.size(); row++) {
            Object key = mine.get(row);
            Integer match = free.stream()
                    .filter(each -> Objects.equals(theirs.get(each), key))
                    .findFirst()
                    .orElse(-1);
            free.remove(match);
            pairs.add(new int[] {row, match});
        }
        free.forEach(match -> pairs.add(new int[] {-1, match}));
        return pairs;
    }

    private static List<String> without(List<String> names, int key) {
        return names.stream().filter(name -> !name.equals(names.get(key))).toList();
    }

    private static CellKind kind(ReferenceTable table, String column) {
        return table.kinds().get(table.names().indexOf(column));
    }

    private static @Nullable Object cell(ReferenceTable table, int row, String column) {
        return row < 0 ? null : table.cell(row, table.names().indexOf(column));
    }
}

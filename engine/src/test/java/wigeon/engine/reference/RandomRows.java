package wigeon.engine.reference;

import java.util.List;
import wigeon.engine.step.FirstRows;
import wigeon.engine.step.RemoveDuplicates;
import wigeon.engine.step.Sort;
import wigeon.engine.step.Step;
import wigeon.engine.step.TopRows;
import wigeon.engine.step.input.SortKey;

/** Random steps that order and choose rows. */
final class RandomRows {
    private RandomRows() {}

    static Step sort(RandomSteps steps) {
        int column = steps.column();
        boolean descending = steps.random.nextBoolean();
        steps.table = steps.table.with(steps.table.rows().stream().sorted(steps.table.order(column, descending)));
        return Sort.by(steps.name(column), descending);
    }

    static Step first(RandomSteps steps) {
        long count = steps.any(List.of(5, 300, 2500));
        steps.table = steps.table.with(steps.table.rows().stream().limit(count));
        return new FirstRows(count);
    }

    static Step top(RandomSteps steps) {
        int column = steps.column();
        int group = steps.column();
        boolean descending = steps.random.nextBoolean();
        int count = steps.any(List.of(1, 3, 200));
        ReferenceTable table = steps.table;
        steps.table = table.with(table.rows().stream()
                        .sorted(table.order(group, false).thenComparing(table.order(column, descending))))
                .firstOfEach(group, count);
        return new TopRows(count, new SortKey(steps.name(column), descending), List.of(steps.name(group)));
    }

    static Step withoutDuplicates(RandomSteps steps) {
        if (steps.random.nextBoolean()) {
            steps.table = steps.table.with(steps.table.rows().stream().distinct());
            return new RemoveDuplicates(List.of());
        }
        int group = steps.column();
        steps.table = steps.table.firstOfEach(group, 1);
        return new RemoveDuplicates(List.of(steps.name(group)));
    }
}

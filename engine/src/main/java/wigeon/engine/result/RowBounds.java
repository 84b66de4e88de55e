package wigeon.engine.result;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import wigeon.engine.plan.Plan;
import wigeon.engine.plan.Status;
import wigeon.engine.sql.Cte;
import wigeon.engine.sql.Query;
import wigeon.engine.step.ChooseColumns;
import wigeon.engine.step.FirstRows;
import wigeon.engine.step.HideColumns;
import wigeon.engine.step.NewColumn;
import wigeon.engine.step.RandomSample;
import wigeon.engine.step.RenameColumn;
import wigeon.engine.step.Sort;
import wigeon.engine.step.SqlStep;
import wigeon.engine.step.Step;
import wigeon.engine.step.TopRows;

/** What the first {@code steps} steps of a plan can be known to do to the rows, without running them. */
record RowBounds(Plan plan, int steps) {

    /** The earliest stage whose columns hold the very values that the result's do, perhaps in another order. */
    Query withSameValues() {
        return before(step -> step instanceof Sort || step instanceof HideColumns);
    }

    /** The earliest stage that has as many rows as the result. */
    Query withSameCount() {
        return before(step -> step instanceof Sort || changesOnlyColumns(step));
    }

    /** Whether each row of the result is made from the row at the same place in the source, and from no other. */
    boolean rowForRow() {
        return plan.streams(steps)
                && before(step -> changesOnlyColumns(step) && step.orderUse() == Step.OrderUse.PASSES_ON)
                        .equals(plan.dataset().query());
    }

    /** Some rows of a {@link #rowForRow} result, made from just those rows of the source. */
    Query onSlice(long first, long count) {
        Query source = plan.dataset().query();
        Query query = plan.after(steps);
        List<Cte> ctes = new ArrayList<>(
                query.ctes().subList(source.ctes().size(), query.ctes().size()));
        ctes.add(0, new Cte(source.name(), "Some of the rows", plan.dataset().slice(first, count)));
        return new Query(ctes, query.schema(), query.order());
    }

    /** Whether a step after some stage is likely to leave few rows, at the same cost for the first as for them all. */
    boolean shrinksAfter(Query stage) {
        int done = plan.stages().stream().map(Plan.Stage::query).toList().indexOf(stage);
        return !plan.streams(steps)
                && IntStream.rangeClosed(done + 1, steps)
                        .anyMatch(number -> plan.status(number) instanceof Status.Fine
                                && shrinks(plan.steps().get(number - 1)));
    }

    private static boolean shrinks(Step step) {
        return step.orderUse() == Step.OrderUse.REPLACES
                || step instanceof FirstRows
                || step instanceof TopRows
                || step instanceof RandomSample
                || step instanceof SqlStep;
    }

    private static boolean changesOnlyColumns(Step step) {
        return step instanceof HideColumns
                || step instanceof ChooseColumns
                || step instanceof RenameColumn
                || step instanceof NewColumn;
    }

    /** The stage before the last steps that are all harmless or left out. */
    private Query before(Predicate<Step> harmless) {
        int count = steps;
        while (count > 0
                && (!(plan.status(count) instanceof Status.Fine)
                        || harmless.test(plan.steps().get(count - 1)))) {
            count--;
        }
        return plan.after(count);
    }
}

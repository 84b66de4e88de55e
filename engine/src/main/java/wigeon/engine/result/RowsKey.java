package wigeon.engine.result;

import java.util.List;
import wigeon.engine.plan.Plan;
import wigeon.engine.source.Dataset;
import wigeon.engine.sql.Query;

/**
 * Says exactly which rows are meant: a query, and the state of the files that it reads.
 *
 * @param versions one for each dataset of the plan, the main one first
 */
record RowsKey(Query query, List<String> versions) {

    static RowsKey of(Plan plan, int steps) {
        return new RowsKey(
                plan.after(steps),
                plan.datasets().stream().map(Dataset::fingerprint).toList());
    }

    /** Whether both mean the same rows in the same order. */
    boolean answers(RowsKey wanted) {
        return startsWith(wanted.versions, versions)
                && query.ctes().equals(wanted.query.ctes())
                && query.order().equals(wanted.query.order());
    }

    /** Whether {@code later} begins with the same SELECTs. */
    boolean leadsTo(Query later) {
        return startsWith(later.ctes(), query.ctes());
    }

    private static <T> boolean startsWith(List<T> list, List<T> start) {
        return start.size() <= list.size() && list.subList(0, start.size()).equals(start);
    }
}

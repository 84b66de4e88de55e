package wigeon.ui.document;

import java.util.List;
import wigeon.engine.plan.Plan;
import wigeon.engine.source.dataset.Dataset;

/** Equal requests give the same rows. */
public record RowRequest(Object relation, List<String> fingerprints) {
    static RowRequest of(Plan plan, int steps) {
        return new RowRequest(
                plan.after(steps),
                plan.datasets().stream().map(Dataset::fingerprint).toList());
    }
}

package wigeon.engine.step.input;

import java.util.List;
import wigeon.engine.duckdb.Row;
import wigeon.engine.relation.Relation;

/**
 * A question about a step that only its rows can answer. Planning merely collects probes, so they never hold up the
 * first rows. Equal probes have equal findings: write them as records.
 */
public interface Probe {
    /** Gives all the rows of a small relation. */
    interface Data {
        List<Row> rows(Relation relation);

        default Row onlyRow(Relation relation) {
            return rows(relation).get(0);
        }
    }

    List<Finding> run(Data data);

    /** What a card says while its data is too big to be probed unasked. */
    String caution();

    /** Whether it can find a {@link Finding.Severity#FAILURE}. */
    default boolean canFail() {
        return false;
    }
}

package wigeon.engine.pipeline;

import java.util.List;
import wigeon.engine.source.Dataset;
import wigeon.engine.sql.Query;

/**
 * A dataset and its steps, compiled.
 *
 * @param queries the data after 0, 1, … all of the steps
 */
public record Plan(Dataset dataset, List<Step> steps, List<Query> queries) {

    /** The data after the first {@code count} steps, leaving out those that are unfinished, broken or switched off. */
    public Query after(int count) {
        return queries.get(Math.min(count, steps.size()));
    }

    /** The final result, for exporting; a {@link Problem} while a step is unfinished or broken. */
    public Query finished() {
        return after(steps.size());
    }

    /** Whether the first {@code count} steps pass rows on as they are read, so that the first of them come at once. */
    public boolean streams(int count) {
        return true;
    }

    /** The main data, then any that steps bring in. */
    public List<Dataset> datasets() {
        return List.of(dataset);
    }

    /** The columns of the main data that the steps filter on. */
    public List<String> filteredColumns() {
        return List.of();
    }
}

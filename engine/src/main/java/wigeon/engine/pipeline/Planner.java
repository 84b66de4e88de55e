package wigeon.engine.pipeline;

import java.util.Collections;
import java.util.List;
import wigeon.engine.duckdb.Database;
import wigeon.engine.job.Job;
import wigeon.engine.source.Dataset;
import wigeon.engine.source.Sources;

/** Compiles steps. */
public record Planner(Database database, Sources sources) {

    /** Never fails because of a step: what is wrong with each is part of the plan. */
    public Plan plan(Dataset dataset, List<Step> steps, Job job) {
        return new Plan(dataset, steps, Collections.nCopies(steps.size() + 1, dataset.query()));
    }
}

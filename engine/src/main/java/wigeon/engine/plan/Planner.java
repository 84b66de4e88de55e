package wigeon.engine.plan;

import java.util.List;
import wigeon.engine.duckdb.Database;
import wigeon.engine.job.Job;
import wigeon.engine.source.Dataset;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.Sources;
import wigeon.engine.step.Step;

/** Compiles steps. It may be used from several threads at once. */
public final class Planner {
    private final LookupCache answers;

    public Planner(Database database, Sources sources) {
        answers = new LookupCache(database, sources);
    }

    /** Never fails because of a step: what is wrong with each is part of the plan. */
    public Plan plan(Dataset dataset, List<Step> steps, Job job) {
        Planning planning = new Planning(dataset, answers, job);
        steps.forEach(planning::add);
        return planning.plan(steps);
    }

    /** Opens the other data of a join or an append, as planning that step would. */
    public Dataset open(SourceSpec source, Job job) {
        return answers.open(source, job);
    }
}

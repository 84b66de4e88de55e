package wigeon.engine.plan;

import java.util.List;
import wigeon.engine.duckdb.Database;
import wigeon.engine.job.Job;
import wigeon.engine.source.Dataset;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.Sources;
import wigeon.engine.step.Step;

/** Turns steps into relations. It never fails because of a step: what is wrong with each is part of the plan. Any thread may call it. */
public final class Planner {
    private final LookupCache cache;

    public Planner(Database database, Sources sources) {
        cache = new LookupCache(database, sources);
    }

    /** Plans at once, reading no data. A step that needs something from the data is {@link Status.Pending}. */
    public Plan outline(Dataset dataset, List<Step> steps, Job job) {
        return new Planning(dataset, steps, new Answers(cache, job), job).plan();
    }

    /** Plans, reads what a pending step needs, and plans again, until no step is pending. */
    public Plan plan(Dataset dataset, List<Step> steps, Job job) {
        Answers answers = new Answers(cache, job);
        while (true) {
            Planning planning = new Planning(dataset, steps, answers, job);
            Plan plan = planning.plan();
            if (planning.unanswered().isEmpty()) {
                return plan;
            }
            planning.unanswered().get().answer();
        }
    }

    /** Opens the other data of a join or an append, as planning that step would. */
    public Dataset open(SourceSpec source, Job job) {
        return cache.open(source, job);
    }
}

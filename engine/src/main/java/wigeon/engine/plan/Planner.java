package wigeon.engine.plan;

import java.util.List;
import wigeon.engine.duckdb.Database;
import wigeon.engine.job.Job;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.source.dataset.Sources;
import wigeon.engine.step.Step;

/** Turns steps into relations. It never fails because of a step: what is wrong with each is part of the plan. Any thread may call it. */
public final class Planner {
    private final Sources sources;
    private final LookupCache cache;

    public Planner(Database database, Sources sources) {
        this.sources = sources;
        cache = new LookupCache(database, sources);
    }

    /**
     * Plans at once, reading no data. A step that needs something from the data is {@link Status.Pending}.
     *
     * @param dataset the data that the table starts from, through any tables in between
     */
    public Plan outline(Dataset dataset, Pipelines tables, Job job) {
        return new TablePlans(dataset, tables, new Answers(cache, job), job).plan();
    }

    /** Checks the data that the table starts from, and plans the table. */
    public Plan plan(Pipelines tables, Job job) {
        return plan(sources.openChecked(tables.source(), job), tables, job);
    }

    /** Plans steps that belong to no project, and so can name no table. */
    public Plan plan(Dataset dataset, List<Step> steps, Job job) {
        return plan(dataset, Pipelines.of(dataset, steps), job);
    }

    /** Plans, reads what a pending step needs, and plans again, until no step is pending. */
    public Plan plan(Dataset dataset, Pipelines tables, Job job) {
        Answers answers = new Answers(cache, job);
        while (true) {
            TablePlans pass = new TablePlans(dataset, tables, answers, job);
            Plan plan = pass.plan();
            if (pass.unanswered().isEmpty()) {
                return plan;
            }
            pass.unanswered().get().answer();
        }
    }
}

package wigeon.engine.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import wigeon.engine.Engine;
import wigeon.engine.duckdb.Cost;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Session;
import wigeon.engine.job.Job;
import wigeon.engine.plan.Plan;
import wigeon.engine.plan.Planner;
import wigeon.engine.problem.Problem;
import wigeon.engine.render.sql.SqlRenderer;
import wigeon.engine.source.dataset.Sources;

/** Runs contenders against the clock. Every run reads the real files afresh: no result is kept or reused. */
public record Race(Database database, Sources sources, Planner planner) {
    public static final int RUNS = 3;

    /** Hears of each change, on the racing thread. */
    public interface Spectator {
        /** {@code running} is the index of the contender whose run starts now, if any. */
        void see(List<Standing> standings, OptionalInt running);
    }

    public static Race on(Engine engine) {
        return new Race(engine.database(), engine.sources(), engine.planner());
    }

    /** {@code sameQuestion} says that the contenders should all give one answer, and has that checked. */
    public List<Standing> run(List<Contender> contenders, boolean sameQuestion, Spectator spectator, Job job) {
        List<Plan> plans = new ArrayList<>();
        List<Standing> standings = new ArrayList<>();
        for (Contender contender : contenders) {
            Job opening = share(job, "Opening " + contender.label(), 0, 0.1, plans.size(), contenders.size());
            Plan plan = plan(contender, opening);
            try (Session session = database.session(opening)) {
                standings.add(new Standing(
                        contender.label(), plan.dataset(), ColumnsRead.of(session, plan), List.of(), Optional.empty()));
            }
            plans.add(plan);
        }
        // Taking turns spreads any passing slowness of the machine over everyone.
        for (int turn = 0; turn < RUNS * plans.size(); turn++) {
            int index = turn % plans.size();
            spectator.see(List.copyOf(standings), OptionalInt.of(index));
            String stage = "Run " + (turn / plans.size() + 1) + " of " + RUNS + ": "
                    + contenders.get(index).label();
            standings.set(
                    index,
                    standings
                            .get(index)
                            .with(measure(
                                    plans.get(index),
                                    plans.get(index).steps().size(),
                                    share(job, stage, 0.1, 0.8, turn, RUNS * plans.size()))));
        }
        spectator.see(List.copyOf(standings), OptionalInt.empty());
        if (sameQuestion) {
            judge(plans, standings, job);
        }
        return List.copyOf(standings);
    }

    private Plan plan(Contender contender, Job job) {
        Plan plan = planner.plan(contender.project().pipelines(), job);
        try {
            plan.finished();
        } catch (Problem problem) {
            throw new Problem(contender.label() + ": " + problem.getMessage(), problem.getCause());
        }
        return plan;
    }

    /** Runs the first {@code steps} steps in full, once. */
    public Cost measure(Plan plan, int steps, Job job) {
        // This computes every row and then drops it, so that storing a large answer is not part of the time.
        String statement =
                "EXPLAIN ANALYZE " + SqlRenderer.render(plan.after(steps)).sql();
        try (Session session = database.session(job)) {
            return plan.dataset().measure(session, () -> session.execute(statement));
        }
    }

    private void judge(List<Plan> plans, List<Standing> standings, Job job) {
        AnswerCheck answers = new AnswerCheck(plans);
        List<Optional<AnswerCheck.Answer>> given = new ArrayList<>();
        for (int index = 0; index < plans.size(); index++) {
            try (Session session =
                    database.session(share(job, "Checking that the answers agree", 0.8, 1, index, plans.size()))) {
                given.add(answers.of(plans.get(index), session));
            }
            boolean same = given.get(index)
                    .filter(answer -> AnswerCheck.agree(given.get(0).orElseThrow(), answer))
                    .isPresent();
            standings.set(index, standings.get(index).judged(same));
        }
    }

    private static Job share(Job job, String stage, double from, double to, int index, int count) {
        return job.stage(stage, from + (to - from) * index / count, from + (to - from) * (index + 1) / count);
    }
}

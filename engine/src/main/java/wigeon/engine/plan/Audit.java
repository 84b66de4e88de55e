package wigeon.engine.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import wigeon.engine.duckdb.Database;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.query.Queries;
import wigeon.engine.step.input.Finding;
import wigeon.engine.step.input.Probe;

/** Runs a plan's probes before its result leaves Wigeon. */
public final class Audit {
    private Audit() {}

    /** The doubts, each naming its step. A {@link Problem} if a step is unfinished or broken, or a check fails. */
    public static List<String> doubts(Plan plan, Database database, Job job) {
        plan.finished();
        return doubts(plan, probe -> true, database, job);
    }

    /** A {@link Problem} if a check fails; for what is saved as it is on show, beside the cards' doubts. */
    public static void requirePassing(Plan plan, Database database, Job job) {
        doubts(plan, Probe::canFail, database, job);
    }

    private static List<String> doubts(Plan plan, Predicate<Probe> wanted, Database database, Job job) {
        List<String> doubts = new ArrayList<>();
        List<String> failures = new ArrayList<>();
        plan.probes()
                .forEach((step, probes) -> run(probes.stream().filter(wanted).toList(), database, job).stream()
                        .filter(Finding::isSerious)
                        .forEach(finding -> (finding.severity() == Finding.Severity.FAILURE ? failures : doubts)
                                .add(step + ": " + finding.message())));
        if (!failures.isEmpty()) {
            throw new Problem(String.join("\n", failures) + " Correct the rows, or switch the step off.");
        }
        return doubts;
    }

    public static List<Finding> run(List<Probe> probes, Database database, Job job) {
        return probes.stream()
                .flatMap(probe -> probe.run(relation -> Queries.rows(database, relation, job)).stream())
                .toList();
    }
}

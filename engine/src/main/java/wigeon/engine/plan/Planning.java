package wigeon.engine.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Cancelled;
import wigeon.engine.problem.Problem;
import wigeon.engine.problem.Unexpected;
import wigeon.engine.query.ServerWork;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.ScanNode;
import wigeon.engine.relation.StepNode;
import wigeon.engine.schema.Names;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.step.Step;
import wigeon.engine.step.SwitchedOff;
import wigeon.engine.step.input.ColumnGone;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Lookups;
import wigeon.engine.step.input.Unfinished;

/** One pass over the steps of one table, with what is known of the data so far. */
final class Planning {
    private static final int RUNNING = -1;

    private final Pipelines.Pipeline table;
    private final Dataset dataset;
    private final Lookups lookups;
    private final TablePlans pass;
    private final Job job;
    private final Map<String, Integer> awaited = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private Relation rows;
    private int stoppedAt = RUNNING;

    Planning(Pipelines.Pipeline table, Dataset dataset, Lookups lookups, TablePlans pass, Job job) {
        this.table = table;
        this.dataset = dataset;
        this.lookups = lookups;
        this.pass = pass;
        this.job = job;
        rows = new ScanNode(dataset);
    }

    /** {@code requireReady} throws if the start is another table that does not run. */
    Plan from(Relation start, Runnable requireReady) {
        rows = start;
        List<Plan.Stage> stages = new ArrayList<>(List.of(new Plan.Stage(rows, startStatus(requireReady))));
        for (Step step : table.steps()) {
            job.stopIfCancelled();
            Status status = attempt(step, stages.size());
            stages.add(new Plan.Stage(rows, status));
        }
        return new Plan(
                table.name(), dataset, List.copyOf(table.steps()), List.copyOf(stages), List.of(dataset), List.of());
    }

    private Status startStatus(Runnable requireReady) {
        try {
            requireReady.run();
            return new Status.Fine(List.of());
        } catch (Unanswered question) {
            stoppedAt = 0;
            return new Status.Pending(Objects.requireNonNull(question.getMessage()));
        } catch (Problem problem) {
            stoppedAt = 0;
            return new Status.Broken(problem);
        }
    }

    private Status attempt(Step step, int number) {
        if (step instanceof SwitchedOff) {
            return new Status.Off();
        }
        if (stoppedAt != RUNNING) {
            return new Status.Waiting(stoppedAt);
        }
        try {
            if (number > TablePlans.MOST_STEPS) {
                throw new Problem("A table can have at most " + TablePlans.MOST_STEPS
                        + " steps. Convert the result so far, and carry on from that.");
            }
            return applyOnAnyTypes(step, number);
        } catch (Cancelled cancelled) {
            throw cancelled;
        } catch (Unanswered question) {
            stoppedAt = number;
            pass.await(question);
            return new Status.Pending(Objects.requireNonNull(question.getMessage()));
        } catch (Unfinished unfinished) {
            step.newNames().forEach(name -> awaited.put(name, number));
            return new Status.Incomplete(unfinished.getMessage());
        } catch (RuntimeException failure) {
            if (failure instanceof ColumnGone gone && awaited.containsKey(gone.column())) {
                stoppedAt = awaited.get(gone.column());
                return new Status.Waiting(stoppedAt);
            }
            stoppedAt = number;
            return new Status.Broken(Unexpected.explain(failure));
        }
    }

    /** An export with no rows, or a month in which nothing was measured, gives no sign of its columns' types. */
    private Status applyOnAnyTypes(Step step, int number) {
        try {
            return apply(step, number, rows);
        } catch (Cancelled | Unfinished | ColumnGone whateverTheTypes) {
            throw whateverTheTypes;
        } catch (Problem failure) {
            for (Relation retyped : BlankColumns.retypings(step, rows, dataset)) {
                try {
                    return apply(step, number, retyped);
                } catch (Problem stillFails) {
                    job.stopIfCancelled();
                }
            }
            throw failure;
        }
    }

    private Status apply(Step step, int number, Relation before) {
        Input input = new Input(before, lookups);
        Relation after = step.apply(input);
        Unfinished.unless(after.schema().names().stream().noneMatch(String::isBlank), "Give the column a name.");
        Names.requireUsable(after.schema().names());
        rows = new StepNode(after, number, step.title() + ": " + step.sentence(input.schema()));
        Stream<String> moving = ServerWork.movesAt(before, after)
                .map(why -> "From here the work is done on this computer, because " + why + ".")
                .stream();
        return new Status.Fine(Stream.concat(input.notes().stream(), moving).toList(), input.probes());
    }
}

package wigeon.engine.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Cancelled;
import wigeon.engine.problem.Problem;
import wigeon.engine.problem.Unexpected;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.ScanNode;
import wigeon.engine.relation.StepNode;
import wigeon.engine.schema.Names;
import wigeon.engine.source.Dataset;
import wigeon.engine.step.Step;
import wigeon.engine.step.SwitchedOff;
import wigeon.engine.step.input.ColumnGone;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Unfinished;

/** One pass over the steps, with what is known of the data so far. */
final class Planning {
    /** Each step nests the query deeper, and a database's depth is not unlimited. */
    private static final int MOST_STEPS = 100;

    private final Dataset dataset;
    private final List<Step> steps;
    private final Answers answers;
    private final Job job;
    private final Map<String, Integer> awaited = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private Relation rows;
    private int stoppedAt;
    private @Nullable Unanswered unanswered;

    Planning(Dataset dataset, List<Step> steps, Answers answers, Job job) {
        this.dataset = dataset;
        this.steps = List.copyOf(steps);
        this.answers = answers;
        this.job = job;
        rows = new ScanNode(dataset);
    }

    Plan plan() {
        List<Plan.Stage> stages = new ArrayList<>(List.of(new Plan.Stage(rows, new Status.Fine(List.of()))));
        for (Step step : steps) {
            job.stopIfCancelled();
            Status status = attempt(step, stages.size());
            stages.add(new Plan.Stage(rows, status));
        }
        List<Dataset> datasets =
                Stream.concat(Stream.of(dataset), answers.opened().stream()).toList();
        return new Plan(dataset, steps, List.copyOf(stages), datasets);
    }

    /** What the plan's pending step is waiting for. */
    Optional<Unanswered> unanswered() {
        return Optional.ofNullable(unanswered);
    }

    private Status attempt(Step step, int number) {
        if (step instanceof SwitchedOff) {
            return new Status.Off();
        }
        if (stoppedAt > 0) {
            return new Status.Waiting(stoppedAt);
        }
        try {
            if (number > MOST_STEPS) {
                throw new Problem("A project can have at most " + MOST_STEPS
                        + " steps. Convert the result so far, and carry on from that.");
            }
            return applyOnAnyTypes(step, number);
        } catch (Cancelled cancelled) {
            throw cancelled;
        } catch (Unanswered question) {
            stoppedAt = number;
            unanswered = question;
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
        Input input = new Input(before, answers);
        Relation after = step.apply(input);
        Unfinished.unless(after.schema().names().stream().noneMatch(String::isBlank), "Give the column a name.");
        Names.requireUsable(after.schema().names());
        rows = new StepNode(after, number, step.title() + ": " + step.sentence(input.schema()));
        return new Status.Fine(input.notes());
    }
}

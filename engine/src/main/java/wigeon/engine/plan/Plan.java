package wigeon.engine.plan;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wigeon.engine.expression.Reference;
import wigeon.engine.problem.Problem;
import wigeon.engine.relation.FilterNode;
import wigeon.engine.relation.Lineage;
import wigeon.engine.relation.ProjectNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.ScanNode;
import wigeon.engine.relation.SortNode;
import wigeon.engine.relation.StepNode;
import wigeon.engine.relation.TableNode;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.step.Step;
import wigeon.engine.step.input.Probe;

/**
 * One table and its steps, as relations.
 *
 * @param dataset the data that it starts from, through any tables in between
 * @param stages the data after 0, 1, … all of the steps
 * @param datasets the main data, then any that steps bring in, in this table or in those that it uses
 * @param used the other tables that it draws on, directly or not, each after those that it uses itself; their own
 *     {@code datasets} and {@code used} are not filled in
 */
public record Plan(
        String name, Dataset dataset, List<Step> steps, List<Stage> stages, List<Dataset> datasets, List<Plan> used) {
    /** The data after one step; the same as before it unless its status is fine. */
    public record Stage(Relation rows, Status status) {}

    /**
     * The data after the first {@code count} steps, leaving out those that are unfinished or switched off. It stops
     * before a broken step: see {@link #obstacle}.
     */
    public Relation after(int count) {
        return stage(count).rows();
    }

    /** How the step with this number, counted from 1, stands. */
    public Status status(int number) {
        return stage(number).status();
    }

    /** Why {@link #after} stops short of the first {@code count} steps, if it does. */
    public Optional<Problem> obstacle(int count) {
        if (status(0) instanceof Status.Broken broken) {
            return Optional.of(broken.problem());
        }
        if (status(0) instanceof Status.Pending pending) {
            return Optional.of(new Problem(pending.what() + "…"));
        }
        for (int number = 1; number <= Math.min(count, steps.size()); number++) {
            if (status(number) instanceof Status.Broken broken) {
                return Optional.of(new Problem(
                        name(number) + " cannot run. " + broken.problem().getMessage(),
                        broken.problem().getCause()));
            }
            if (status(number) instanceof Status.Pending pending) {
                return Optional.of(new Problem(name(number) + " is not ready yet. " + pending.what() + "…"));
            }
            if (status(number) instanceof Status.Waiting waiting) {
                return Optional.of(
                        new Problem(name(number) + " is waiting for step " + waiting.forStep() + " to be finished."));
            }
        }
        return Optional.empty();
    }

    /** The final result, for exporting; a {@link Problem} while a step is unfinished or broken. */
    public Relation finished() {
        for (int number = 0; number <= steps.size(); number++) {
            if (status(number) instanceof Status.Incomplete incomplete) {
                throw new Problem(
                        name(number) + " is unfinished. " + incomplete.whatToDo() + " Or switch the step off.");
            }
            if (status(number) instanceof Status.Broken || status(number) instanceof Status.Pending) {
                throw obstacle(number).orElseThrow();
            }
        }
        return after(steps.size());
    }

    /** What the user should know about the steps' outcome, each note naming its step. */
    public List<String> notes() {
        return Stream.concat(
                        used.stream().flatMap(table -> table.ownNotes().stream().map(note -> table.name + ": " + note)),
                        ownNotes().stream())
                .toList();
    }

    private List<String> ownNotes() {
        return IntStream.rangeClosed(1, steps.size())
                .boxed()
                .flatMap(number -> status(number) instanceof Status.Fine fine
                        ? fine.notes().stream().map(note -> name(number) + ": " + note)
                        : Stream.empty())
                .toList();
    }

    /** The probes of the steps that run, here and in the tables used, in order, under the steps' names. */
    Map<String, List<Probe>> probes() {
        Map<String, List<Probe>> probes = new LinkedHashMap<>();
        used.forEach(table -> table.probes().forEach((step, own) -> probes.put(table.name + ": " + step, own)));
        for (int number = 1; number <= steps.size(); number++) {
            if (status(number) instanceof Status.Fine fine) {
                probes.put(name(number), fine.probes());
            }
        }
        return probes;
    }

    /** Whether the first {@code count} steps pass rows on as they are read, so that the first of them come at once. */
    public boolean streams(int count) {
        return after(count).streams();
    }

    /** Whether the first {@code count} steps, and any tables before them, only tidy the data rather than ask a question of it. */
    public boolean keepsEveryRow(int count) {
        return after(count)
                .mainLine()
                .allMatch(node -> node instanceof ScanNode
                        || node instanceof TableNode
                        || node instanceof StepNode
                        || node instanceof ProjectNode
                        || node instanceof SortNode);
    }

    /** Whether any of its data is on a server. */
    public boolean readsServer() {
        return datasets().stream().anyMatch(data -> data.remote().isPresent());
    }

    /** Whether the result is the data just as it was read. */
    public boolean isAllTheData() {
        return Lineage.untouched(after(steps.size())).isPresent();
    }

    /** Whether a step still waits for data to be read, as it may in an {@link Planner#outline}. */
    public boolean isPending() {
        return stages.stream().anyMatch(stage -> stage.status() instanceof Status.Pending);
    }

    /** The columns of the main data that the steps filter on. */
    public List<String> filteredColumns() {
        return stages.stream()
                .flatMap(stage -> stage.rows().inputs().stream())
                .flatMap(rows -> rows instanceof FilterNode filter
                        ? filter.test()
                                .parts(Reference.class)
                                .flatMap(part ->
                                        Lineage.origin(filter, part.column().name()).stream())
                        : Stream.empty())
                .distinct()
                .toList();
    }

    private Stage stage(int count) {
        return stages.get(Math.min(count, steps.size()));
    }

    private String name(int number) {
        return "Step " + number + " (" + steps.get(number - 1).title() + ")";
    }
}

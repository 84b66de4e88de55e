package wigeon.ui.steps;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import wigeon.engine.chart.ChartSpec;
import wigeon.engine.plan.Plan;
import wigeon.engine.plan.Renames;
import wigeon.engine.plan.Status;
import wigeon.engine.project.Project;
import wigeon.engine.schema.Schema;
import wigeon.engine.step.Step;
import wigeon.engine.step.SwitchedOff;
import wigeon.engine.step.input.Rename;
import wigeon.ui.document.Document;

/** What the user can do to the list of steps. Steps are counted from 0. */
public final class StepsModel {
    private final Document document;

    public StepsModel(Document document) {
        this.document = document;
    }

    public List<Step> steps() {
        return document.project().get().steps();
    }

    /** The index of the selected step; -1 while the source is selected. */
    public int selected() {
        return document.selected().get() - 1;
    }

    public void select(int index) {
        document.select(index + 1);
    }

    /** The columns that reach a step. */
    public Schema columnsBefore(int index) {
        return document.plan().get().after(index).schema();
    }

    /** How a step stands; empty while the plan has not caught up with it. */
    public Optional<Status> status(int index) {
        Plan plan = document.plan().get();
        return plan.steps().equals(steps()) && index < steps().size()
                ? Optional.of(plan.status(index + 1))
                : Optional.empty();
    }

    /** The names that the steps after this one give to columns. */
    public List<String> namesAfter(int index) {
        return steps().stream()
                .skip(index + 1L)
                .flatMap(step -> step.newNames().stream())
                .toList();
    }

    public void insert(int index, Step step) {
        change(steps -> steps.add(index, step));
        select(index);
    }

    /** Edits a step. Later steps and the chart follow any column that the edit renames. */
    public void replace(int index, Step edited, Object gesture) {
        Step before = steps().get(index);
        List<Step> steps = new ArrayList<>(steps());
        steps.set(index, before instanceof SwitchedOff ? new SwitchedOff(edited) : edited);
        List<Rename> renames =
                before instanceof SwitchedOff ? List.of() : Renames.between(before, edited, columnsBefore(index));
        document.edit(gesture, project -> following(project.withSteps(steps), index + 1, renames));
    }

    /** Makes this step and those after it use another column in place of one that has gone. */
    public void useInstead(int index, String gone, String replacement) {
        document.edit(project -> {
            ChartSpec chart = project.chart();
            return project.withSteps(Renames.replace(project.steps(), index, gone, replacement))
                    .withChart(chart == null ? null : chart.renamed(gone, replacement));
        });
    }

    public void move(int from, int to) {
        if (from != to && to >= 0 && to < steps().size()) {
            change(steps -> steps.add(to, steps.remove(from)));
            select(to);
        }
    }

    public void duplicate(int index) {
        insert(index + 1, steps().get(index));
    }

    /** If the step renames columns, later steps go over to the names that they now have. */
    public void switchOnOrOff(int index) {
        Step step = steps().get(index);
        if (step instanceof SwitchedOff off) {
            change(steps -> steps.set(index, off.kept()), index + 1, Renames.madeBy(off.kept(), columnsBefore(index)));
        } else {
            change(steps -> steps.set(index, new SwitchedOff(step)), index + 1, renamesUndone(index));
        }
    }

    public void delete(int index) {
        int selected = selected();
        change(steps -> steps.remove(index), index, renamesUndone(index));
        select(selected >= index ? selected - 1 : selected);
    }

    private List<Rename> renamesUndone(int index) {
        return Renames.madeBy(steps().get(index), columnsBefore(index)).stream()
                .map(Rename::reversed)
                .toList();
    }

    private void change(Consumer<List<Step>> change) {
        change(change, 0, List.of());
    }

    private void change(Consumer<List<Step>> change, int firstToFollow, List<Rename> renames) {
        List<Step> steps = new ArrayList<>(steps());
        change.accept(steps);
        document.edit(project -> following(project.withSteps(steps), firstToFollow, renames));
    }

    private static Project following(Project project, int firstStep, List<Rename> renames) {
        Project result = project;
        for (Rename rename : renames) {
            result = result.followRename(firstStep, rename.from(), rename.to());
        }
        return result;
    }
}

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
import wigeon.engine.step.Filter;
import wigeon.engine.step.Step;
import wigeon.engine.step.SwitchedOff;
import wigeon.engine.step.condition.Comparison;
import wigeon.engine.step.condition.Condition;
import wigeon.engine.step.condition.Conditions;
import wigeon.engine.step.input.Rename;
import wigeon.ui.document.Document;
import wigeon.ui.document.DroppedColumn;

/** What the user can do to the list of steps. Steps are counted from 0. */
public final class StepsModel {
    private final Document document;
    private Runnable onAdded = () -> {};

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
        return plan.name().equals(document.project().get().current())
                        && plan.steps().equals(steps())
                        && index < steps().size()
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

    /** The columns that earlier steps have left out. */
    public List<DroppedColumn> dropped(int index) {
        return DroppedColumn.after(document.plan().get(), index);
    }

    public Optional<DroppedColumn> dropped(int index, String name) {
        return dropped(index).stream()
                .filter(dropped -> dropped.column().name().equalsIgnoreCase(name))
                .findFirst();
    }

    /** Whether the step is a filter that finds all its columns before the step that dropped one of them. */
    public boolean runsBefore(int index, DroppedColumn dropped) {
        Schema earlier = columnsBefore(dropped.index());
        return steps().get(index) instanceof Filter filter
                && filter.where()
                        .columns()
                        .allMatch(name -> name.isEmpty() || earlier.find(name).isPresent());
    }

    /** Calls back when a step with blanks to fill in has been added and selected. */
    public void onAdded(Runnable action) {
        onAdded = action;
    }

    public void add(int index, Step step) {
        insert(index, step);
        onAdded.run();
    }

    /**
     * Adds a filter at {@code place}, and takes the comparison that it stands for out of the later filter at
     * {@code index}, which goes if it has no other.
     */
    public void filterBefore(int place, Comparison comparison, int index, Comparison replaced) {
        Filter later = (Filter) SwitchedOff.unwrap(steps().get(index));
        List<Condition> rest = new ArrayList<>(later.where().conditions());
        rest.remove(replaced);
        Step smaller = new Filter(later.action(), new Conditions(later.where().match(), rest));
        change(steps -> {
            Step old = steps.remove(index);
            if (!rest.isEmpty()) {
                steps.add(index, old instanceof SwitchedOff ? new SwitchedOff(smaller) : smaller);
            }
            steps.add(place, new Filter(later.action(), Conditions.all(comparison)));
        });
        select(place);
        onAdded.run();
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

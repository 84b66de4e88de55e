package wigeon.ui.document;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import wigeon.engine.Engine;
import wigeon.engine.plan.Plan;
import wigeon.engine.problem.Problem;
import wigeon.engine.project.Project;
import wigeon.engine.source.Dataset;
import wigeon.engine.step.Step;
import wigeon.ui.job.Jobs;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;

/** One open project. Edits flow one way from here: project, dataset, plan, rows. Used only on the UI thread. */
public final class Document {
    private static final long QUICK_ROWS = 50_000_000;
    private static final long QUICK_TEXT_BYTES = 400_000_000;
    private static final long QUICK_PARQUET_BYTES = 1_500_000_000;

    private final Engine engine;
    private final Jobs jobs;
    private final List<Lane> lanes = new ArrayList<>();
    private final List<Runnable> cleanUps = new ArrayList<>();
    private final History history;
    private final SourceState source;
    private final Lane planning;
    private final ReadOnlyObjectWrapper<Plan> plan;
    private final ReadOnlyObjectWrapper<Optional<Problem>> planProblem = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyIntegerWrapper selected;
    private final ReadOnlyBooleanWrapper scansAllowed = new ReadOnlyBooleanWrapper();
    private final ObjectProperty<TabName> tab = new SimpleObjectProperty<>(TabName.TABLE);
    private final Preview preview;
    private final RowCounts rowCounts;

    public Document(Engine engine, Jobs jobs, Project project, Plan firstPlan) {
        this.engine = engine;
        this.jobs = jobs;
        history = new History(project);
        plan = new ReadOnlyObjectWrapper<>(firstPlan);
        selected = new ReadOnlyIntegerWrapper(project.steps().size());
        source = new SourceState(engine, this::lane, firstPlan.dataset());
        planning = lane(Urgency.URGENT);
        preview = new Preview(engine, lane(Urgency.URGENT), firstPlan, selected.get(), source::reopen);
        rowCounts = new RowCounts(engine.results(), lane(Urgency.PATIENT), jobs.ui());

        history.project().addListener((property, before, after) -> edited(before, after));
        source.onDataset(this::replan);
        source.opening().addListener((property, before, opening) -> {
            if (opening) {
                planning.abandon();
                preview.outdate();
            }
        });
        preview.stale().addListener((property, before, after) -> updateRowCounts());
        planned(firstPlan, false);
        source.check();
    }

    public Engine engine() {
        return engine;
    }

    public Jobs jobs() {
        return jobs;
    }

    /** A lane whose work, unless it writes files, is abandoned when the document closes. */
    public Lane lane(Urgency urgency) {
        Lane lane = jobs.lane(urgency);
        if (urgency != Urgency.WRITING) {
            lanes.add(lane);
        }
        return lane;
    }

    public ReadOnlyObjectProperty<Project> project() {
        return history.project();
    }

    public History history() {
        return history;
    }

    public SourceState source() {
        return source;
    }

    /** The compiled steps. It lags the project for a moment after each edit: compare {@link Plan#steps}. */
    public ReadOnlyObjectProperty<Plan> plan() {
        return plan.getReadOnlyProperty();
    }

    /** Why the plan is not catching up with the project. */
    public ReadOnlyObjectProperty<Optional<Problem>> planProblem() {
        return planProblem.getReadOnlyProperty();
    }

    public Preview preview() {
        return preview;
    }

    public RowCounts rowCounts() {
        return rowCounts;
    }

    /** The visible tab. Hidden tabs should start no queries. */
    public ObjectProperty<TabName> tab() {
        return tab;
    }

    /** How many steps the preview applies: 0 selects the source, 1 the first step. */
    public ReadOnlyIntegerProperty selected() {
        return selected.getReadOnlyProperty();
    }

    public void select(int steps) {
        selected.set(Math.max(0, Math.min(steps, project().get().steps().size())));
        if (!planning.busy().get() && source.isCurrent()) {
            preview.show(plan.get(), selected.get(), false);
        }
    }

    /** Whether row counts and profiles may read all the data: when that is quick, or once the user has asked. */
    public ReadOnlyBooleanProperty scansAllowed() {
        return scansAllowed.getReadOnlyProperty();
    }

    /** Allows them until the next edit. */
    public void allowScans() {
        scansAllowed.set(true);
        updateRowCounts();
    }

    /** Makes one change that can be undone. */
    public void edit(UnaryOperator<Project> change) {
        history.record(change.apply(project().get()), null);
    }

    /** Like {@link #edit(UnaryOperator)}, but changes in a row with an equal {@code gesture}, like typing, undo as one. */
    public void edit(Object gesture, UnaryOperator<Project> change) {
        history.record(change.apply(project().get()), gesture);
    }

    /** Inserts a step after the selected one and selects it. */
    public void addStep(Step step) {
        int position = selected.get();
        List<Step> steps = new ArrayList<>(project().get().steps());
        steps.add(position, step);
        edit(project -> project.withSteps(steps));
        select(position + 1);
    }

    /** Tries again whatever last failed or was cancelled. */
    public void retry() {
        if (source.problem().get().isPresent()) {
            source.reopen();
        } else if (planProblem.get().isPresent()) {
            replan();
        } else {
            preview.refresh();
        }
    }

    public void onClose(Runnable cleanUp) {
        cleanUps.add(cleanUp);
    }

    public void close() {
        lanes.forEach(Lane::abandon);
        cleanUps.forEach(Runnable::run);
    }

    private void edited(Project before, Project after) {
        boolean wasOnLast = selected.get() == before.steps().size();
        source.follow(after.source());
        // With a new source on its way, planning on the old one would flash errors, as after a rename.
        if (!before.steps().equals(after.steps()) && !source.opening().get()) {
            replan();
        }
        selected.set(
                wasOnLast
                        ? after.steps().size()
                        : Math.min(selected.get(), after.steps().size()));
    }

    private void replan() {
        Dataset dataset = source.dataset().get();
        List<Step> steps = project().get().steps();
        boolean afterEdit = !history.revisiting()
                && dataset.equals(plan.get().dataset())
                && steps.size() == plan.get().steps().size();
        planProblem.set(Optional.empty());
        planning.run(
                "Preparing your steps",
                job -> engine.planner().plan(dataset, steps, job),
                next -> planned(next, afterEdit),
                failure -> planProblem.set(Optional.of(failure)));
    }

    private void planned(Plan next, boolean afterEdit) {
        scansAllowed.set(next.datasets().stream().allMatch(this::quickToScan));
        rowCounts.reset(next);
        plan.set(next);
        if (source.isCurrent()) {
            preview.show(next, selected.get(), afterEdit);
        }
        updateRowCounts();
    }

    /** Takes in a row count that the preview has found out, and counts the other steps if that is allowed. */
    public void updateRowCounts() {
        if (preview.stale().get() && preview.problem().get().isEmpty()) {
            return;
        }
        preview.result()
                .get()
                .filter(result -> !preview.stale().get())
                .ifPresent(result ->
                        result.knownRows().ifPresent(rows -> rowCounts.learn(plan.get(), result.query(), rows)));
        if (scansAllowed.get() && !preview.paused().get()) {
            rowCounts.countAll(plan.get(), selected.get());
        }
    }

    private boolean quickToScan(Dataset dataset) {
        boolean parquet = dataset.isParquet() || engine.fastCopies().inUse(dataset);
        return dataset.rows().orElse(0) <= QUICK_ROWS
                && dataset.bytes() <= (parquet ? QUICK_PARQUET_BYTES : QUICK_TEXT_BYTES);
    }
}

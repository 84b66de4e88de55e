package wigeon.ui.document;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import wigeon.engine.Engine;
import wigeon.engine.plan.Pipelines;
import wigeon.engine.plan.Plan;
import wigeon.engine.problem.Cancelled;
import wigeon.engine.project.Project;
import wigeon.engine.source.dataset.Dataset;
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
    private final SourceReader source;
    private final Lane planning;
    private final StateStore store;
    private final ReadOnlyObjectProperty<DocumentState> state;
    private final ReadOnlyObjectProperty<Plan> plan;
    private final ReadOnlyIntegerWrapper selected;
    private final ReadOnlyBooleanWrapper scansAllowed = new ReadOnlyBooleanWrapper();
    private final ObjectProperty<TabName> tab = new SimpleObjectProperty<>(TabName.TABLE);
    private final Preview preview;
    private final RowCounts rowCounts;
    private final Notices notices = new Notices();

    public Document(Engine engine, Jobs jobs, Project project, Plan firstPlan) {
        this.engine = engine;
        this.jobs = jobs;
        history = new History(project);
        store = new StateStore(DocumentState.of(firstPlan));
        selected = new ReadOnlyIntegerWrapper(project.steps().size());
        planning = lane(Urgency.URGENT);
        source = new SourceReader(engine, this::lane, store, this::replan);
        plan = store.part(DocumentState::plan);
        preview = new Preview(engine, lane(Urgency.URGENT), store, selected, source::reopen);
        state = store.part(Function.identity());
        rowCounts = new RowCounts(engine.results(), lane(Urgency.PATIENT), jobs.ui());

        history.project().addListener((property, before, after) -> edited(before, after));
        source.opening().subscribe(opening -> {
            if (opening) {
                planning.abandon();
            }
        });
        store.part(DocumentState::answer).subscribe(this::answered);
        CopyHolder.holdUntilClosed(this);
        planned(firstPlan, false);
        if (firstPlan.isPending()) {
            replan();
        }
        source.checkOnceShown();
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

    public SourceReader source() {
        return source;
    }

    /** The compiled steps. It lags the project for a moment after each edit: compare {@link Plan#steps}. */
    public ReadOnlyObjectProperty<Plan> plan() {
        return plan;
    }

    /** All that has been computed from the project. The other properties that tell of it are parts of this. */
    public ReadOnlyObjectProperty<DocumentState> state() {
        return state;
    }

    public Preview preview() {
        return preview;
    }

    public RowCounts rowCounts() {
        return rowCounts;
    }

    public Notices notices() {
        return notices;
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
        preview.follow();
    }

    /** Makes a table the current one, which the source, plan, rows and every tab then follow. */
    public void showTable(String name) {
        if (!name.equals(project().get().current())) {
            history.show(name);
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

    /** Allows them if they have become quick, as with a fast copy. */
    public void allowQuickScans() {
        if (plan.get().datasets().stream().allMatch(Document::quickToScan)) {
            allowScans();
        }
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
        if (state.get().dataProblem().isPresent()) {
            source.reopen();
        } else if (state.get().phase() instanceof Phase.Unplanned) {
            replan();
        } else {
            preview.refresh();
            allowQuickScans();
        }
    }

    public void onClose(Runnable cleanUp) {
        cleanUps.add(cleanUp);
    }

    public void close() {
        lanes.forEach(Lane::abandon);
        cleanUps.forEach(Runnable::run);
    }

    /** Counts and checks would start the very work that the user has just stopped. */
    private void answered(Phase.Answer answer) {
        if (answer instanceof Phase.Failed failed && failed.problem() instanceof Cancelled) {
            scansAllowed.set(false);
        }
        updateRowCounts();
    }

    private void edited(Project before, Project after) {
        boolean wasOnLast =
                selected.get() == before.steps().size() || !before.current().equals(after.current());
        // A table that was merely renamed keeps its rows.
        if (!before.current().equals(after.current())
                && (after.find(before.current()).isPresent()
                        || before.tables().size() != after.tables().size())) {
            store.update(DocumentState::withoutRows);
        }
        source.follow(after.source());

        if (!before.pipelines().equals(after.pipelines())) {
            replan();
        }
        selected.set(
                wasOnLast
                        ? after.steps().size()
                        : Math.min(selected.get(), after.steps().size()));
    }

    private void replan() {
        // With a new source on its way, planning on the old one would flash errors, as after a rename.
        if (source.opening().get()) {
            return;
        }
        Dataset dataset = source.dataset().get();
        Pipelines tables = project().get().pipelines();
        boolean afterEdit = !history.revisiting()
                && tables.wanted().name().equals(plan.get().name())
                && dataset.equals(plan.get().dataset())
                && tables.wanted().steps().size() == plan.get().steps().size();

        planning.run(
                "Preparing your steps",
                job -> engine.planner().plan(dataset, tables, job),
                next -> planned(next, afterEdit),
                failure -> store.update(now -> now.isOpen() ? now.in(new Phase.Unplanned(failure)) : now));
        store.update(now -> now.isOpen() ? now.in(new Phase.Planning(now.answer())) : now);
    }

    private void planned(Plan next, boolean afterEdit) {
        scansAllowed.set(next.datasets().stream().allMatch(Document::quickToScan));
        rowCounts.reset(next);
        preview.show(next, afterEdit);
        updateRowCounts();
    }

    /** Takes in a row count that the preview has found out, and counts the other steps if that is allowed. */
    public void updateRowCounts() {
        DocumentState now = state.get();
        if (now.answer() instanceof Phase.Running || now.answer() instanceof Phase.Unasked) {
            return;
        }
        now.currentRows()
                .ifPresent(result -> result.knownRows().ifPresent(rows -> rowCounts.learn(now.plan(), result, rows)));
        if (scansAllowed.get() && !preview.paused().get()) {
            rowCounts.countAll(now.plan(), selected.get());
        }
    }

    private static boolean quickToScan(Dataset dataset) {
        boolean parquet = dataset.isParquet() || dataset.hasFastCopy();
        return dataset.remote().isEmpty()
                && dataset.rows().orElse(0) <= QUICK_ROWS
                && dataset.bytes() <= (parquet ? QUICK_PARQUET_BYTES : QUICK_TEXT_BYTES);
    }
}

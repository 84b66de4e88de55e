package wigeon.ui.document;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import org.jspecify.annotations.Nullable;
import wigeon.engine.Engine;
import wigeon.engine.job.Job;
import wigeon.engine.plan.Plan;
import wigeon.engine.problem.Problem;
import wigeon.engine.result.Result;
import wigeon.engine.source.Dataset;
import wigeon.engine.source.SourceChanged;
import wigeon.engine.sql.Query;
import wigeon.ui.job.Lane;

/** The rows after the selected step, kept up to date with the plan. */
public final class Preview {
    private static final int MOST_CHANGES_IN_A_ROW = 3;

    private final Engine engine;
    private final Lane lane;
    private final ReadOnlyObjectWrapper<Optional<Result>> result = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Optional<Problem>> problem = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyBooleanWrapper stale = new ReadOnlyBooleanWrapper(true);
    private final BooleanProperty paused = new SimpleBooleanProperty();
    private final Runnable onChangedFiles;
    private Plan plan;
    private int steps;
    private int changesInARow;
    private @Nullable Key requested;

    Preview(Engine engine, Lane lane, Plan plan, int steps, Runnable onChangedFiles) {
        this.engine = engine;
        this.lane = lane;
        this.plan = plan;
        this.steps = steps;
        this.onChangedFiles = onChangedFiles;
        paused.addListener((property, was, isPaused) -> {
            if (!isPaused && stale.get()) {
                refresh();
            }
        });
    }

    /** The latest rows; empty until the first arrive. They are out of date while {@link #stale} holds. */
    public ReadOnlyObjectProperty<Optional<Result>> result() {
        return result.getReadOnlyProperty();
    }

    public ReadOnlyBooleanProperty stale() {
        return stale.getReadOnlyProperty();
    }

    /** Why the rows are stale, if they will stay so; a {@link Cancelled} if the user stopped the query. */
    public ReadOnlyObjectProperty<Optional<Problem>> problem() {
        return problem.getReadOnlyProperty();
    }

    /** While true, edits start no queries. */
    public BooleanProperty paused() {
        return paused;
    }

    /** Computes the rows now, even while paused. */
    public void refresh() {
        compute(false);
    }

    void show(Plan newPlan, int newSteps, boolean afterEdit) {
        plan = newPlan;
        steps = newSteps;
        if (Key.of(plan, steps).equals(requested)) {
            return;
        }
        if (paused.get()) {
            outdate();
        } else {
            compute(afterEdit);
        }
    }

    /** Marks the rows as out of date, and computes no others until asked. */
    void outdate() {
        requested = null;
        lane.abandon();
        stale.set(true);
    }

    private void compute(boolean afterEdit) {
        Plan asked = plan;
        int count = steps;
        requested = Key.of(asked, count);
        stale.set(true);
        problem.set(asked.obstacle(count));
        if (problem.get().isPresent()) {
            lane.abandon();
            return;
        }
        Function<Job, Optional<Result>> work = job -> rows(asked, count, job);
        if (afterEdit) {
            lane.runSoon("Running your steps", work, this::arrived, this::failed);
        } else {
            lane.run(count == 0 ? "Reading rows" : "Running your steps", work, this::arrived, this::failed);
        }
    }

    /** Empty if the files have changed, for which stored results and fast copies would otherwise still answer. */
    private Optional<Result> rows(Plan asked, int count, Job job) {
        if (asked.datasets().stream().anyMatch(engine.fastCopies()::isGone)) {
            return Optional.empty();
        }
        try {
            return Optional.of(engine.sources()
                    .reading(asked.datasets(), job, () -> engine.results().compute(asked, count, job)));
        } catch (SourceChanged changed) {
            return Optional.empty();
        }
    }

    private void arrived(Optional<Result> rows) {
        changesInARow = rows.isEmpty() ? changesInARow + 1 : 0;
        if (changesInARow > MOST_CHANGES_IN_A_ROW) {
            changesInARow = 0;
            failed(new Problem(
                    "The data keeps changing while Wigeon reads it. Try again when nothing is writing to it."));
            return;
        }
        if (rows.isEmpty()) {
            requested = null;
            onChangedFiles.run();
            return;
        }
        result.set(rows);
        stale.set(false);
    }

    private void failed(Problem failure) {
        problem.set(Optional.of(failure));
    }

    private record Key(Query query, Optional<String> obstacle, List<String> fingerprints) {
        static Key of(Plan plan, int steps) {
            return new Key(
                    plan.after(steps),
                    plan.obstacle(steps).map(Problem::getMessage),
                    plan.datasets().stream().map(Dataset::fingerprint).toList());
        }
    }
}

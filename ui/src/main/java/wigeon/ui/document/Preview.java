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
import wigeon.engine.job.Job;
import wigeon.engine.pipeline.Plan;
import wigeon.engine.problem.Problem;
import wigeon.engine.result.Result;
import wigeon.engine.result.Results;
import wigeon.engine.source.Dataset;
import wigeon.engine.sql.Query;
import wigeon.ui.job.Lane;

/** The rows after the selected step, kept up to date with the plan. */
public final class Preview {
    private final Results results;
    private final Lane lane;
    private final ReadOnlyObjectWrapper<Optional<Result>> result = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Optional<Problem>> problem = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyBooleanWrapper stale = new ReadOnlyBooleanWrapper(true);
    private final BooleanProperty paused = new SimpleBooleanProperty();
    private final Runnable onFailure;
    private Plan plan;
    private int steps;
    private @Nullable Key requested;

    Preview(Results results, Lane lane, Plan plan, int steps, Runnable onFailure) {
        this.results = results;
        this.lane = lane;
        this.plan = plan;
        this.steps = steps;
        this.onFailure = onFailure;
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
            requested = null;
            lane.abandon();
            stale.set(true);
        } else {
            compute(afterEdit);
        }
    }

    private void compute(boolean afterEdit) {
        Plan asked = plan;
        int count = steps;
        requested = Key.of(asked, count);
        stale.set(true);
        problem.set(Optional.empty());
        Function<Job, Result> work = job -> results.compute(asked, count, job);
        if (afterEdit) {
            lane.runSoon("Running your steps", work, this::arrived, this::failed);
        } else {
            lane.run(count == 0 ? "Reading rows" : "Running your steps", work, this::arrived, this::failed);
        }
    }

    private void arrived(Result rows) {
        result.set(Optional.of(rows));
        stale.set(false);
    }

    private void failed(Problem failure) {
        problem.set(Optional.of(failure));
        onFailure.run();
    }

    private record Key(Query query, List<String> fingerprints) {
        static Key of(Plan plan, int steps) {
            return new Key(
                    plan.after(steps),
                    plan.datasets().stream().map(Dataset::fingerprint).toList());
        }
    }
}

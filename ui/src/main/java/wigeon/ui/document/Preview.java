package wigeon.ui.document;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import wigeon.engine.Engine;
import wigeon.engine.job.Job;
import wigeon.engine.plan.Plan;
import wigeon.engine.problem.Problem;
import wigeon.engine.result.Result;
import wigeon.engine.source.SourceChanged;
import wigeon.ui.job.Lane;

/** Computes the rows after the selected step. */
public final class Preview {
    private static final int MOST_CHANGES_IN_A_ROW = 3;

    private final Engine engine;
    private final Lane lane;
    private final StateStore state;
    private final ReadOnlyIntegerProperty selected;
    private final Runnable onChangedFiles;
    private final ReadOnlyObjectProperty<Optional<Result>> result;
    private final ReadOnlyObjectProperty<Boolean> stale;
    private final BooleanProperty paused = new SimpleBooleanProperty();
    private int changesInARow;

    Preview(Engine engine, Lane lane, StateStore state, ReadOnlyIntegerProperty selected, Runnable onChangedFiles) {
        this.engine = engine;
        this.lane = lane;
        this.state = state;
        this.selected = selected;
        this.onChangedFiles = onChangedFiles;
        result = state.part(DocumentState::rows);
        stale = state.part(now -> now.currentRows().isEmpty());
        state.part(now -> now.answer() instanceof Phase.Running).subscribe(running -> {
            if (!running) {
                lane.abandon();
            }
        });
        paused.subscribe((was, isPaused) -> follow());
    }

    /** The latest rows; empty until the first arrive. They are out of date while {@link #stale} holds. */
    public ReadOnlyObjectProperty<Optional<Result>> result() {
        return result;
    }

    public ReadOnlyObjectProperty<Boolean> stale() {
        return stale;
    }

    /** While true, edits start no queries. */
    public BooleanProperty paused() {
        return paused;
    }

    /** Computes the rows now, even while paused. */
    public void refresh() {
        if (state.get().phase() instanceof Phase.Answer) {
            state.update(now -> now.in(ask(now.plan(), false)));
        }
    }

    /** Follows the selection, unless a plan that is on its way will. */
    void follow() {
        if (state.get().phase() instanceof Phase.Answer) {
            show(state.get().plan(), false);
        }
    }

    void show(Plan plan, boolean afterEdit) {
        state.update(now -> now.planned(plan, answerTo(plan, now, afterEdit)));
    }

    private Phase.Answer answerTo(Plan plan, DocumentState now, boolean afterEdit) {
        if (plan.obstacle(selected.get()).isEmpty() && isFor(now.answer(), RowRequest.of(plan, selected.get()))) {
            return now.answer();
        }
        return paused.get() || !now.isOpen() || plan.isPending() ? new Phase.Unasked() : ask(plan, afterEdit);
    }

    private static boolean isFor(Phase.Answer answer, RowRequest request) {
        return answer.equals(new Phase.Running(request))
                || answer.equals(new Phase.Ready(request))
                || (answer instanceof Phase.Failed failed && failed.request().equals(request));
    }

    private Phase.Answer ask(Plan plan, boolean afterEdit) {
        int count = selected.get();
        Optional<Problem> obstacle = plan.obstacle(count);
        if (obstacle.isPresent()) {
            return new Phase.Blocked(obstacle.get());
        }
        RowRequest request = RowRequest.of(plan, count);
        Function<Job, Optional<Result>> work = job -> rows(plan, count, job);
        Consumer<Optional<Result>> done = rows -> arrived(request, rows);
        Consumer<Problem> failed = failure -> failed(request, failure);
        if (afterEdit) {
            lane.runSoon("Running your steps", work, done, failed);
        } else {
            lane.run(count == 0 ? "Reading rows" : "Running your steps", work, done, failed);
        }
        return new Phase.Running(request);
    }

    /** Empty if the files have changed, for which stored results and fast copies would otherwise still answer. */
    private Optional<Result> rows(Plan asked, int count, Job job) {

        try {
            return Optional.of(engine.sources()
                    .reading(asked.datasets(), job, () -> engine.results().compute(asked, count, job)));
        } catch (SourceChanged changed) {
            return Optional.empty();
        }
    }

    private void arrived(RowRequest request, Optional<Result> rows) {
        changesInARow = rows.isEmpty() ? changesInARow + 1 : 0;
        if (rows.isPresent()) {
            state.update(now -> now.answered(request, rows.get()));
        } else if (changesInARow <= MOST_CHANGES_IN_A_ROW) {
            onChangedFiles.run();
        } else {
            changesInARow = 0;
            failed(
                    request,
                    new Problem(
                            "The data keeps changing while Wigeon reads it. Try again when nothing is writing to it."));
        }
    }

    private void failed(RowRequest request, Problem failure) {
        state.update(now -> now.answered(new Phase.Failed(request, failure)));
    }
}

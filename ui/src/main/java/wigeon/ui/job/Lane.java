package wigeon.ui.job;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import org.jspecify.annotations.Nullable;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.problem.Unexpected;

/** A place for one request at a time: a new request cancels the one before it, whose answer is never delivered. */
public final class Lane {
    private final Jobs jobs;
    private final Urgency urgency;
    private final ReadOnlyBooleanWrapper busy = new ReadOnlyBooleanWrapper();
    private long latest;
    private @Nullable Activity current;

    Lane(Jobs jobs, Urgency urgency) {
        this.jobs = jobs;
        this.urgency = urgency;
    }

    /**
     * Runs {@code work} in the background, then one of the callbacks on the UI thread. If the user cancels it,
     * {@code failed} gets a {@link Cancelled}.
     *
     * @param label what the status bar says meanwhile, such as "Counting rows"
     */
    public <T> void run(String label, Function<Job, T> work, Consumer<T> done, Consumer<Problem> failed) {
        drop();
        busy.set(true);
        attempt(new Request<>(latest, label, work, done, failed));
    }

    /** Like {@link #run}, after a short pause in which another edit can replace the request at no cost. */
    public <T> void runSoon(String label, Function<Job, T> work, Consumer<T> done, Consumer<Problem> failed) {
        Duration pause = jobs.pause();
        run(
                label,
                job -> {
                    job.pause(pause);
                    return work.apply(job);
                },
                done,
                failed);
    }

    /** Stops the current request and forgets it: neither callback is called. */
    public void abandon() {
        drop();
        busy.set(false);
    }

    public ReadOnlyBooleanProperty busy() {
        return busy.getReadOnlyProperty();
    }

    /** The running request, for views that show its progress or cancel it themselves. */
    public Optional<Activity> activity() {
        return Optional.ofNullable(current);
    }

    private void drop() {
        latest++;
        if (current != null) {
            current.cancel();
            current = null;
        }
    }

    private <T> void attempt(Request<T> request) {
        jobs.whenAllowed(urgency, () -> {
            if (request.number() == latest) {
                Activity activity = new Activity(request.label(), urgency);
                current = activity;
                jobs.start(activity, () -> perform(request, activity));
            }
        });
    }

    private <T> Runnable perform(Request<T> request, Activity activity) {
        try {
            T answer = request.work().apply(activity.job());
            return () -> deliver(request, () -> request.done().accept(answer));
        } catch (RuntimeException | Error failure) {
            Problem problem = Unexpected.explain(failure);
            return () -> {
                if (activity.gaveWay()) {
                    attempt(request);
                } else {
                    deliver(request, () -> request.failed().accept(problem));
                }
            };
        }
    }

    private void deliver(Request<?> request, Runnable callback) {
        if (request.number() == latest) {
            current = null;
            busy.set(false);
            callback.run();
        }
    }

    private record Request<T>(
            long number, String label, Function<Job, T> work, Consumer<T> done, Consumer<Problem> failed) {}
}

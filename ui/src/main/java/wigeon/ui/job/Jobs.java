package wigeon.ui.job;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** All the background work of one window. Used only on the UI thread. */
public final class Jobs {
    private final Executor background;
    private final Executor ui;
    private final Duration pause;
    private final ObservableList<Activity> running = FXCollections.observableArrayList();
    private final ObservableList<Activity> runningView = FXCollections.unmodifiableObservableList(running);
    private final List<Runnable> waiting = new ArrayList<>();

    /** {@code pause} is how long an edit must stand before its query starts. */
    public Jobs(Executor background, Executor ui, Duration pause) {
        this.background = background;
        this.ui = ui;
        this.pause = pause;
    }

    public Lane lane(Urgency urgency) {
        return new Lane(this, urgency);
    }

    public ObservableList<Activity> running() {
        return runningView;
    }

    /** For workers that publish partial results. */
    public Executor ui() {
        return ui;
    }

    Duration pause() {
        return pause;
    }

    /** Starts now, or for patient work as soon as nothing more urgent runs. */
    void whenAllowed(Urgency urgency, Runnable start) {
        if (urgency == Urgency.PATIENT && somethingPressing()) {
            waiting.add(start);
        } else {
            start.run();
        }
    }

    /** Runs {@code work} in the background, then what it returns on the UI thread. */
    void start(Activity activity, Supplier<Runnable> work) {
        if (activity.urgency().isPressing()) {
            running.stream().filter(other -> other.urgency() == Urgency.PATIENT).forEach(Activity::giveWay);
        }
        running.add(activity);
        background.execute(() -> {
            Runnable answer = work.get();
            ui.execute(() -> finish(activity, answer));
        });
    }

    private void finish(Activity activity, Runnable answer) {
        running.remove(activity);
        try {
            answer.run();
        } finally {
            if (!somethingPressing()) {
                List<Runnable> ready = List.copyOf(waiting);
                waiting.clear();
                ready.forEach(Runnable::run);
            }
        }
    }

    private boolean somethingPressing() {
        return running.stream().anyMatch(activity -> activity.urgency().isPressing());
    }
}

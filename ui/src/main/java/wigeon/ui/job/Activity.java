package wigeon.ui.job;

import java.time.Duration;
import wigeon.engine.job.Job;
import wigeon.engine.job.Progress;

/** One request that is running, as the status bar shows it. */
public final class Activity {
    private final String label;
    private final Urgency urgency;
    private final Job job = new Job();
    private final long started = System.nanoTime();
    private boolean yielded;

    Activity(String label, Urgency urgency) {
        this.label = label;
        this.urgency = urgency;
    }

    public String label() {
        return label;
    }

    public Urgency urgency() {
        return urgency;
    }

    public Progress progress() {
        return job.progress();
    }

    public Duration age() {
        return Duration.ofNanos(System.nanoTime() - started);
    }

    public void cancel() {
        yielded = false;
        job.cancel();
    }

    Job job() {
        return job;
    }

    void giveWay() {
        if (!job.isCancelled()) {
            yielded = true;
            job.cancel();
        }
    }

    boolean gaveWay() {
        return yielded;
    }
}

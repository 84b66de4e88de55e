package wigeon.engine.job;

import java.time.Duration;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import wigeon.engine.problem.Cancelled;

/** The handle on one piece of work: the worker reports progress on it and any thread may cancel it. */
public final class Job {
    private final CountDownLatch cancelled;
    private final BooleanSupplier trunkCancelled;
    private final AtomicReference<Progress> progress;
    private final String stage;
    private final double from;
    private final double to;

    public Job() {
        this(new CountDownLatch(1), () -> false, new AtomicReference<>(Progress.UNKNOWN), "", 0, 1);
    }

    private Job(
            CountDownLatch cancelled,
            BooleanSupplier trunkCancelled,
            AtomicReference<Progress> progress,
            String stage,
            double from,
            double to) {
        this.cancelled = cancelled;
        this.trunkCancelled = trunkCancelled;
        this.progress = progress;
        this.stage = stage;
        this.from = from;
        this.to = to;
    }

    /** Begins a named stage that fills the given share of this job's progress, and is cancelled with it. */
    public Job stage(String name, double start, double end) {
        progress.set(
                new Progress(name, start > 0 || from > 0 ? OptionalDouble.of(scale(start)) : OptionalDouble.empty()));
        return new Job(cancelled, trunkCancelled, progress, name, scale(start), scale(end));
    }

    /** A job that is cancelled with this one but whose progress nobody sees, for small side queries. */
    public Job quiet() {
        return new Job(cancelled, trunkCancelled, new AtomicReference<>(Progress.UNKNOWN), stage, 0, 1);
    }

    /** A job that shows as this one and is cancelled with it, but can also be cancelled alone. */
    public Job branch() {
        return new Job(new CountDownLatch(1), this::isCancelled, progress, stage, from, to);
    }

    public void report(double fraction) {
        progress.set(new Progress(stage, OptionalDouble.of(scale(Math.max(0, Math.min(1, fraction))))));
    }

    private double scale(double fraction) {
        return from + (to - from) * fraction;
    }

    public Progress progress() {
        return Objects.requireNonNull(progress.get());
    }

    public void cancel() {
        cancelled.countDown();
    }

    public boolean isCancelled() {
        return cancelled.getCount() == 0 || trunkCancelled.getAsBoolean();
    }

    public void stopIfCancelled() {
        if (isCancelled()) {
            throw new Cancelled();
        }
    }

    /** Waits, but throws {@link Cancelled} as soon as the job is cancelled. */
    public void pause(Duration time) {
        try {
            if (cancelled.await(time.toNanos(), TimeUnit.NANOSECONDS) || isCancelled()) {
                throw new Cancelled();
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new Cancelled();
        }
    }
}

package wigeon.engine.convert;

import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.DoubleConsumer;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Cancelled;
import wigeon.engine.problem.Problem;

/** Runs beside a write: it turns DuckDB's progress and the bytes on disk into an honest bar, and stops a write that cannot fit. */
final class WriteWatch {
    private static final long TICK_MILLIS = 15;
    private static final long LOOK_NANOS = 150_000_000;
    private static final double TELLING_SHARE = 0.03;

    /** Foresees a write's final size. */
    interface Foresight {
        /** In bytes, given the share of the input read so far; 0 if unknown. */
        double finalSize(double read);
    }

    private final Path folder;
    private final Job job;
    private final Job writing = new Job();
    private final Foresight foresight;
    private final boolean steady;
    private final DoubleConsumer onLook;
    private final CountDownLatch finished = new CountDownLatch(1);
    private volatile @Nullable Problem noRoom;

    /**
     * @param steady whether output grows in step with input, so that the start of a write foretells the rest
     * @param onLook hears, several times a second, what share of the write is done
     */
    WriteWatch(Path folder, Job job, Foresight foresight, boolean steady, DoubleConsumer onLook) {
        this.onLook = onLook;
        this.folder = folder;
        this.job = job;
        this.foresight = foresight;
        this.steady = steady;
    }

    long run(ToLongFunction<Job> write) {
        job.stopIfCancelled();
        long alreadyThere = FileListing.of(folder).bytes();
        Thread watcher = new Thread(() -> watch(alreadyThere), "wigeon-write-watch");
        watcher.setDaemon(true);
        watcher.start();
        try {
            return write.applyAsLong(writing);
        } catch (Cancelled stopped) {
            throw Objects.requireNonNullElse(noRoom, stopped);
        } finally {
            finished.countDown();
            // The caller may close what the watcher is using.
            try {
                watcher.join();
            } catch (InterruptedException closing) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private void watch(long alreadyThere) {
        try {
            long nextLook = System.nanoTime() + LOOK_NANOS;
            while (!finished.await(TICK_MILLIS, TimeUnit.MILLISECONDS)) {
                long now = System.nanoTime();
                if (job.isCancelled()) {
                    writing.cancel();
                } else if (now - nextLook > 0) {

                    look(FileListing.of(folder).bytes() - alreadyThere);
                    // Thousands of files take long to add up, so they are looked at less often.
                    nextLook = now + Math.max(LOOK_NANOS, 20 * (System.nanoTime() - now));
                }
            }
        } catch (InterruptedException closing) {
            writing.cancel();
        } catch (Problem problem) {
            noRoom = problem;
            writing.cancel();
        }
    }

    private void look(long written) {
        double read = writing.progress().fraction().orElse(0);
        double expected = read == 0 ? 0 : foresight.finalSize(read);
        // DuckDB counts only reading, which in a split runs far ahead of writing.
        double done = expected == 0 ? read : (read + Math.min(read, (double) written / expected)) / 2;

        if (finished.getCount() > 0) {
            onLook.accept(done);
        }
        if (steady && read > TELLING_SHARE) {
            FileLimits.refuseSize((long) (0.8 * Math.max((double) written / read, expected)), written, folder);
        }
    }
}

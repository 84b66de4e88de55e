package wigeon.app.benchmark;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;

/** Times what happens in the window, and how long its thread keeps an event waiting meanwhile. */
final class UiTimer {
    private static final long PATIENCE_NANOS = 120_000_000_000L;

    private final AtomicLong longestStall = new AtomicLong();
    private final AtomicLong longestWork = new AtomicLong();

    void watchForStalls() {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        new Thread(() -> {
                    long worked = onUi(threads::getCurrentThreadCpuTime);
                    while (true) {
                        long asked = System.nanoTime();
                        long before = worked;
                        worked = onUi(threads::getCurrentThreadCpuTime);
                        longestStall.accumulateAndGet(System.nanoTime() - asked, Math::max);
                        longestWork.accumulateAndGet(worked - before, Math::max);
                        LockSupport.parkNanos(5_000_000);
                    }
                })
                .start();
    }

    /** Prints a row of the table. Both {@code action} and {@code done} run on the UI thread. */
    void report(String name, Runnable action, Supplier<Boolean> done) throws Exception {
        longestStall.set(0);
        longestWork.set(0);
        row(name, time(action, done));
    }

    void row(String name, double seconds) throws InterruptedException {
        // The frames that show the outcome count too.
        Thread.sleep(300);
        onUi(System::nanoTime);
        Thread.sleep(20);
        Timings.row(
                name,
                Timings.time(seconds),
                Timings.time(longestStall.get() / 1e9),
                Timings.time(longestWork.get() / 1e9));
    }

    /** The time until {@code done} holds and the frame that shows it has been laid out. */
    static double time(Runnable action, Supplier<Boolean> done) throws Exception {
        return Timings.seconds(() -> {
            long start = System.nanoTime();
            CompletableFuture.runAsync(action, Platform::runLater).join();
            while (!onUi(done)) {
                if (System.nanoTime() - start > PATIENCE_NANOS) {
                    throw new TimeoutException("The window never got there");
                }
                Thread.sleep(2);
            }
            awaitFrame();
        });
    }

    /** Does something that is not being measured, and lets its frames pass. */
    static void prepare(Runnable action, Supplier<Boolean> done) throws Exception {
        time(action, done);
        Thread.sleep(100);
    }

    static <T> T onUi(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, Platform::runLater).join();
    }

    private static void awaitFrame() {
        CompletableFuture<Void> laidOut = new CompletableFuture<>();
        Platform.runLater(() -> new AnimationTimer() {
            @Override
            public void handle(long now) {
                stop();
                Platform.runLater(() -> laidOut.complete(null));
            }
        }.start());
        laidOut.join();
    }
}

package wigeon.app.cli;

import java.io.PrintStream;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import wigeon.engine.job.Job;
import wigeon.engine.job.Progress;

/** Shows a job's progress until closed: in place on a terminal, and as a line every ten seconds in a log. */
final class ProgressLine implements AutoCloseable {
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    private final ScheduledFuture<?> ticks;
    private final PrintStream err;
    private final boolean interactive;
    private int width;

    ProgressLine(Job job, PrintStream err, boolean interactive) {
        this.err = err;
        this.interactive = interactive;
        long interval = interactive ? 500 : 10_000;
        ticks = timer.scheduleAtFixedRate(() -> show(job.progress()), interval, interval, TimeUnit.MILLISECONDS);
    }

    private synchronized void show(Progress progress) {
        if (ticks.isCancelled()) {
            return;
        }
        String percent = progress.fraction().isPresent()
                ? " " + Math.round(100 * progress.fraction().getAsDouble()) + "%"
                : "";
        String text = (progress.stage().isEmpty() ? "Working" : Terminal.harmless(progress.stage())) + "…" + percent;
        if (interactive) {
            err.print("\r" + text + " ".repeat(Math.max(0, width - text.length())));
            width = Math.max(width, text.length());
        } else {
            err.println(text);
        }
    }

    @Override
    public synchronized void close() {
        ticks.cancel(false);
        timer.shutdown();
        if (width > 0) {
            err.print("\r" + " ".repeat(width) + "\r");
        }
    }
}

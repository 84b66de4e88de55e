package wigeon.ui.job;

import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import wigeon.engine.Engine;
import wigeon.engine.TestEngine;
import wigeon.engine.job.Job;
import wigeon.engine.project.Project;
import wigeon.engine.source.dataset.Dataset;
import wigeon.ui.document.Document;

/** Real background threads, with the test's own thread standing in for the UI thread. */
public final class TestJobs {
    private final BlockingQueue<Runnable> uiQueue = new LinkedBlockingQueue<>();
    private final Jobs jobs = new Jobs(task -> new Thread(task).start(), uiQueue::add, Duration.ZERO);

    public Jobs jobs() {
        return jobs;
    }

    /** Delivers answers until no work is left. */
    public void settle() {
        runUntil(() -> jobs.running().isEmpty() && uiQueue.isEmpty());
    }

    public void runUntil(BooleanSupplier condition) {
        try {
            while (!condition.getAsBoolean()) {
                Objects.requireNonNull(uiQueue.poll(2, TimeUnit.MINUTES), "background work never answered")
                        .run();
            }
        } catch (InterruptedException interrupted) {
            throw new AssertionError(interrupted);
        }
    }

    /** A document on the test engine, with its first rows computed and its data checked. */
    public Document open(Project project) {
        Engine engine = TestEngine.engine();
        Dataset dataset = engine.sources().open(project.source(), new Job());
        Document document =
                new Document(engine, jobs, project, engine.planner().plan(dataset, project.pipelines(), new Job()));
        settle();
        return document;
    }
}

package wigeon.engine.job;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Work on a thread of its own, beside the code that started it. Closing cancels it and waits until it has stopped. */
public final class Subtask<T> implements AutoCloseable {
    private final Job job;
    private final CompletableFuture<T> outcome;

    /** The work gets a {@link Job#branch} of {@code parent}. */
    public Subtask(String name, Job parent, Function<Job, T> work) {
        Job branch = parent.branch();
        job = branch;
        outcome = CompletableFuture.supplyAsync(
                () -> work.apply(branch), task -> new Thread(task, "wigeon-" + name).start());
    }

    /** The outcomes of several pieces of work that run side by side. The first to fail stops the others, and is thrown once they have. */
    public static <T> List<T> all(String name, Job parent, List<Function<Job, T>> works) {
        Job group = parent.branch();
        AtomicReference<@Nullable Subtask<T>> firstToFail = new AtomicReference<>();
        List<Subtask<T>> tasks =
                works.stream().map(work -> new Subtask<>(name, group, work)).toList();
        CompletableFuture.allOf(tasks.stream()
                        .map(task -> task.outcome.exceptionally(failure -> {
                            firstToFail.compareAndSet(null, task);
                            group.cancel();
                            return null;
                        }))
                        .toArray(CompletableFuture<?>[]::new))
                .join();
        Optional.ofNullable(firstToFail.get()).ifPresent(Subtask::join);
        return tasks.stream().map(Subtask::join).toList();
    }

    /** Waits for the outcome, or throws what the work threw. */
    public T join() {
        return outcomeOf(outcome);
    }

    /** Likewise, for work on any other thread. */
    public static <T> T outcomeOf(CompletableFuture<T> work) {
        try {
            return work.join();
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
        }
    }

    @Override
    public void close() {
        job.cancel();
        outcome.handle((done, failure) -> true).join();
    }
}

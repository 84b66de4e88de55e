package wigeon.engine.format.csv;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import wigeon.engine.job.Subtask;

/** Does work on several cores, and hands over the outcomes in order without ever holding many. */
final class InOrder {
    private static final int AT_ONCE = 8 * Runtime.getRuntime().availableProcessors();

    private InOrder() {}

    /** Keeps all the work that {@code task} starts here to that many cores. */
    static <T> T onCores(int cores, Supplier<T> task) {
        ForkJoinPool pool = new ForkJoinPool(cores);
        try {
            return Subtask.outcomeOf(CompletableFuture.supplyAsync(task, pool));
        } finally {
            pool.shutdown();
        }
    }

    /** Stops early once {@code taker} returns false. */
    static <T> void run(int count, IntFunction<T> work, Predicate<T> taker) {
        for (int first = 0; first < count; first += AT_ONCE) {
            if (!IntStream.range(first, Math.min(count, first + AT_ONCE)).parallel().mapToObj(work).toList().stream()
                    .allMatch(taker)) {
                return;
            }
        }
    }
}

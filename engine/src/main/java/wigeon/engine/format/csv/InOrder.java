package wigeon.engine.format.csv;

import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Does work on every core, and hands over the outcomes in order without ever holding many. */
final class InOrder {
    private static final int AT_ONCE = 8 * Runtime.getRuntime().availableProcessors();

    private InOrder() {}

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

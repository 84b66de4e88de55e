package wigeon.engine.duckdb;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;

/** What some statements took: their time, and the bytes they read from each file. */
public record Cost(Duration time, Map<Path, Long> bytesByFile) {
    public Cost {
        bytesByFile = Map.copyOf(bytesByFile);
    }

    /** Only the time, with no count of files. */
    public static Cost timing(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return new Cost(Duration.ofNanos(System.nanoTime() - start), Map.of());
    }

    public boolean read(Path file) {
        return bytesByFile.containsKey(file);
    }

    public long bytes() {
        return bytesByFile.values().stream().mapToLong(Long::longValue).sum();
    }
}

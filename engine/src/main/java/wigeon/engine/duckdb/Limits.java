package wigeon.engine.duckdb;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;

/** How much of the machine DuckDB may use, and the folder under which it spills what does not fit in memory. */
public record Limits(long memoryBytes, int threads, Path workFolder) {
    private static final long GIGABYTE = 1_000_000_000;

    /** A quarter of the memory, within bounds, so that a laptop stays usable. */
    public static Limits forThisMachine(Path workFolder) {

        long memory = Math.max(GIGABYTE, Math.min(4 * GIGABYTE, installedMemory() / 4));
        return new Limits(memory, Runtime.getRuntime().availableProcessors(), workFolder);
    }

    public static long installedMemory() {
        return ManagementFactory.getPlatformMXBean(com.sun.management.OperatingSystemMXBean.class)
                .getTotalMemorySize();
    }
}

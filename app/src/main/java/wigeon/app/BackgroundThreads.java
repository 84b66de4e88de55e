package wigeon.app;

import com.sun.jna.NativeLibrary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import wigeon.engine.os.OperatingSystem;

/**
 * Threads that give way to the window's. A query keeps every core busy, and Linux would otherwise give the window only
 * an equal share; it ignores Java's own priorities. Threads that these start, DuckDB's among them, give way too.
 */
final class BackgroundThreads {
    private static final Logger LOG = Logger.getLogger("wigeon");
    private static final int PRIO_PROCESS = 0;
    private static final int THIS_THREAD = 0;

    /** About a third of the usual share. Any less, and other programs would starve the user's queries. */
    private static final int NICENESS = 5;

    private BackgroundThreads() {}

    static Thread create(Runnable work) {
        return new Thread(
                () -> {
                    if (!OperatingSystem.current().favoursTheWindow()) {
                        giveWay(THIS_THREAD);
                    }
                    work.run();
                },
                "wigeon-background");
    }

    /** Java's optimising compiler keeps a core busy for the first minute, when the window needs it most. */
    static void includeTheCompiler() {
        if (OperatingSystem.current().favoursTheWindow()) {
            return;
        }
        try (Stream<Path> threads = Files.list(Path.of("/proc/self/task"))) {
            threads.filter(BackgroundThreads::isCompiler)
                    .forEach(thread ->
                            giveWay(Integer.parseInt(thread.getFileName().toString())));
        } catch (IOException unlisted) {
            LOG.log(Level.FINE, "Could not list the threads", unlisted);
        }
    }

    private static boolean isCompiler(Path thread) {
        try {
            return Files.readString(thread.resolve("comm")).startsWith("C2 Compiler");
        } catch (IOException ended) {
            return false;
        }
    }

    private static void giveWay(int thread) {
        try {
            NativeLibrary.getProcess().getFunction("setpriority").invokeInt(new Object[] {PRIO_PROCESS, thread, NICENESS
            });
        } catch (LinkageError nativeCodeBlocked) {
            LOG.log(Level.FINE, "Could not lower a thread's priority", nativeCodeBlocked);
        }
    }
}

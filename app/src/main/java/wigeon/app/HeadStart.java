package wigeon.app;

import com.fasterxml.jackson.databind.ObjectMapper;
import wigeon.engine.schema.Column;

/** Starts Jackson, which takes a fifth of a second, on another thread while the command line is still being parsed. */
final class HeadStart {
    private HeadStart() {}

    static void begin() {
        Thread thread = new Thread(() -> new ObjectMapper().valueToTree(new Column("", "")), "wigeon-head-start");
        thread.setDaemon(true);
        // A failure here comes again, with its message, when the library is needed.
        thread.setUncaughtExceptionHandler((failed, failure) -> {});
        thread.start();
    }
}

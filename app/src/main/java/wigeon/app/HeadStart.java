package wigeon.app;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.List;
import wigeon.engine.duckdb.Database;
import wigeon.engine.schema.Column;

/** Loads the two slowest libraries on other threads while the command line is still being parsed. */
final class HeadStart {
    private HeadStart() {}

    static void begin() {
        for (Runnable loading :
                List.<Runnable>of(Database::loadLibrary, () -> new ObjectMapper().valueToTree(new Column("", "")))) {
            Thread thread = new Thread(loading, "wigeon-head-start");
            thread.setDaemon(true);
            // A failure here comes again, with its message, when the library is needed.
            thread.setUncaughtExceptionHandler((failed, failure) -> {});
            thread.start();
        }
    }
}

package wigeon.app.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import wigeon.engine.Engine;

/** Turns a command's PATH argument into something on this machine. */
final class Locations {
    private Locations() {}

    /** Local data, and the table to read within it. */
    record Found(Path path, @Nullable String table) {}

    static Found find(String location, @Nullable String table, Engine engine, Terminal terminal) {
        return new Found(Path.of(location), table);
    }
}

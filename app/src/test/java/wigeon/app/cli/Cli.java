package wigeon.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import wigeon.engine.Engine;
import wigeon.engine.duckdb.Limits;

/** Runs the command line inside the test's process, on a real engine of its own. */
public record Cli(int code, String out, String err) {

    public static Cli run(Object... arguments) {
        return printingTo(new ByteArrayOutputStream(), arguments);
    }

    static Cli printingTo(ByteArrayOutputStream out, Object... arguments) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(
                new PrintStream(out, true, StandardCharsets.UTF_8),
                new PrintStream(err, true, StandardCharsets.UTF_8),
                false);
        Path home = Path.of(System.getProperty("wigeon.home"));
        int code = WigeonCommand.run(
                Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new),
                terminal,
                () -> Engine.start(new Limits(1_000_000_000, 2, home.resolve("work")), home.resolve("cache")),
                paths -> fail("The window was opened"));
        return new Cli(code, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    /** The printed lines of a command that must have succeeded. */
    public List<String> lines() {
        assertThat(code).as(err).isZero();
        return out.lines().toList();
    }
}

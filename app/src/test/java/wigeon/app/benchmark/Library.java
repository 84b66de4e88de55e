package wigeon.app.benchmark;

import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;

/** A rival that is timed by a script of its own. Polars runs from Node.js, where it has builds for more processors. */
enum Library {
    POLARS("NODE", "node", "with_polars.js"),
    PYARROW("PYTHON", "python3", "with_pyarrow.py");

    private static final int RUNS = 5;

    private final String program;
    private final String script;

    Library(String variable, String usualProgram, String script) {
        program = Objects.requireNonNullElse(System.getenv(variable), usualProgram);
        this.script = script;
    }

    /** Empty if it is not installed, or cannot do that work. */
    Optional<Double> seconds(String work, Path input, BenchmarkData data) throws InterruptedException {
        ProcessBuilder command = new ProcessBuilder(
                        program,
                        "app/src/test/resources/benchmark/" + script,
                        work,
                        input.toString(),
                        data.fresh("output").toString(),
                        Integer.toString(data.runs(RUNS)))
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        return Timings.printedBy(command).map(Double::parseDouble);
    }
}

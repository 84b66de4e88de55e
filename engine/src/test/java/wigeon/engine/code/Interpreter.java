package wigeon.engine.code;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Assumptions;

/**
 * Real R or real Python, which runs many scripts in one process. Tests skip if it is not installed, unless {@code
 * WIGEON_REQUIRE_LANGUAGES} is set. {@code WIGEON_PYTHON} names a Python other than {@code python3}.
 */
enum Interpreter {
    R(Language.R, "run.R", "Rscript"),
    PYTHON(Language.PYTHON, "run.py", Objects.requireNonNullElse(System.getenv("WIGEON_PYTHON"), "python3"));

    private static final int LACKS_PACKAGES = 3;

    final Language language;
    private final String runner;
    private final String program;

    Interpreter(Language language, String runner, String program) {
        this.language = language;
        this.runner = runner;
        this.program = program;
    }

    /** What a script left in {@code result}: its names, and a list of cells for each column. Or else what it said. */
    record Outcome(List<String> names, List<List<@Nullable String>> columns, boolean drewChart, String said) {}

    /** Empty if the language or its packages are not installed. */
    CompletableFuture<Optional<List<Outcome>>> start(List<String> scripts, Path folder) throws IOException {
        Path work = Files.createDirectories(folder.resolve(name()));
        for (int index = 0; index < scripts.size(); index++) {
            Files.writeString(work.resolve("%05d.script".formatted(index)), scripts.get(index));
        }
        try (InputStream text = Interpreter.class.getResourceAsStream(runner)) {
            Files.copy(text, work.resolve(runner), StandardCopyOption.REPLACE_EXISTING);
        }
        Path log = work.resolve("log");
        ProcessBuilder builder = new ProcessBuilder(program, runner)
                .directory(work.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        // No answer may depend on the computer's clocks.
        builder.environment().put("TZ", "Asia/Kathmandu");
        Process process;
        try {
            process = builder.start();
        } catch (IOException notInstalled) {
            return CompletableFuture.completedFuture(Optional.empty());
        }
        return process.onExit()
                .orTimeout(20, TimeUnit.MINUTES)
                .whenComplete((ended, failure) -> process.destroyForcibly())
                .thenApply(ended -> ended.exitValue() == LACKS_PACKAGES
                        ? Optional.empty()
                        : Optional.of(outcomes(work, scripts.size())));
    }

    private static List<Outcome> outcomes(Path work, int count) {
        ObjectMapper json = new ObjectMapper();
        List<Outcome> outcomes = new ArrayList<>();
        try {
            for (int index = 0; index < count; index++) {
                Path file = work.resolve("%05d.json".formatted(index));
                assertThat(file)
                        .as(Files.readString(work.resolve("log"), StandardCharsets.ISO_8859_1))
                        .exists();
                outcomes.add(json.readValue(file.toFile(), Outcome.class));
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return outcomes;
    }

    <T> T required(Optional<T> outcomes) {
        String absent = language.label()
                + " or its packages are not installed, so its tests are skipped. See docs/building.md.";
        if (outcomes.isEmpty()) {
            assertThat(System.getenv("WIGEON_REQUIRE_LANGUAGES")).as(absent).isNull();
            System.err.println(absent);
        }
        Assumptions.assumeTrue(outcomes.isPresent(), absent);
        return outcomes.get();
    }
}

package wigeon.engine.code;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import wigeon.engine.TestEngine;
import wigeon.engine.duckdb.Row;
import wigeon.engine.job.Job;
import wigeon.engine.query.Queries;

/** Scripts give Wigeon's rows, in order, in real R and real Polars. Each language runs all of them in one process. */
class SameRowsTest {
    private static final Map<Interpreter, CompletableFuture<Optional<List<Trials.Verdict>>>> VERDICTS =
            new EnumMap<>(Interpreter.class);

    @BeforeAll
    static void runAll(@TempDir Path folder) throws IOException {
        List<ScriptTrial> trials = Stream.of(
                        FileTrials.readings(folder),
                        FileTrials.endsOfDays(folder),
                        FileTrials.examples(folder),
                        ChartTrials.all(folder),
                        OpeningTrials.all(folder),
                        OperationTrials.all(folder),
                        PipelineTrials.all(folder))
                .flatMap(List::stream)
                .toList();
        IdentityHashMap<ScriptTrial, List<Row>> expected = new IdentityHashMap<>();
        trials.forEach(
                trial -> expected.put(trial, Queries.rows(TestEngine.engine().database(), trial.rows(), new Job())));
        for (Interpreter interpreter : Interpreter.values()) {
            VERDICTS.put(interpreter, Trials.start(interpreter, trials, expected::get, folder));
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyExampleGivesTheSameRowsAndDrawsItsChart(Interpreter interpreter) {
        assertAllRight(verdicts(interpreter, "examples"));
    }

    @ParameterizedTest
    @EnumSource
    void everyKindOfChartIsDrawn(Interpreter interpreter) {
        assertAllRight(verdicts(interpreter, "charts"));
    }

    @ParameterizedTest
    @EnumSource
    void theLinesThatOpenAnOutputGiveItsRows(Interpreter interpreter) {
        assertAllRight(verdicts(interpreter, "opening"));
    }

    @ParameterizedTest
    @EnumSource
    void everyOperationGivesTheSameValues(Interpreter interpreter) {
        assertAllRight(verdicts(interpreter, "operations"));
    }

    @ParameterizedTest
    @EnumSource
    void randomStepsGiveTheSameRows(Interpreter interpreter) {
        assertAllRight(verdicts(interpreter, "pipelines"));
    }

    @ParameterizedTest
    @EnumSource
    void filesAreReadAsWigeonSettledThem(Interpreter interpreter) {
        List<Trials.Verdict> verdicts = verdicts(interpreter, "files");

        assertAllRight(verdicts);
        assertThat(verdicts).noneMatch(Trials.Verdict::exported);
    }

    @ParameterizedTest
    @EnumSource
    void whatALanguageCannotReadComesFromAnExport(Interpreter interpreter) {
        List<Trials.Verdict> verdicts = verdicts(interpreter, "exports");

        assertAllRight(verdicts);
        assertThat(verdicts).allMatch(verdict -> verdict.script().contains("starts from a Parquet export"));
    }

    private static List<Trials.Verdict> verdicts(Interpreter interpreter, String group) {
        return interpreter.required(VERDICTS.get(interpreter).join()).stream()
                .filter(verdict -> verdict.trial().group().equals(group))
                .toList();
    }

    private static void assertAllRight(List<Trials.Verdict> verdicts) {
        assertThat(verdicts).isNotEmpty();
        assertThat(verdicts.stream()
                        .filter(verdict -> verdict.mistake().isPresent())
                        .limit(3))
                .isEmpty();
    }
}

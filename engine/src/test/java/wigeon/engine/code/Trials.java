package wigeon.engine.code;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import wigeon.engine.TestEngine;
import wigeon.engine.duckdb.Row;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.ScanNode;
import wigeon.engine.render.script.Script;

/** Runs trials in one process of a language, and says which went wrong. */
final class Trials {
    private Trials() {}

    /** A step that the language refuses has no script, and its {@code mistake} is the refusal. */
    record Verdict(ScriptTrial trial, String script, boolean refused, boolean exported, Optional<String> mistake) {
        @Override
        public String toString() {
            return trial.name() + " " + mistake.orElse("is right") + "\n" + script;
        }
    }

    static CompletableFuture<Optional<List<Verdict>>> start(
            Interpreter interpreter, List<ScriptTrial> trials, Function<ScriptTrial, List<Row>> expected, Path folder)
            throws IOException {
        List<Verdict> verdicts = new ArrayList<>();
        List<ScriptTrial> written = new ArrayList<>();
        List<Script> scripts = new ArrayList<>();
        Set<Path> parquet = new HashSet<>();
        for (ScriptTrial trial : trials) {
            String given = trial.written().get(interpreter.language);
            if (given == null && !trial.written().isEmpty()) {
                continue;
            }
            try {
                Script script = given == null
                        ? Scripts.of(
                                interpreter.language,
                                trial.rows(),
                                trial.chart(),
                                TestEngine.engine().database(),
                                new Job())
                        : new Script(Script.Line.of(given, 0), List.of());
                Scripts.export(script, TestEngine.engine().converter(), new Job());
                script.exports().forEach(export -> parquet.add(export.file()));
                addParquetFiles(trial.rows(), parquet);
                scripts.add(script);
                written.add(trial);
            } catch (Problem refusal) {
                verdicts.add(new Verdict(trial, "", true, false, Optional.of(refusal.getMessage())));
            }
        }
        if (interpreter == Interpreter.R) {
            ArrowStandIn.write(parquet, folder);
        }
        return interpreter
                .start(scripts.stream().map(Script::text).toList(), folder)
                .thenApply(ran -> ran.map(outcomes -> {
                    for (int index = 0; index < written.size(); index++) {
                        ScriptTrial trial = written.get(index);
                        Script script = scripts.get(index);
                        verdicts.add(new Verdict(
                                trial,
                                script.text(),
                                false,
                                !script.exports().isEmpty(),
                                trial.mistake(expected.apply(trial), outcomes.get(index))));
                    }
                    return verdicts;
                }));
    }

    private static void addParquetFiles(Relation rows, Set<Path> files) {
        if (rows instanceof ScanNode scan && scan.dataset().isParquet()) {
            scan.dataset().files().forEach(file -> files.add(file.path()));
        }
        rows.inputs().forEach(input -> addParquetFiles(input, files));
    }
}

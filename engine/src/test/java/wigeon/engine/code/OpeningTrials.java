package wigeon.engine.code;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import wigeon.engine.TestEngine;
import wigeon.engine.convert.Conversion;
import wigeon.engine.convert.Converter;
import wigeon.engine.convert.Layout;
import wigeon.engine.convert.Outcome;
import wigeon.engine.convert.SplitKey;
import wigeon.engine.job.Job;
import wigeon.engine.project.Project;
import wigeon.engine.relation.Relation;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.step.ChooseColumns;

/** The lines that open each kind of output, as scripts that leave their rows in {@code result}. */
final class OpeningTrials {
    private static final String ROWS =
            "n,code,note,amount,day\n1,007,NA,1.5,2021-01-31\n2,010,\"a, \"\"b\"\"\",,2021-02-01\n3,,c,3.25,\n";

    private OpeningTrials() {}

    static List<Outcome> outputs(Path folder) {
        Converter converter = TestEngine.engine().converter();
        Project project = project(folder);
        Stream<Outcome> files = Stream.of("parquet", "csv", "tsv.gz", "feather", "xlsx", "duckdb")
                .map(ending -> converter.export(project, folder.resolve("it's saved." + ending), false, new Job()));
        Stream<Outcome> folders = Stream.of("Parquet", "CSV", "Feather")
                .map(format -> converter.convert(
                        Conversion.of(
                                project,
                                Layout.of(converter.format(format))
                                        .splitBy(List.of(SplitKey.of("code"), SplitKey.of("n"))),
                                folder.resolve("split " + format)),
                        new Job()));
        return Stream.concat(files, folders).toList();
    }

    static Project project(Path folder) {
        Path file = folder.resolve("to save.csv");
        return Project.of(
                SourceSpec.of(Files.exists(file) ? file : TestEngine.write(file, ROWS)),
                ChooseColumns.of(List.of("n", "code", "note", "amount")));
    }

    static List<ScriptTrial> all(Path folder) {
        Relation rows = TestEngine.engine()
                .planner()
                .plan(project(folder).pipelines(), new Job())
                .finished();
        List<ScriptTrial> trials = new ArrayList<>();
        for (Outcome output : outputs(folder)) {
            OpeningLines.of(output).forEach((program, line) -> {
                String name = output.destination().getFileName() + " in " + program.label();
                String sorted = ".select(\"n\", \"code\", \"note\", \"amount\").sort(\"n\")";
                Map<Language, String> script = switch (program) {
                    // The stand-in for arrow would prove nothing here.
                    case R -> line.contains("arrow::") ? Map.of() : Map.of(Language.R, line + "\nresult <- data");
                    case PANDAS ->
                        Map.of(Language.PYTHON, line + "\nimport polars as pl\nresult = pl.from_pandas(data)" + sorted);
                    case POLARS -> Map.of(Language.PYTHON, line + "\nresult = data.lazy().collect()" + sorted);
                    case DUCKDB -> Map.of();
                };
                trials.add(new ScriptTrial("opening", name, rows, null, script));
            });
        }
        return trials.stream().filter(trial -> !trial.written().isEmpty()).toList();
    }
}

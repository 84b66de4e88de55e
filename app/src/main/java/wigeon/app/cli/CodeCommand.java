package wigeon.app.cli;

import java.nio.charset.StandardCharsets;
import picocli.CommandLine;
import wigeon.engine.Engine;
import wigeon.engine.code.Language;
import wigeon.engine.code.Scripts;
import wigeon.engine.project.Project;
import wigeon.engine.relation.Relation;
import wigeon.engine.render.script.Script;

@CommandLine.Command(name = "code", description = "Prints a project's steps as a whole script in SQL, R or Python.")
final class CodeCommand extends EngineCommand {
    @CommandLine.Parameters(paramLabel = "PROJECT", description = "A .wigeon file.")
    private String location = "";

    @CommandLine.Option(
            names = "--language",
            paramLabel = "NAME",
            description = "sql (the default), r, python, or server for what PostgreSQL or Trino is sent.")
    private Language language = Language.SQL;

    @CommandLine.Mixin
    private final SourceOptions sources = new SourceOptions();

    @CommandLine.Option(
            names = "--export",
            description =
                    "Also write the Parquet files that the script starts from, where it cannot read the data's own.")
    private boolean export;

    @Override
    void run(Engine engine, Terminal terminal) {
        Project project = project(location, sources.given(), engine, terminal);
        Relation rows = checkedPlan(project, engine, terminal).finished();
        Script script =
                terminal.withProgress(job -> Scripts.of(language, rows, project.chart(), engine.database(), job));
        if (export) {
            terminal.withProgress(job -> {
                Scripts.export(script, engine.converter(), job);
                return script;
            });
        }
        script.exports().stream()
                .filter(needed -> !needed.isWritten())
                .forEach(needed -> terminal.notice(
                        "The script starts from " + needed.file() + ". Add --export to write that file."));
        terminal.out().writeBytes(script.text().getBytes(StandardCharsets.UTF_8));
    }
}

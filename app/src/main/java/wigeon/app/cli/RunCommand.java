package wigeon.app.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import wigeon.engine.Engine;
import wigeon.engine.convert.Destination;
import wigeon.engine.disk.AddressText;
import wigeon.engine.plan.Plan;
import wigeon.engine.problem.Problem;
import wigeon.engine.project.Project;
import wigeon.engine.relation.Relation;
import wigeon.engine.sql.Query;
import wigeon.ui.chart.ChartFiles;

@CommandLine.Command(name = "run", description = "Runs a project's steps and prints the result as CSV.")
final class RunCommand extends EngineCommand {
    @CommandLine.Parameters(paramLabel = "PROJECT", description = "A .wigeon file.")
    private String location = "";

    @CommandLine.Mixin
    private SourceOptions sources = new SourceOptions();

    @CommandLine.Option(
            names = "--out",
            paramLabel = "FILE",
            description = "Write a file instead, in the format of its ending; .png and .svg give the chart.")
    private @Nullable String out;

    @CommandLine.Option(names = "--replace", description = "Let --out replace a file or table that exists.")
    private boolean replace;

    @Override
    void run(Engine engine, Terminal terminal) {
        Path file = out == null ? null : AddressText.destination(out);
        Project project = project(location, sources.given(), engine, terminal);
        if (file != null) {
            write(project, file, engine, terminal);
            return;
        }
        Plan plan = checkedPlan(project, engine, terminal);
        Query result = rows(plan, engine, terminal);
        print(
                plan,
                engine,
                session -> terminal.rows(session, result.sql(), result.schema().names()));
    }

    private void write(Project project, Path file, Engine engine, Terminal terminal) {
        if (!file.toString().matches("(?is).*\\.(png|svg)")) {
            ConvertCommand.write(terminal, job -> engine.converter().export(project, file, replace, job));
            return;
        }
        if (Files.exists(file) && !replace) {
            throw new Problem(file + " already exists. Add --replace to go ahead.");
        }
        Plan plan = checkedPlan(project, engine, terminal);
        Relation result = audited(plan, engine, terminal);
        Destination.of(file).refuseUnsafe(plan.datasets());
        try {
            Files.createDirectories(file.toAbsolutePath().resolveSibling(""));
        } catch (IOException failure) {
            throw Problem.ofFile("make the folder for", file, failure);
        }
        terminal.withProgress(job -> {
            ChartFiles.write(engine, plan.datasets(), result, project.chart(), file, job);
            return file;
        });
    }
}

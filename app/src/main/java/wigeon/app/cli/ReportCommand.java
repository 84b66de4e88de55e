package wigeon.app.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine;
import wigeon.engine.Engine;
import wigeon.engine.disk.AddressText;
import wigeon.engine.problem.Problem;
import wigeon.engine.project.Project;
import wigeon.ui.report.content.ReportContent;
import wigeon.ui.report.export.ReportFiles;

@CommandLine.Command(name = "report", description = "Writes a project's report as a workbook, a web page or a PDF.")
final class ReportCommand extends EngineCommand {
    @CommandLine.Parameters(index = "0", paramLabel = "PROJECT", description = "A .wigeon file.")
    private String location = "";

    @CommandLine.Parameters(index = "1", paramLabel = "FILE", description = "A name that ends in .xlsx, .html or .pdf.")
    private String out = "";

    @CommandLine.Mixin
    private SourceOptions sources = new SourceOptions();

    @CommandLine.Option(names = "--replace", description = "Replace the file if it exists.")
    private boolean replace;

    @Override
    void run(Engine engine, Terminal terminal) {
        Path file = AddressText.destination(out);
        Project project = project(location, sources.given(), engine, terminal);
        if (Files.exists(file) && !replace) {
            throw new Problem(file + " already exists. Add --replace to go ahead.");
        }
        ReportContent report = terminal.withProgress(job -> ReportFiles.write(engine, project, file, job));
        report.datasets().forEach(terminal::notices);
        report.sections().stream()
                .flatMap(section -> section.warnings().stream())
                .distinct()
                .forEach(terminal::notice);
    }
}

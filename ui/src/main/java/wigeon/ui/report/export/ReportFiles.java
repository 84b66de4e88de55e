package wigeon.ui.report.export;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import wigeon.engine.Engine;
import wigeon.engine.convert.Destination;
import wigeon.engine.disk.AtomicFile;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.project.Project;
import wigeon.engine.project.ProjectTable;
import wigeon.engine.source.SourceSpec;
import wigeon.ui.report.content.ReportBuilder;
import wigeon.ui.report.content.ReportContent;
import wigeon.ui.report.content.RowLimit;
import wigeon.ui.report.content.Section;

/** Works out a project's report afresh and saves it. Nothing is written unless every card is right. */
public final class ReportFiles {
    private ReportFiles() {}

    /** Writes the format of the file's ending, replacing any file of that name, and returns what it holds. */
    public static ReportContent write(Engine engine, Project project, Path file, Job job) {
        ReportFormat format = ReportFormat.of(file)
                .orElseThrow(() -> new Problem("A report cannot be saved as " + file.getFileName()
                        + ". End the name with .xlsx, .pdf or .html."));
        if (project.report().isEmpty()) {
            throw new Problem(
                    "The project has no report. Open it, and choose “Add to report” on a table, a pivot or a chart.");
        }
        ReportContent report = new ReportBuilder(
                        engine, format == ReportFormat.WORKBOOK ? RowLimit.WORKBOOK : RowLimit.PAGES)
                .build(project, job.stage("Working out the report", 0, 0.8));
        for (Section section : report.sections()) {
            if (section.body() instanceof Section.Failed failed) {
                throw new Problem(
                        "Card " + section.number() + " of the report ("
                                + project.report().get(section.number() - 1).name() + ") cannot be made. "
                                + failed.problem().getMessage(),
                        failed.problem().getCause());
            }
        }
        // Each card has seen its own files stay as they were, but all must have seen the same.
        report.datasets().forEach(dataset -> dataset.requireUnchanged(job.quiet()));
        Destination.of(file).refuseUnsafe(report.datasets());
        refuseSources(project, file);
        Job writing = job.stage("Writing " + file.getFileName(), 0.8, 1);
        try {
            byte[] bytes = switch (format) {
                case WORKBOOK -> WorkbookReport.of(report, engine.database(), writing);
                case PDF -> PdfReport.of(report, writing);
                case WEB_PAGE -> HtmlReport.of(report);
            };
            job.stopIfCancelled();
            Files.createDirectories(file.toAbsolutePath().resolveSibling(""));
            AtomicFile.write(file, bytes);
        } catch (IOException failure) {
            throw Problem.ofFile("save", file, failure);
        }
        return report;
    }

    /** The data of a table that the report does not show is no more to be replaced than the rest. */
    private static void refuseSources(Project project, Path file) {
        Destination place = Destination.of(file);
        boolean isSource = project.tables().stream()
                .flatMap(ProjectTable::sources)
                .flatMap(source -> source instanceof SourceSpec data ? data.files().stream() : Stream.empty())
                .anyMatch(path -> Files.exists(path)
                        && place.path().startsWith(Destination.of(path).path()));
        if (isSource) {
            throw new Problem("Saving to " + file + " would change data that the project reads. Choose another place.");
        }
    }
}

package wigeon.ui.report;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import wigeon.engine.convert.Destination;
import wigeon.engine.problem.Problem;
import wigeon.engine.project.Project;
import wigeon.ui.document.Document;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;
import wigeon.ui.kit.Dialogs;
import wigeon.ui.kit.SaveAs;
import wigeon.ui.report.export.ReportFiles;
import wigeon.ui.report.export.ReportFormat;

/** Asks how and where to save the report, and saves it. */
final class ReportExport {
    private static final int LONGEST_NAME = 80;

    private final Document document;
    private final Dialogs dialogs;
    private final Consumer<Path> saved;

    ReportExport(Document document, Dialogs dialogs, Consumer<Path> saved) {
        this.document = document;
        this.dialogs = dialogs;
        this.saved = saved;
    }

    void start() {
        if (document.project().get().report().isEmpty()) {
            dialogs.show(new Problem("The report is empty. Add a table, a pivot or a chart to it first."));
            return;
        }
        List<String> labels =
                Stream.of(ReportFormat.values()).map(ReportFormat::label).toList();
        dialogs.ask(
                        "Export the report as which kind of file?",
                        "A workbook holds figures that others can work with. A PDF is for reading and printing. A web page is one file that opens in any browser.",
                        labels)
                .ifPresent(label -> saveAs(ReportFormat.values()[labels.indexOf(label)]));
    }

    private void saveAs(ReportFormat format) {
        Project project = document.project().get();
        String title = project.report()
                .get(0)
                .title()
                .replaceAll("[^\\p{L}\\p{M}\\p{N}]+", " ")
                .strip();
        String name = (title.isEmpty() || title.length() > LONGEST_NAME ? "Report" : title) + format.ending();
        Lane saving = document.lane(Urgency.WRITING);
        saving.run(
                "Saving the report",
                job -> Destination.folderNear(project.source().paths().get(0)).resolve(name),
                suggestion -> SaveAs.choose(
                        dialogs,
                        saving,
                        "Export the report",
                        suggestion,
                        file -> ReportFormat.of(file).isPresent(),
                        file -> write(project, file, saving)),
                dialogs::show);
    }

    private void write(Project project, Path file, Lane saving) {
        saving.run(
                "Saving the report",
                job -> ReportFiles.write(document.engine(), project, file, job),
                report -> saved.accept(file),
                failure -> dialogs.show(failure, () -> write(project, file, saving)));
    }
}

package wigeon.ui.report;

import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import wigeon.engine.project.Project;
import wigeon.ui.document.Document;
import wigeon.ui.document.Message;
import wigeon.ui.document.TabName;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Shell;

/** The report's views and commands for one document. */
public final class ReportFeature {
    private final Document document;
    private final Shell shell;
    private final ReportModel model;

    public ReportFeature(Document document, Shell shell) {
        this.document = document;
        this.shell = shell;
        model = new ReportModel(document, shell.dialogs());
    }

    public Node cards() {
        return new ReportCards(model, document);
    }

    public Node page() {
        return new ReportPage(model, document, shell.theme());
    }

    /** Someone who has only opened a file is not shown it on the Table tab. */
    public Node addButton() {
        Button add = Controls.button("Add to report", model::addShown, "add-to-report");
        add.disableProperty().bind(document.preview().result().map(Optional::isEmpty));
        return Controls.shownWhen(
                add,
                Bindings.createBooleanBinding(
                        () -> {
                            Project project = document.project().get();
                            TabName tab = document.tab().get();
                            boolean begun = !project.steps().isEmpty()
                                    || project.tables().size() > 1
                                    || !project.report().isEmpty();
                            return tab == TabName.PIVOT || tab == TabName.CHART || (tab == TabName.TABLE && begun);
                        },
                        document.project(),
                        document.tab()));
    }

    public void export() {
        new ReportExport(
                        document,
                        shell.dialogs(),
                        file -> model.tell(Message.of(Message.Rank.REQUESTED, "Saved " + file.getFileName() + ".")
                                .with("Show in folder", () -> shell.showInFileManager(file))))
                .start();
    }
}

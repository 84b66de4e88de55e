package wigeon.ui.compare;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import wigeon.engine.problem.Problem;
import wigeon.engine.step.Step;
import wigeon.ui.document.Document;
import wigeon.ui.kit.Shell;

/** A document's Compare speed window. */
public final class CompareWindow {
    private final Document document;
    private final Shell shell;
    private final CompareModel model;
    private @Nullable Stage stage;

    public CompareWindow(Document document, Shell shell) {
        this.document = document;
        this.shell = shell;
        model = new CompareModel(document, shell.dialogs());
        document.onClose(() -> Optional.ofNullable(stage).ifPresent(Stage::close));
    }

    public void show() {
        if (onServer()) {
            shell.dialogs()
                    .show(
                            new Problem(
                                    "Compare speed times files on this computer, and this data is on a server. Open a copy of it to compare."));
            return;
        }
        if (stage == null) {
            stage = shell.popup(
                    "Compare speed", new CompareView(model, shell.theme().textSize()), 1120, 680);
            stage.setOnHidden(event -> model.stop());
        }
        stage.show();
        stage.toFront();
    }

    /** Lists another layout of the data, which has been through these steps, ready for the next race. */
    public void add(Path layout, List<Step> applied) {
        model.add(layout, applied);
    }

    public void race() {
        model.mode.set(CompareModel.Mode.LAYOUTS);
        show();
        if (!onServer()) {
            model.run();
        }
    }

    private boolean onServer() {
        return document.plan().get().readsServer();
    }
}

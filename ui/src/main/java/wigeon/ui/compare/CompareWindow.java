package wigeon.ui.compare;

import java.nio.file.Path;
import java.util.Optional;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import wigeon.ui.document.Document;
import wigeon.ui.kit.Shell;

/** A document's Compare speed window. */
public final class CompareWindow {
    private final Shell shell;
    private final CompareModel model;
    private @Nullable Stage stage;

    public CompareWindow(Document document, Shell shell) {
        this.shell = shell;
        model = new CompareModel(document, shell.dialogs());
        document.onClose(() -> Optional.ofNullable(stage).ifPresent(Stage::close));
    }

    public void show() {
        if (stage == null) {
            stage = shell.popup("Compare speed", new CompareView(model), 1120, 680);
            stage.setOnHidden(event -> model.stop());
        }
        stage.show();
        stage.toFront();
    }

    /** Lists another layout of the data, ready for the next race. */
    public void add(Path layout) {
        model.add(layout);
    }

    /** Adds a layout and starts the race. */
    public void showWith(Path layout) {
        model.mode.set(CompareModel.Mode.LAYOUTS);
        add(layout);
        show();
        model.run();
    }
}

package wigeon.ui.convert;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.stage.Stage;
import wigeon.engine.convert.Outcome;
import wigeon.engine.step.Step;
import wigeon.ui.document.Document;
import wigeon.ui.kit.Shell;

/** Opens the Convert and Export windows. Closing one does not stop its writing: it comes back with the outcome. */
public final class ConvertWindows {
    private ConvertWindows() {}

    /** {@code copied} hears of each new layout, with the steps that it has been through; {@code compare} races them. */
    public static void convert(Document document, Shell shell, BiConsumer<Path, List<Step>> copied, Runnable compare) {
        ConvertModel model = new ConvertModel(document, shell.dialogs());
        Consumer<Outcome> enter = done -> copied.accept(done.destination(), model.writing.steps());
        model.writing
                .outcome()
                .subscribe(outcome -> outcome.filter(done -> model.comparable() && !model.place.append.get())
                        .ifPresent(enter));
        Runnable race = () -> {
            model.writing.outcome().get().ifPresent(enter);
            compare.run();
        };
        Stage stage = shell.popup("Convert", new ConvertView(model, shell, race), 940, 600);
        show(stage, document, model.writing, model::close);
    }

    public static void export(Document document, Shell shell) {
        ExportModel model = new ExportModel(document, shell.dialogs());
        Stage stage = shell.popup(
                "Export result",
                new ExportView(model, shell),
                600,
                210 + 62 * model.formats().size());
        show(stage, document, model.writing, () -> {});
    }

    private static void show(Stage stage, Document document, WritingModel writing, Runnable onClose) {
        stage.setOnHidden(event -> onClose.run());
        writing.running().subscribe((was, running) -> {
            if (!running && !stage.isShowing() && stage.getOwner().isShowing()) {
                stage.show();
            }
        });
        document.onClose(() -> {
            if (!writing.running().get()) {
                stage.close();
            }
        });
        stage.show();
    }

    static void close(Node inWindow) {
        inWindow.getScene().getWindow().hide();
    }
}

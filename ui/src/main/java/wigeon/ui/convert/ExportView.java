package wigeon.ui.convert;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import wigeon.engine.convert.Outcome;
import wigeon.engine.format.OutputFormat;
import wigeon.engine.problem.Problem;
import wigeon.engine.words.Words;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Sheet;
import wigeon.ui.kit.Shell;
import wigeon.ui.kit.Theme;

/** The Export window. */
final class ExportView extends StackPane {
    private final ExportModel model;
    private final Shell shell;
    private final VBox choices = Controls.styled(new VBox(), "export-formats");

    ExportView(ExportModel model, Shell shell) {
        this.model = model;
        this.shell = shell;
        Theme.style(this, "convert.css");
        ToggleGroup group = new ToggleGroup();
        for (OutputFormat format : model.formats()) {
            RadioButton choice = Controls.styled(
                    new RadioButton(format.name() + " (." + format.extensions().get(0) + ")"), "strong");
            choice.setToggleGroup(group);
            choice.setAccessibleHelp(format.hint());
            model.format.subscribe(chosen -> choice.setSelected(chosen.equals(format)));
            choice.selectedProperty().subscribe((before, selected) -> {
                if (selected) {
                    model.format.set(format);
                }
            });
            choices.getChildren()
                    .add(new VBox(choice, Controls.paragraph(format.hint(), Styles.TEXT_MUTED, "row-count")));
        }
        choices.getChildren()
                .add(Controls.shownWhen(
                        ConvertForm.tableName(model.table), model.format.map(OutputFormat::holdsTables)));
        Stream.of(model.writing.running(), model.writing.outcome(), model.writing.problem())
                .forEach(state -> state.subscribe((before, after) -> update()));
        update();
    }

    private void update() {
        WritingModel writing = model.writing;
        Optional<Outcome> outcome = writing.outcome().get();
        VBox body = Controls.styled(new VBox(), "export-formats");
        if (writing.running().get()) {
            body.getChildren().add(new WritingProgress(writing));
            show(body, Controls.button("Cancel", writing::cancel));
        } else if (outcome.isPresent()) {
            Path file = outcome.get().destination();
            body.getChildren()
                    .addAll(
                            OutcomeView.headline(
                                    String.valueOf(file.getFileName()),
                                    Words.size(outcome.get().bytes())),
                            OutcomeView.verified(outcome.get()),
                            Controls.paragraph("Saved to " + file, Styles.TEXT_MUTED),
                            new OpeningLinks(outcome.get()));
            show(
                    body,
                    Controls.button("Show in folder", () -> shell.showInFileManager(file)),
                    main("Close", () -> ConvertWindows.close(this)));
        } else {
            Optional<Problem> obstacle = model.obstacle();
            obstacle.or(writing.problem()::get).map(WritingProgress::failure).ifPresent(body.getChildren()::add);
            body.getChildren().add(choices);
            Button export = main("Export…", model::export);
            export.setDisable(obstacle.isPresent());
            show(body, Controls.button("Cancel", () -> ConvertWindows.close(this)), export);
        }
    }

    private static Button main(String text, Runnable action) {
        Button button = Controls.button(text, action);
        button.setDefaultButton(true);
        return button;
    }

    private void show(Node body, Node... buttons) {
        getChildren()
                .setAll(new Sheet(
                        "Export result",
                        model.summary(),
                        body,
                        Controls.label("Your original data is not changed.", Styles.TEXT_MUTED),
                        buttons));
    }
}

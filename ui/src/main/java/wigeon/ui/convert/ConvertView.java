package wigeon.ui.convert;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import wigeon.engine.convert.Outcome;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Shell;
import wigeon.ui.kit.Theme;

/** The Convert window: choices on the left, and on the right what they would give, are giving or gave. */
final class ConvertView extends BorderPane {
    private final ConvertModel model;
    private final Shell shell;
    private final Runnable compare;
    private final VBox right = Controls.styled(new VBox(), "outlook");
    private final HBox buttons = Controls.row();
    private final ForecastView forecast;
    private final Button convert;

    ConvertView(ConvertModel model, Shell shell, Runnable compare) {
        this.model = model;
        this.shell = shell;
        this.compare = compare;
        Theme.style(this, "convert.css");
        forecast = Controls.growing(new ForecastView(model));
        convert = Controls.button("Convert", model::convert);
        convert.setId("start-converting");
        convert.setDefaultButton(true);
        convert.textProperty().bind(model.place.append.map(append -> append ? "Add to the folder" : "Convert"));
        convert.disableProperty()
                .bind(model.forecasts.outlook.map(outlook ->
                        outlook.flatMap(known -> known.forecast().obstacle()).isPresent()));

        Label source = Controls.label("", Styles.TEXT_MUTED);
        source.textProperty().bind(model.sourceLine);
        setTop(Controls.styled(Controls.row(Controls.label("Convert", "heading"), source), "sheet-top", "convert-top"));
        ScrollPane left = new ScrollPane(new ConvertForm(model));
        left.setFitToWidth(true);
        left.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        left.getContent().disableProperty().bind(model.writing.running());
        GridPane halves = new GridPane();
        for (double share : new double[] {47, 53}) {
            ColumnConstraints column = new ColumnConstraints();
            column.setPercentWidth(share);
            halves.getColumnConstraints().add(column);
        }
        ScrollPane outlook = new ScrollPane(right);
        outlook.setFitToWidth(true);
        outlook.setFitToHeight(true);
        halves.addRow(0, left, outlook);
        halves.setMinHeight(0);
        right.setMinWidth(0);
        GridPane.setVgrow(outlook, Priority.ALWAYS);
        setCenter(halves);
        setBottom(Controls.styled(
                Controls.row(
                        Controls.label("Your original data is not changed.", Styles.TEXT_MUTED),
                        Controls.spacer(),
                        buttons),
                "sheet-footer"));
        Stream.of(model.writing.running(), model.writing.outcome(), model.writing.problem())
                .forEach(state -> state.subscribe((before, after) -> update()));
        update();
    }

    private void update() {
        WritingModel writing = model.writing;
        Optional<Outcome> outcome = writing.outcome().get();
        if (writing.running().get()) {
            right.getChildren().setAll(Controls.label("Converting", "strong"), new WritingProgress(writing));
            buttons.getChildren()
                    .setAll(
                            Controls.button("Cancel", writing::cancel),
                            Controls.button("Continue in the background", () -> ConvertWindows.close(this)));
        } else if (outcome.isPresent()) {
            showOutcome(outcome.get());
        } else {
            right.getChildren()
                    .setAll(writing.problem().get().map(WritingProgress::failure).stream()
                            .toList());
            right.getChildren().add(forecast);
            buttons.getChildren().setAll(Controls.button("Cancel", () -> ConvertWindows.close(this)), convert);
        }
    }

    private void showOutcome(Outcome outcome) {
        Path written = outcome.destination();
        right.getChildren().setAll(Controls.label("Done", "strong"), new OutcomeView(outcome, model));
        Button speed = Controls.button("Compare speed", () -> closeThen(compare));
        if (!model.comparable()) {
            speed.setDisable(true);
            right.getChildren()
                    .add(Controls.paragraph(
                            "To compare speed, convert all the data: your steps need columns that their result lacks.",
                            Styles.TEXT_MUTED));
        }
        Button open = Controls.button("Open the result", () -> closeThen(() -> shell.open(List.of(written))));
        buttons.getChildren()
                .setAll(
                        Controls.button("Close", () -> ConvertWindows.close(this)),
                        Controls.button("Show in folder", () -> shell.showInFileManager(written)),
                        speed,
                        open);
        Controls.styled(model.hasQuestion() ? speed : open, Styles.ACCENT).requestFocus();
    }

    private void closeThen(Runnable action) {
        ConvertWindows.close(this);
        action.run();
    }
}

package wigeon.ui.convert;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import wigeon.engine.convert.forecast.Advice;
import wigeon.engine.convert.forecast.Forecast;
import wigeon.engine.problem.Problem;
import wigeon.engine.words.Words;
import wigeon.ui.kit.Banner;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.LaneProgress;

/** "What you will get": the number and size of the files, the advice on them, and the folders. */
final class ForecastView extends VBox {
    private final ConvertModel model;
    private final VBox body = Controls.growing(Controls.styled(new VBox(), "forecast"));

    ForecastView(ConvertModel model) {
        this.model = model;
        getStyleClass().add("forecast");
        ForecastModel forecasts = model.forecasts;
        HBox title = Controls.row(
                Controls.label("What you will get", "strong"), Controls.spacer(), new LaneProgress(forecasts.lane));
        body.opacityProperty()
                .bind(forecasts
                        .lane
                        .busy()
                        .map(busy -> busy && forecasts.outlook.get().isPresent() ? 0.45 : 1));

        getChildren().addAll(title, body);
        forecasts.outlook.subscribe(outlook -> update());
        forecasts.problem.subscribe(problem -> update());
        forecasts.lane.busy().subscribe((was, busy) -> {
            if (forecasts.outlook.get().isEmpty()) {
                update();
            }
        });
    }

    private void update() {
        Optional<Problem> problem = model.forecasts.problem.get();
        Optional<ForecastModel.Outlook> outlook = model.forecasts.outlook.get();
        if (problem.isPresent()) {
            body.getChildren().setAll(Banner.retried(problem.get(), Controls.button("Try again", model::refresh)));
        } else if (outlook.isPresent()) {
            show(outlook.get());
        } else {
            body.getChildren()
                    .setAll(Controls.paragraph(
                            "Wigeon reads through the data to forecast the files. You can convert without waiting for it.",
                            Styles.TEXT_MUTED));
            if (!model.forecasts.lane.busy().get()) {
                body.getChildren().add(Controls.link("Forecast now", model::refresh));
            }
        }
    }

    private void show(ForecastModel.Outlook outlook) {
        Forecast forecast = outlook.forecast();
        String files = Words.roughCount(forecast.files(), outlook.conversion().append() ? "new file" : "file");
        body.getChildren()
                .setAll(OutcomeView.headline(
                        files + ", about " + Words.size(forecast.bytes()),
                        model.aboutSize(forecast.bytes(), forecast.rows())));
        Advice advice = outlook.advice();
        if (!outlook.conversion().append()
                && (forecast.obstacle().isEmpty() || advice.verdict() == Advice.Verdict.POOR)) {
            body.getChildren().add(new Banner(tone(advice.verdict()), advice.text()));
        }
        forecast.obstacle().ifPresent(obstacle -> body.getChildren().add(Banner.of(obstacle)));
        if (outlook.conversion().append() && forecast.obstacle().isEmpty()) {
            body.getChildren()
                    .add(forecast.refusals().stream()
                            .findFirst()
                            .map(question -> new Banner(Banner.Tone.WARNING, question.getMessage()))
                            .orElseGet(() -> new Banner(
                                    Banner.Tone.GOOD,
                                    "The columns match. The rows go into new "
                                            + forecast.layout().format().name()
                                            + " files, and those already there are not touched.")));
        }
        if (!forecast.folders().isEmpty()) {
            body.getChildren()
                    .add(Controls.growing(new FolderTree(
                            forecast,
                            String.valueOf(outlook.conversion().destination().getFileName()))));
        }
    }

    private static Banner.Tone tone(Advice.Verdict verdict) {
        return switch (verdict) {
            case GOOD -> Banner.Tone.GOOD;
            case FAIR -> Banner.Tone.INFO;
            case POOR -> Banner.Tone.WARNING;
        };
    }
}

package wigeon.ui.convert;

import atlantafx.base.theme.Styles;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.VBox;
import wigeon.engine.problem.Cancelled;
import wigeon.engine.problem.Problem;
import wigeon.ui.kit.Banner;
import wigeon.ui.kit.Controls;

/** The stage, percent and time left of the conversion that is running. */
final class WritingProgress extends VBox {

    WritingProgress(WritingModel writing) {
        getStyleClass().add("forecast");
        Label figures = Controls.label("Starting…", "figures");
        Label stage = Controls.label("", Styles.TEXT_MUTED);
        ProgressBar bar = new ProgressBar(0);
        bar.setMaxWidth(Double.MAX_VALUE);
        bar.setAccessibleText("Progress");
        getChildren()
                .addAll(
                        figures,
                        bar,
                        stage,
                        Controls.paragraph(
                                "You can keep working meanwhile. Nothing appears under its name until every row has been written and counted.",
                                Styles.TEXT_MUTED));
        Timeline ticker = new Timeline();
        ticker.getKeyFrames()
                .add(new KeyFrame(
                        javafx.util.Duration.millis(200),
                        event -> writing.activity()
                                .ifPresentOrElse(
                                        activity -> {
                                            stage.setText(activity.progress().stage());
                                            activity.progress().fraction().ifPresent(fraction -> {
                                                bar.setProgress(fraction);
                                                figures.setText(WritingModel.progressText(fraction, activity.age()));
                                            });
                                        },
                                        ticker::stop)));
        ticker.setCycleCount(Animation.INDEFINITE);
        ticker.play();
    }

    static Node failure(Problem problem) {
        return problem instanceof Cancelled
                ? new Banner(Banner.Tone.INFO, "Cancelled. Nothing was saved or changed.")
                : Banner.of(problem);
    }
}

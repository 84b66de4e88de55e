package wigeon.ui.kit;

import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.scene.control.ProgressBar;
import wigeon.ui.job.Lane;

/** A progress bar that shows while a lane is busy. */
public final class LaneProgress extends ProgressBar {

    public LaneProgress(Lane lane) {
        super(0);
        Timeline ticker = new Timeline(new KeyFrame(
                javafx.util.Duration.millis(100),
                event -> setProgress(lane.activity()
                        .map(activity -> activity.progress().fraction().orElse(INDETERMINATE_PROGRESS))
                        .orElse(0.0))));
        ticker.setCycleCount(Animation.INDEFINITE);
        visibleProperty().bind(lane.busy());
        visibleProperty().subscribe(visible -> {
            setProgress(0);
            if (visible) {
                ticker.play();
            } else {
                ticker.stop();
            }
        });
        setAccessibleText("Progress");
        setStyle("-fx-pref-width: 16em;");
    }
}

package wigeon.ui.kit;

import javafx.scene.control.ProgressBar;
import wigeon.ui.job.Lane;

/** A progress bar that shows while a lane is busy. */
public final class LaneProgress extends ProgressBar {

    public LaneProgress(Lane lane) {
        super(0);

        visibleProperty().bind(lane.busy());
        visibleProperty().subscribe(visible -> setProgress(0));
        Ticker.runWhile(
                visibleProperty(),
                100,
                () -> setProgress(lane.activity()
                        .map(activity -> activity.progress().fraction().orElse(INDETERMINATE_PROGRESS))
                        .orElse(0.0)));
        setAccessibleText("Progress");
        setStyle("-fx-pref-width: 16em;");
    }
}

package wigeon.ui.kit;

import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.beans.value.ObservableValue;

/** Repeats an action on the UI thread, such as showing a job's progress. */
public final class Ticker {
    private Ticker() {}

    /** Runs {@code tick} every so many milliseconds, but only while the condition holds. */
    public static void runWhile(ObservableValue<Boolean> condition, double millis, Runnable tick) {
        Timeline timeline = new Timeline(new KeyFrame(javafx.util.Duration.millis(millis), event -> tick.run()));
        timeline.setCycleCount(Animation.INDEFINITE);
        condition.subscribe(holds -> {
            if (holds) {
                timeline.play();
            } else {
                timeline.stop();
            }
        });
    }
}

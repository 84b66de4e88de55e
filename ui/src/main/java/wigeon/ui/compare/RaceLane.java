package wigeon.ui.compare;

import atlantafx.base.theme.Styles;
import java.time.Duration;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import wigeon.engine.compare.Standing;
import wigeon.engine.words.Words;
import wigeon.ui.kit.Controls;

/** One contender: its name and size, its bar of time, and what it read. */
final class RaceLane extends HBox {

    private final String remark;
    private final boolean asksOwnQuestion;
    private final Label detail = Controls.paragraph("", Styles.TEXT_MUTED);
    private final TimeBar bar = Controls.growing(new TimeBar());
    private final Label time = Controls.label("", "time");
    private final Label reading = Controls.label("", Styles.TEXT_MUTED);
    private final Label spread = Controls.label("", Styles.TEXT_MUTED);
    private final StackPane files = new StackPane();
    private Optional<Standing> standing = Optional.empty();

    /** {@code remark} is shown under the name, unless it is empty. */
    RaceLane(String name, String remark, boolean asksOwnQuestion, Runnable remove, ObservableValue<Boolean> busy) {
        this.remark = remark;
        this.asksOwnQuestion = asksOwnQuestion;
        getStyleClass().add("race-lane");
        Button close = Controls.iconButton(Feather.X, "Remove " + name, remove, Styles.FLAT, "remove");
        close.disableProperty().bind(busy);
        // A file's name cannot wrap without breaking a word, and its end is what tells layouts apart.
        Label title = Controls.paragraph(name, "name");
        title.setWrapText(name.contains(" "));
        title.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        spread.setMinWidth(0);
        spread.layoutBoundsProperty()
                .subscribe(bounds -> spread.setVisible(bounds.getWidth() >= spread.prefWidth(-1) - 1));
        reading.setMinWidth(USE_PREF_SIZE);
        VBox who = Controls.styled(new VBox(title, detail), "who");
        VBox track = Controls.styled(
                new VBox(Controls.row(bar, time), Controls.row(reading, Controls.spacer(), spread), files), "track");
        track.setPrefWidth(0);
        getChildren().addAll(who, Controls.growing(track), close);
    }

    void show(Optional<Standing> next, boolean won) {
        Optional<Standing> ran = next.filter(known -> !known.runs().isEmpty());
        if (ran.isEmpty()) {
            files.getChildren().clear();
        } else if (files.getChildren().isEmpty()) {
            files.getChildren().add(FileTiles.of(ran.get()));
        }
        standing = ran;
        pseudoClassStateChanged(PseudoClass.getPseudoClass("winner"), won);
        String size = next.filter(known -> !asksOwnQuestion)
                .map(known -> Words.size(known.data().bytes()) + " on disk, "
                        + Words.count(known.data().files().size(), "file"))
                .orElse("");
        detail.setText((size + "\n" + remark).strip());
        reading.setText(ran.map(known -> "Read " + known.readingAndBytes()).orElse(""));
        spread.setText(ran.filter(known -> known.runs().size() > 1)
                .map(known -> known.runs().size() + " runs: " + Words.time(known.fastest()) + " to "
                        + Words.time(known.slowest()))
                .orElse(""));
    }

    /** {@code clock} is the time so far of a run that is under way. */
    void move(Optional<Duration> clock, Duration longest) {
        Optional<Duration> shown = clock.or(() -> standing.map(Standing::median));
        ToDoubleFunction<Optional<Duration>> share =
                span -> span.map(known -> (double) known.toNanos() / (double) longest.toNanos())
                        .orElse(0.0);
        time.setText(shown.map(Words::time).orElse(""));
        bar.show(
                share.applyAsDouble(shown),
                share.applyAsDouble(standing.map(Standing::fastest)),
                share.applyAsDouble(standing.map(Standing::slowest)));
    }

    /** A bar on a track, with a thin line across the spread of the runs. All are shares of the track. */
    private static final class TimeBar extends Region {
        private static final double THINNEST = 3;

        private final Region fill = Controls.styled(new Region(), "fill");
        private final Region range = Controls.styled(new Region(), "range");
        private double length;
        private double from;
        private double to;

        TimeBar() {
            getStyleClass().add("time-bar");
            getChildren().addAll(fill, range);
        }

        void show(double newLength, double newFrom, double newTo) {
            length = newLength;
            from = newFrom;
            to = newTo;
            requestLayout();
        }

        @Override
        protected double computePrefWidth(double height) {
            return 0;
        }

        @Override
        protected void layoutChildren() {
            fill.resizeRelocate(0, 0, length == 0 ? 0 : Math.max(THINNEST, length * getWidth()), getHeight());
            range.setVisible((to - from) * getWidth() > THINNEST);
            range.resizeRelocate(from * getWidth(), getHeight() / 2 - 1, (to - from) * getWidth(), 2);
        }
    }
}

package wigeon.ui.compare;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import wigeon.engine.compare.Commentary;
import wigeon.engine.compare.Contender;
import wigeon.engine.compare.Standing;
import wigeon.ui.kit.Banner;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Theme;

/** The part of the window that a room watches and a picture shows: the question, a lane each, and the verdict. */
final class RaceBoard extends VBox {
    private static final PseudoClass TIGHT = PseudoClass.getPseudoClass("tight");
    private static final double LARGEST_SCALE = 1.15;
    private static final double SMALLEST_SCALE = 0.6;

    private final CompareModel model;
    private final Label subject = Controls.paragraph("", "subject");
    private final VBox lanes = Controls.styled(new VBox(), "lanes");
    private final VBox verdict = Controls.column();
    private List<RaceLane> rows = List.of();

    RaceBoard(CompareModel model) {
        this.model = model;
        getStyleClass().add("race-board");
        getChildren().addAll(subject, lanes, verdict);
        model.contenders.subscribe(this::enter);
        Stream.of(model.standings, model.running, model.finished, model.problem)
                .forEach(state -> state.subscribe((before, after) -> update()));
        enter();
    }

    private void enter() {
        boolean layouts = model.mode.get() == CompareModel.Mode.LAYOUTS;
        subject.setText(layouts ? model.question() : "Different questions on " + model.sourceName());
        rows = IntStream.range(0, model.contenders.size())
                .mapToObj(index -> {
                    Contender contender = model.contenders.get(index);
                    String detail = model.detail(contender);
                    return new RaceLane(
                            contender.label(), detail, !layouts, () -> model.remove(index), model.lane.busy());
                })
                .toList();
        lanes.getChildren().setAll(rows);
        update();
    }

    private void update() {
        List<Standing> standings = model.standings.get();
        List<Standing> winners = model.finished.get() ? Commentary.winners(standings) : List.of();
        for (int index = 0; index < rows.size(); index++) {
            Optional<Standing> standing =
                    index < standings.size() ? Optional.of(standings.get(index)) : Optional.empty();
            rows.get(index).show(standing, standing.filter(winners::contains).isPresent());
        }
        tick();
        verdict.getChildren().clear();
        model.problem.get().ifPresent(problem -> verdict.getChildren().add(Banner.of(problem)));
        if (model.finished.get()) {
            verdict.getChildren().add(Controls.paragraph(Commentary.of(standings), "verdict"));
            boolean agree = standings.stream()
                    .allMatch(standing -> standing.sameAnswer().orElse(true));
            Commentary.onAnswers(standings)
                    .ifPresent(words -> verdict.getChildren()
                            .add(new Banner(agree ? Banner.Tone.GOOD : Banner.Tone.WARNING, words)));
        } else if (rows.size() < 2) {
            verdict.getChildren().add(new Banner(Banner.Tone.INFO, invitation()));
        }
    }

    /** Gives up margins, and then size of text, until every lane and the verdict fit. */
    void fit(double width, double height, double em) {
        // In a hidden window JavaFX works out styles without the theme's colours, and keeps them: bars would vanish.
        if (getScene() == null || !getScene().getWindow().isShowing()) {
            return;
        }
        pseudoClassStateChanged(TIGHT, false);
        double size = em * LARGEST_SCALE;
        if (fitsAt(size, width, height)) {
            return;
        }
        pseudoClassStateChanged(TIGHT, true);
        int fitting = (int) Math.max(Theme.SMALLEST_TEXT_SIZE, em * SMALLEST_SCALE);
        int tooLarge = (int) Math.rint(size) + 1;
        while (tooLarge - fitting > 1) {
            int middle = (fitting + tooLarge) / 2;
            if (fitsAt(middle, width, height)) {
                fitting = middle;
            } else {
                tooLarge = middle;
            }
        }
        fitsAt(fitting, width, height);
    }

    private boolean fitsAt(double size, double width, double height) {
        setStyle("-fx-font-size: " + Math.rint(size) + "px;");
        applyCss();
        resize(width, prefHeight(width));
        layout();
        return prefHeight(width) <= height;
    }

    private String invitation() {
        return model.mode.get() == CompareModel.Mode.LAYOUTS
                ? "The same data can be stored in several layouts, and your steps may run a hundred times faster on one than on another. “Build the usual three” makes temporary copies as CSV, one Parquet file and Parquet in folders, and races them. Or add a copy that you have converted."
                : "Pin the current steps, change them in the main window, and pin them again. Pinned questions stay here when you close this window.";
    }

    /** Moves the bars: a first run's grows with the clock, and all are scaled to the longest. */
    void tick() {
        Optional<CompareModel.Running> running = model.running.get();
        List<Optional<Duration>> clocks = IntStream.range(0, rows.size())
                .mapToObj(index -> running.filter(run -> run.index() == index)
                        .map(run -> Duration.ofNanos(System.nanoTime() - run.startedNanos())))
                .toList();
        Duration longest = Stream.concat(
                        clocks.stream().flatMap(Optional::stream),
                        model.standings.get().stream().flatMap(standing -> standing.times().stream()))
                .max(Comparator.naturalOrder())
                .orElse(Duration.ofSeconds(1));
        for (int index = 0; index < rows.size(); index++) {
            rows.get(index).move(clocks.get(index), longest);
        }
    }
}

package wigeon.ui.compare;

import atlantafx.base.theme.Styles;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.DoubleProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.SnapshotParameters;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.control.Tooltip;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.transform.Transform;
import javafx.stage.Window;
import wigeon.engine.compare.Race;
import wigeon.engine.compare.RaceFile;
import wigeon.engine.compare.Standing;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.FoldingRow;
import wigeon.ui.kit.Snapshots;
import wigeon.ui.kit.Theme;
import wigeon.ui.kit.Ticker;

/** The Compare speed window: what to compare at the top, the race in the middle, and its controls below. */
final class CompareView extends BorderPane {
    private static final double PICTURE_SCALE = 2;

    private final CompareModel model;
    private final RaceBoard board;
    private final BooleanBinding busy;
    private final BooleanBinding tooFew;

    CompareView(CompareModel model, DoubleProperty em) {
        this.model = model;
        Theme.style(this, "compare.css");
        busy = model.lane.busy().or(model.waiting);
        tooFew = Bindings.size(model.contenders).lessThan(2);
        board = new RaceBoard(model);
        ScrollPane scroll = new ScrollPane(board);
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        // A room cannot scroll. The clock's ticks are left alone, as fitting would slow what is being timed.
        Runnable fit = () -> Platform.runLater(() -> board.fit(scroll.getWidth(), scroll.getHeight(), em.get()));
        model.contenders.subscribe(fit);
        ObservableValue<Boolean> showing =
                sceneProperty().flatMap(Scene::windowProperty).flatMap(Window::showingProperty);
        Stream.of(
                        showing,
                        model.finished,
                        model.problem,
                        scroll.layoutBoundsProperty(),
                        model.standings.map(CompareView::started))
                .forEach(input -> input.subscribe((before, after) -> fit.run()));
        setTop(header());
        setCenter(scroll);
        setBottom(footer());
    }

    private static boolean started(List<Standing> standings) {
        return !standings.isEmpty()
                && standings.stream().noneMatch(standing -> standing.runs().isEmpty());
    }

    private Node header() {
        ToggleGroup modes = new ToggleGroup();
        HBox switcher = new HBox(
                mode(
                        "Layouts",
                        "One question on several ways of storing the data",
                        CompareModel.Mode.LAYOUTS,
                        Styles.LEFT_PILL,
                        modes),
                mode(
                        "Questions",
                        "Several questions on the open data",
                        CompareModel.Mode.QUESTIONS,
                        Styles.RIGHT_PILL,
                        modes));
        ObservableValue<Boolean> layouts = model.mode.map(mode -> mode == CompareModel.Mode.LAYOUTS);
        Button usual = Controls.button("Build the usual three", model::buildUsual);
        usual.setTooltip(new Tooltip(
                "CSV, one Parquet file and Parquet in folders. The copies are removed when you close the data."));
        Button pin = Controls.button("Pin the current steps…", model::pin);
        // Until there is something to race, Enter gets it.
        usual.defaultButtonProperty().bind(tooFew.and(model.mode.isEqualTo(CompareModel.Mode.LAYOUTS)));
        pin.defaultButtonProperty().bind(tooFew.and(model.mode.isEqualTo(CompareModel.Mode.QUESTIONS)));
        HBox actions = Controls.row(
                Controls.shownWhen(
                        Controls.row(
                                usual,
                                Controls.button("Add a file…", model::addFiles),
                                Controls.button("Add a folder…", model::addFolder)),
                        layouts),
                Controls.shownWhen(pin, layouts.map(is -> !is)));
        actions.disableProperty().bind(busy);
        switcher.disableProperty().bind(busy);
        return Controls.styled(
                new FoldingRow(Controls.row(Controls.label("Compare speed", "heading"), switcher), actions),
                "sheet-top",
                "compare-top");
    }

    private ToggleButton mode(String text, String meaning, CompareModel.Mode mode, String style, ToggleGroup group) {
        ToggleButton button = Controls.styled(new ToggleButton(text), style);
        button.setToggleGroup(group);
        button.setTooltip(new Tooltip(meaning));
        model.mode.subscribe(current -> button.setSelected(current == mode));
        button.setOnAction(event -> {
            model.mode.set(mode);
            button.setSelected(true);
        });
        return button;
    }

    private Node footer() {
        Label status = Controls.paragraph("", Styles.TEXT_MUTED, "race-status");
        // Ten frames a second is lively enough, and takes little from what is being timed.
        Ticker.runWhile(busy, 100, () -> {
            status.setText(status());
            board.tick();
        });
        busy.subscribe(isBusy -> status.setText(status()));
        Button run = Controls.button("Run", model::run);
        run.setId("run-race");
        run.defaultButtonProperty().bind(tooFew.not());
        run.textProperty().bind(model.finished.map(finished -> finished ? "Run again" : "Run"));
        run.disableProperty().bind(tooFew.or(busy));
        HBox saving =
                Controls.row(Controls.button("Save picture…", this::savePicture), Controls.button("Save CSV…", () -> {
                    List<Standing> standings = model.standings.get();
                    model.save("csv", () -> RaceFile.csv(standings).getBytes(StandardCharsets.UTF_8));
                }));
        saving.setMinWidth(USE_PREF_SIZE);
        return Controls.styled(
                Controls.row(
                        status,
                        Controls.spacer(),
                        Controls.shownWhen(saving, model.finished),
                        Controls.shownWhen(Controls.button("Stop", model::stop), busy),
                        run),
                "sheet-footer");
    }

    private String status() {
        if (model.waiting.get()) {
            return "Waiting for other work to finish, so that it does not slow the race…";
        }
        return model.lane
                .activity()
                .filter(activity -> model.lane.busy().get())
                .map(activity -> (activity.progress().stage().isEmpty()
                                ? activity.label()
                                : activity.progress().stage())
                        + "… " + (int) (100 * activity.progress().fraction().orElse(0)) + "%")
                .orElse("Each time is the middle one of " + Race.RUNS
                        + " real runs. The thin line spans the fastest to the slowest.");
    }

    private void savePicture() {
        SnapshotParameters sharp = new SnapshotParameters();
        sharp.setTransform(Transform.scale(PICTURE_SCALE, PICTURE_SCALE));
        PseudoClass posing = PseudoClass.getPseudoClass("posing");
        board.pseudoClassStateChanged(posing, true);
        WritableImage image = board.snapshot(sharp, null);
        board.pseudoClassStateChanged(posing, false);
        model.save("png", () -> Snapshots.png(image));
    }
}

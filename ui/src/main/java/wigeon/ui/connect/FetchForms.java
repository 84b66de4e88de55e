package wigeon.ui.connect;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import wigeon.ui.job.Activity;
import wigeon.ui.job.Lane;
import wigeon.ui.kit.Banner;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.LaneProgress;
import wigeon.ui.kit.Sheet;
import wigeon.ui.kit.Shell;
import wigeon.ui.kit.Ticker;

/** The pieces that the windows for fetching data share. */
final class FetchForms {
    private FetchForms() {}

    static <T extends TextField> T field(T field, StringProperty text, String prompt) {
        field.textProperty().bindBidirectional(text);
        field.setPromptText(prompt);
        return field;
    }

    static VBox labelled(String name, Control control) {
        Label label = Controls.label(name, "strong");
        label.setLabelFor(control);
        control.setAccessibleText(name);
        return Controls.styled(new VBox(label, control), "labelled");
    }

    static Node banner(Trouble trouble) {
        VBox box = Controls.shownWhen(new VBox(), trouble.map(Optional::isPresent));
        trouble.subscribe(problem ->
                box.getChildren().setAll(problem.map(Banner::of).stream().toList()));
        return box;
    }

    /** Where the result will go, with a button to change that. */
    static Node destination(String title, ObservableValue<String> path, Runnable choose) {
        Label place = Controls.growing(Controls.label(""));
        place.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        place.textProperty().bind(path);
        Label name = Controls.label(title, "strong");
        name.setMinWidth(Region.USE_PREF_SIZE);
        return Controls.row(name, place, Controls.button("Choose…", choose));
    }

    /** A bar for each lane, with what the work is doing. Only that of a busy lane shows. */
    static Node progress(Lane... lanes) {
        HBox bars = new HBox();
        for (Lane lane : lanes) {
            Label stage = Controls.label("", Styles.TEXT_MUTED);
            LaneProgress bar = new LaneProgress(lane);
            bar.setStyle("-fx-pref-width: 9em; -fx-min-width: 9em;");

            HBox line = Controls.shownWhen(Controls.row(bar, stage), lane.busy());
            line.visibleProperty().subscribe(busy -> stage.setText(""));
            Ticker.runWhile(
                    line.visibleProperty(),
                    200,
                    () -> stage.setText(lane.activity()
                            .map(activity -> activity.progress().stage())
                            .orElse("")));
            bars.getChildren().add(line);
        }
        return bars;
    }

    /** Shows a sheet whose body takes all the height there is, so that its lists scroll and it does not. */
    static Stage show(Shell shell, String title, Sheet sheet, Lane writing, Runnable abandon) {
        if (sheet.getCenter() instanceof ScrollPane scroll) {
            scroll.setFitToHeight(true);
        }
        Stage window = shell.popup(title, sheet, 740, 550);
        // Lists would keep Enter for editing, which theirs do not allow.
        sheet.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            Runnable usual = window.getScene().getAccelerators().get(new KeyCodeCombination(KeyCode.ENTER));
            if (key.getCode() == KeyCode.ENTER
                    && usual != null
                    && (key.getTarget() instanceof ListView || key.getTarget() instanceof TreeView)) {
                usual.run();
                key.consume();
            }
        });
        window.setOnCloseRequest(event -> {
            if (writing.busy().get()
                    && !shell.dialogs().confirm("Stop fetching the data?", "It has not all arrived yet.", "Stop")) {
                event.consume();
            }
        });
        window.setOnHidden(event -> abandon.run());
        window.show();
        return window;
    }

    /** Stops the work if there is any, and otherwise closes the window. */
    static Button cancel(Lane... lanes) {
        Button button = Controls.button("Cancel", () -> {});
        button.setOnAction(event -> Stream.of(lanes)
                .flatMap(lane -> lane.activity().stream())
                .findFirst()
                .ifPresentOrElse(
                        Activity::cancel, () -> button.getScene().getWindow().hide()));
        return button;
    }
}

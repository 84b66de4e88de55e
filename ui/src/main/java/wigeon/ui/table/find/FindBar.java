package wigeon.ui.table.find;

import atlantafx.base.theme.Styles;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.beans.binding.Bindings;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.WrappingRow;

/** The search box over the table. */
public final class FindBar extends HBox {
    private static final int MOST_HIDDEN = 2;
    private static final double CATCH_UP_MILLIS = 200;

    private final FindModel model;
    private final TextField box = Controls.searchBox("Find a value or a column");

    /** {@code closed} gives the focus back. */
    public FindBar(FindModel model, Runnable closed) {
        this.model = model;
        Runnable close = () -> {
            model.open.set(false);
            closed.run();
        };
        box.textProperty().bindBidirectional(model.text);
        addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ESCAPE) {
                close.run();
                key.consume();
            } else if (key.getCode() == KeyCode.ENTER && box.isFocused()) {
                model.move(key.isShiftDown() ? -1 : 1);
                key.consume();
            }
        });
        Label status = Controls.label("", Styles.TEXT_MUTED);
        status.textProperty().bind(model.status);
        Button keep = Controls.button("Keep these rows", () -> {
            model.keepRows();
            closed.run();
        });
        HBox hidden = Controls.row();
        model.status.subscribe(now -> hidden.getChildren()
                .setAll(model.hiddenColumns().stream()
                        .limit(MOST_HIDDEN)
                        .map(column -> Controls.link("Show the hidden column " + column.label(), column.value()))
                        .toList()));
        WrappingRow tools = new WrappingRow(
                Controls.styled(
                        Controls.row(
                                box,
                                Controls.iconButton(
                                        Feather.CHEVRON_UP,
                                        "Previous match (Shift+Enter)",
                                        () -> model.move(-1),
                                        Styles.FLAT),
                                Controls.iconButton(
                                        Feather.CHEVRON_DOWN, "Next match (Enter)", () -> model.move(1), Styles.FLAT)),
                        "find-box"),
                status,
                Controls.shownWhen(Controls.link("Stop", model::cancel), model.lane.busy()),
                Controls.shownWhen(keep, model.anyRows),
                Controls.shownWhen(hidden, Bindings.isNotEmpty(hidden.getChildren())));
        tools.setAlignment(Pos.CENTER_LEFT);
        getChildren()
                .addAll(
                        Controls.growing(tools),
                        Controls.iconButton(Feather.X, "Close the search (Esc)", close, Styles.FLAT));
        getStyleClass().add("find-bar");
        Timeline catchingUp =
                new Timeline(new KeyFrame(javafx.util.Duration.millis(CATCH_UP_MILLIS), tick -> model.catchUp()));
        catchingUp.setCycleCount(Animation.INDEFINITE);
        model.lane.busy().subscribe(busy -> (busy ? (Runnable) catchingUp::play : (Runnable) catchingUp::stop).run());
    }

    public void open() {
        model.open.set(true);
        box.requestFocus();
        box.selectAll();
    }
}

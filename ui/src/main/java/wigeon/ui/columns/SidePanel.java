package wigeon.ui.columns;

import java.util.List;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;
import javafx.stage.PopupWindow;
import javafx.stage.Window;
import wigeon.ui.kit.Controls;

/** A form that is built afresh whenever what it shows changes, and keeps the focus and any typing where they were. */
final class SidePanel extends ScrollPane {
    private final VBox form = Controls.styled(new VBox(), "side-form");
    private final Supplier<List<Node>> content;
    private boolean due;

    SidePanel(Supplier<List<Node>> content, ObservableValue<?>... inputs) {
        this.content = content;
        setContent(form);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        getStyleClass().add("side-panel");
        maxWidthProperty()
                .bind(parentProperty()
                        .flatMap(Parent::layoutBoundsProperty)
                        .map(bounds -> bounds.getWidth() * 0.45)
                        .orElse(Double.MAX_VALUE));
        form.getChildren().setAll(content.get());
        for (ObservableValue<?> input : inputs) {
            input.addListener((property, before, after) -> rebuildSoon());
        }
    }

    /** Not at once: the change may come from a control that is still handling its event. */
    private void rebuildSoon() {
        if (!due) {
            due = true;
            Platform.runLater(this::rebuild);
        }
    }

    private void rebuild() {
        // A press that took the focus from a field must still find its button, and an open list its picker.
        if (form.lookupAll("*").stream().anyMatch(SidePanel::isInUse)) {
            PauseTransition pause = new PauseTransition(javafx.util.Duration.millis(100));
            pause.setOnFinished(event -> rebuild());
            pause.play();
            return;
        }
        due = false;
        Node focused =
                getScene() == null || !form.isFocusWithin() ? null : getScene().getFocusOwner();
        String typed = focused instanceof TextField old && Forms.isBeingTypedIn(old) ? old.getText() : null;
        if (focused instanceof TextField old) {
            Forms.abandon(old);
        }
        form.getChildren().setAll(content.get());
        Node same = focused == null || focused.getId() == null ? null : form.lookup("#" + focused.getId());
        if (same != null) {
            same.requestFocus();
            if (same instanceof TextField field && focused instanceof TextField old) {
                field.setText(typed == null ? field.getText() : typed);
                field.selectRange(old.getAnchor(), old.getCaretPosition());
            }
        } else if (focused != null) {
            requestFocus();
        }
    }

    private static boolean isInUse(Node node) {
        return (node instanceof ButtonBase button && button.isArmed())
                || Window.getWindows().stream()
                        .anyMatch(window -> window instanceof PopupWindow popup
                                && !(popup instanceof Tooltip)
                                && node.equals(popup.getOwnerNode()));
    }
}

package wigeon.ui.kit;

import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;

/** A text field that asks for room for its text, and ends the text with an ellipsis when it gets less. */
public final class TextBox extends TextField {
    private static final PseudoClass CUT = PseudoClass.getPseudoClass("cut");

    /** A plain field would scroll instead, and mean_delay would read as delay. */
    private final Label shortened = Controls.label("", "shortened");

    private final Tooltip whole = new Tooltip();

    public TextBox(String text, String prompt) {
        super(text);
        setPromptText(prompt);
        setAccessibleText(prompt);
        setPrefColumnCount(3);
        getStyleClass().add("text-box");
        whole.textProperty().bind(textProperty());
        shortened.textProperty().bind(textProperty().map(typed -> typed.isEmpty() ? getPromptText() : typed));
        shortened.setManaged(false);
        shortened.setMouseTransparent(true);
        getChildren().add(shortened);
        focusedProperty().addListener((property, before, focused) -> requestLayout());
        textProperty().addListener((property, before, typed) -> requestLayout());
    }

    @Override
    protected double computePrefWidth(double height) {
        return Math.max(
                super.computePrefWidth(height), snappedLeftInset() + shortened.prefWidth(-1) + snappedRightInset() + 2);
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        double room = getWidth() - snappedLeftInset() - snappedRightInset();
        boolean cut = !isFocused() && getLength() > 0 && shortened.prefWidth(-1) > room;
        shortened.resizeRelocate(snappedLeftInset(), 0, room, getHeight());
        shortened.setVisible(cut);
        pseudoClassStateChanged(CUT, cut);
        setTooltip(cut ? whole : null);
    }
}

package wigeon.ui.kit;

import atlantafx.base.theme.Styles;
import java.util.Map;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Control;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.controlsfx.control.textfield.TextFields;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Short ways to make the usual controls. Their labels are plain text: an underscore in a name is not a mnemonic. */
public final class Controls {
    private Controls() {}

    public static Label label(String text, String... styleClasses) {
        return styled(new Label(text), styleClasses);
    }

    /** A label that wraps and is never cut short. */
    public static Label paragraph(String text, String... styleClasses) {
        Label label = label(text, styleClasses);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    public static Button button(String text, Runnable action, String... styleClasses) {
        return acting(styled(new Button(text), styleClasses), action);
    }

    public static Button iconButton(Ikon icon, String description, Runnable action, String... styleClasses) {
        Button button = button("", action, styleClasses);
        button.setGraphic(new FontIcon(icon));
        button.getStyleClass().add(Styles.BUTTON_ICON);
        return described(button, description);
    }

    public static Hyperlink link(String text, Runnable action) {
        return acting(new Hyperlink(text), action);
    }

    public static MenuItem item(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }

    /** The shortcut is spelled like "Shortcut+S", where Shortcut is Ctrl, or Cmd on a Mac. */
    public static MenuItem item(String text, String shortcut, Runnable action) {
        MenuItem item = item(text, action);
        item.setAccelerator(KeyCombination.keyCombination(shortcut));
        return item;
    }

    /** Gives a control its tooltip and its name for screen readers. */
    public static <T extends Control> T described(T control, String description) {
        Tooltip tooltip = new Tooltip(description);
        tooltip.setShowDelay(javafx.util.Duration.millis(400));
        control.setTooltip(tooltip);
        control.setAccessibleText(description);
        return control;
    }

    public static <T extends Node> T styled(T node, String... styleClasses) {
        node.getStyleClass().addAll(styleClasses);
        return node;
    }

    /** The node takes room only while the condition holds. */
    public static <T extends Node> T shownWhen(T node, ObservableValue<Boolean> condition) {
        node.visibleProperty().bind(condition);
        node.managedProperty().bind(node.visibleProperty());
        return node;
    }

    /** The node takes the spare room of its row or column. */
    public static <T extends Region> T growing(T node) {
        HBox.setHgrow(node, Priority.ALWAYS);
        VBox.setVgrow(node, Priority.ALWAYS);
        node.setMaxWidth(Double.MAX_VALUE);
        return node;
    }

    public static Region spacer() {
        return growing(new Region());
    }

    public static HBox row(Node... children) {
        return styled(new HBox(children), "row");
    }

    public static VBox column(Node... children) {
        return styled(new VBox(children), "stack");
    }

    /** A field with a button that clears it. */
    public static TextField searchBox(String prompt) {
        TextField field = TextFields.createClearableTextField();
        field.setPromptText(prompt);
        field.setAccessibleText(prompt);
        return field;
    }

    public static void copy(String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    }

    private static <T extends ButtonBase> T acting(T button, Runnable action) {
        button.setMnemonicParsing(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(event -> action.run());
        return button;
    }
}

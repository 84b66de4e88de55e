package wigeon.ui.columns;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Picker;

/** The pieces that the two side panels of the Columns tab are made of. */
final class Forms {
    private Forms() {}

    static Node labelled(String label, Region control) {
        Label caption = Controls.label(label, "strong");
        caption.setLabelFor(control);
        control.setMaxWidth(Double.MAX_VALUE);
        return Controls.styled(new VBox(caption, control), "form-field");
    }

    static Node labelled(String label, Region control, String hint) {
        return Controls.styled(new VBox(labelled(label, control), hint(hint)), "form-field");
    }

    static Node beside(String label, Region control) {
        Label caption = Controls.label(label, "form-caption");
        caption.setLabelFor(control);
        return Controls.row(caption, Controls.growing(control));
    }

    static boolean isBeingTypedIn(TextField field) {
        return field.getUserData() instanceof StringProperty committed
                && !committed.get().equals(field.getText());
    }

    /** Keeps a field that is about to be replaced from reporting half-typed text as it loses the focus. */
    static void abandon(TextField field) {
        field.setUserData(null);
    }

    static Label hint(String text) {
        return Controls.paragraph(text, Styles.TEXT_MUTED, Styles.TEXT_SMALL);
    }

    /** Reports its text on Enter, or when the focus leaves it changed. Escape puts back what it held. */
    static TextField field(String id, String text, String prompt, Consumer<String> commit) {
        TextField field = new TextField(text);
        field.setId(id);
        field.setPromptText(prompt);
        StringProperty committed = new SimpleStringProperty(text);
        field.setUserData(committed);
        committed.addListener((property, before, after) -> commit.accept(after));
        field.setOnAction(event -> committed.set(field.getText()));
        field.focusedProperty().addListener((property, before, focused) -> {
            if (!focused && field.getUserData() != null) {
                committed.set(field.getText());
            }
        });
        field.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                field.setText(committed.get());
            }
        });
        return field;
    }

    static <T> Picker<T> picker(
            String id, String name, List<T> choices, Function<T, String> naming, @Nullable T shown, Consumer<T> pick) {
        Picker<T> picker = new Picker<>(name, choices, naming).showing(shown).onPick(pick);
        picker.setId(id);
        return picker;
    }

    static CheckBox tick(String id, String label, boolean on, Consumer<Boolean> change) {
        CheckBox box = new CheckBox(label);
        box.setId(id);
        box.setMnemonicParsing(false);
        box.setWrapText(true);
        box.setSelected(on);
        box.setOnAction(event -> change.accept(box.isSelected()));
        return box;
    }
}

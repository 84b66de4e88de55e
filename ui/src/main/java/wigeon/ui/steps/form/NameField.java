package wigeon.ui.steps.form;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import wigeon.ui.kit.Controls;

/**
 * The name that a step gives to a column. Later steps follow each keystroke, so a name that is empty or in use is held
 * back: following it would merge two columns for good.
 */
public final class NameField extends VBox {
    private final TextField field;
    private final Line complaint = new Line();

    /** {@code replaceable} are the columns that the user may choose to overwrite by taking their name. */
    public NameField(Draft<String> name, Supplier<List<String>> taken, List<String> replaceable) {
        field = new TextField(name.get());
        field.setPromptText("Name");
        field.setAccessibleText("Name of the column");
        field.setPrefColumnCount(7);
        field.textProperty().addListener((property, before, text) -> {
            String wanted = text.strip();
            boolean own = wanted.equalsIgnoreCase(name.get());
            boolean inUse = !own
                    && Stream.concat(taken.get().stream(), replaceable.stream()).anyMatch(wanted::equalsIgnoreCase);
            field.pseudoClassStateChanged(Styles.STATE_DANGER, inUse);
            complaint.getChildren().clear();
            if (inUse) {
                complaint.add(Controls.label("That name is in use.", Styles.DANGER));
                if (replaceable.stream().anyMatch(wanted::equalsIgnoreCase)) {
                    Hyperlink replace = Controls.link("Replace that column", () -> name.set(wanted));
                    complaint.add(replace);
                }
            } else if (!wanted.isEmpty() && !wanted.equals(name.get())) {
                name.type(wanted, field);
            }
        });
        field.focusedProperty().addListener((property, was, focused) -> {
            if (focused) {
                // After the click that brought the focus has placed the caret.
                Platform.runLater(field::selectAll);
            } else if (field.getText().isBlank()) {
                field.setText(name.get());
            }
        });
        getStyleClass().addAll("stack", "name-field");
        getChildren().addAll(field, Controls.shownWhen(complaint, Bindings.isNotEmpty(complaint.getChildren())));
        Controls.growing(this);
    }

    /** The field after a word such as "called". */
    public HBox after(String word) {
        Label label = Form.word(word);
        label.setMinWidth(USE_PREF_SIZE);
        HBox row = Controls.row(label, this);
        row.setStyle("-fx-alignment: baseline-left;");
        return row;
    }

    /** Whether {@code name} is {@code suggestion}, perhaps numbered, so that the user has not chosen it. */
    public static boolean isSuggested(String name, String suggestion) {
        return name.isEmpty() || name.matches(Pattern.quote(suggestion) + "(_\\d+)?");
    }
}

package wigeon.ui.steps.form;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import wigeon.engine.schema.Names;
import wigeon.engine.words.Words;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.TextBox;

/**
 * The name that a step gives to a column. Later steps follow each keystroke, so a name that is in use is numbered:
 * following it would merge two columns for good.
 */
public final class NameField extends VBox {
    private final Draft<String> name;
    private final Supplier<List<String>> taken;
    private final List<String> replaceable;
    private final TextField field;
    private final Line line;
    private final VBox complaint = Controls.column();
    private String untyped;

    /**
     * @param words what comes before the box, such as "called"
     * @param replaceable the columns that the user may choose to overwrite by taking their name
     */
    public NameField(
            Form form, String words, Draft<String> name, Supplier<List<String>> taken, List<String> replaceable) {
        this.name = name;
        this.taken = taken;
        this.replaceable = replaceable;
        untyped = name.get();
        field = Form.blankIf(untyped.isEmpty(), Controls.growing(new TextBox(untyped, "Name")));
        field.setAccessibleText("Name of the column");
        field.setPrefColumnCount(5);
        field.textProperty().addListener((property, before, text) -> typed(text.strip()));
        field.focusedProperty().addListener((property, was, focused) -> {
            if (focused) {
                // After the click that brought the focus has placed the caret.
                Platform.runLater(field::selectAll);
            } else if (field.getText().isBlank()) {
                field.setText(name.get());
            }
        });
        form.onPlanned(status -> follow());
        line = new Line(Form.word(words), field);
        getStyleClass().addAll("stack", "name-field");
        getChildren().addAll(line, Controls.shownWhen(complaint, Bindings.isNotEmpty(complaint.getChildren())));
    }

    public NameField followedBy(Node more) {
        line.add(more);
        return this;
    }

    /** Whether {@code name} is {@code suggestion}, perhaps numbered, so that the user has not chosen it. */
    public static boolean isSuggested(String name, String suggestion) {
        return name.isEmpty() || name.matches(Pattern.quote(suggestion) + "(_\\d+)?");
    }

    /** A name that the user has not chosen changes with what is typed in other boxes. */
    private void follow() {
        if (field.getText().equals(untyped) && !untyped.equals(name.get())) {
            untyped = name.get();
            field.setText(untyped);
        }
    }

    private void typed(String text) {
        String wanted = text.isEmpty() ? untyped : text;
        List<String> others = Stream.concat(taken.get().stream(), replaceable.stream())
                .filter(other -> !other.equalsIgnoreCase(name.get()) && !other.equalsIgnoreCase(untyped))
                .toList();
        String given = new Names(others).claim(wanted);
        boolean inUse = !given.equals(wanted);
        field.pseudoClassStateChanged(Styles.STATE_DANGER, inUse);
        complaint.getChildren().clear();
        if (inUse) {
            complaint.getChildren().add(Controls.paragraph(inUse(given), Styles.DANGER));
            if (replaceable.stream().anyMatch(wanted::equalsIgnoreCase)) {
                complaint.getChildren().add(Controls.link("Replace that column", () -> name.set(wanted)));
            }
        }
        if (!given.equals(name.get())) {
            name.type(given, field);
        }
    }

    static String inUse(String given) {
        return "That name is in use, so this column is called " + Words.quoted(given) + ".";
    }
}

package wigeon.ui.steps.form;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.Schema;
import wigeon.engine.step.recipe.Operand;
import wigeon.engine.words.Words;
import wigeon.ui.kit.AutoComplete;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Option;
import wigeon.ui.kit.TextBox;

/** A box to type a value in. It suggests columns as the user types, and its arrow lists them and the real values. */
public final class OperandBox extends StackPane {
    private static final PseudoClass COLUMN = PseudoClass.getPseudoClass("column");

    private final TextField field;

    /** The arrow lists {@code columns}, and the values of {@code valuesOf} unless that is null. */
    public OperandBox(
            Form form, String prompt, Draft<Operand> operand, @Nullable Column valuesOf, List<Column> columns) {
        String column = operand.get().column();
        field = new TextBox(
                column == null ? Objects.requireNonNullElse(operand.get().value(), "") : column, prompt);
        field.pseudoClassStateChanged(COLUMN, column != null);
        // Among numbers a column's name can mean only that column; among text it could be a value.
        boolean takesText = columns.stream().anyMatch(other -> other.type() == ColumnType.TEXT);
        field.textProperty().addListener((property, before, text) -> {
            Optional<Column> named = new Schema(columns).find(text.strip()).filter(found -> !takesText && isWord(text));
            field.pseudoClassStateChanged(COLUMN, named.isPresent());
            // What may yet become a column's name is no mistake until the user leaves the box.
            boolean halfTyped = !takesText
                    && field.isFocused()
                    && !suggestions(text, columns, false).isEmpty();
            operand.type(
                    named.map(found -> Operand.ofColumn(found.name()))
                            .orElse(halfTyped ? Operand.BLANK : Operand.ofValue(text)),
                    field);
        });
        field.focusedProperty().addListener((property, before, focused) -> {
            if (!focused
                    && field.getScene() != null
                    && field.getLength() > 0
                    && operand.get().blank()) {
                operand.type(Operand.ofValue(field.getText()), field);
            }
        });
        AutoComplete.offer(field, typed -> suggestions(typed, columns, takesText), picked -> {
            if (picked.column() != null) {
                field.setText(picked.column());
                field.end();
                field.pseudoClassStateChanged(COLUMN, true);
                operand.type(picked, field);
            }
        });
        getChildren().add(field);
        if (valuesOf != null || !columns.isEmpty()) {
            Runnable offer = () -> {
                field.requestFocus();
                ValueList.pickOne(form, this, valuesOf, columns, operand::set);
            };
            Button arrow = Controls.iconButton(
                    Feather.CHEVRON_DOWN,
                    valuesOf == null ? "Use a column" : "Choose a value or a column",
                    offer,
                    Styles.FLAT,
                    "quiet");
            arrow.setFocusTraversable(false);
            field.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
                if (key.getCode() == KeyCode.DOWN && !key.isShortcutDown()) {
                    offer.run();
                    key.consume();
                }
            });
            setAlignment(arrow, Pos.CENTER_RIGHT);
            getChildren().add(arrow);
            getStyleClass().add("operand-box");
        }
        Controls.growing(this);
    }

    /** With another button in the place of its arrow. The Down key still opens the list. */
    OperandBox withButton(Button button) {
        getChildren().setAll(field, button);
        setAlignment(button, Pos.CENTER_RIGHT);
        return getStyleClass().contains("operand-box") ? this : Controls.styled(this, "operand-box");
    }

    void type(String text) {
        field.setText(text);
    }

    /** The focus comes here while the box is empty. */
    public OperandBox required() {
        Form.blankIf(field.getLength() == 0, field);
        return this;
    }

    public static String promptFor(ColumnType type) {
        return switch (type) {
            case TEXT, OTHER -> "Text";
            case WHOLE_NUMBER, DECIMAL_NUMBER -> "Number";
            case YES_NO -> "Yes or no";
            case DATE, DATE_AND_TIME -> "YYYY-MM-DD";
            case TIME -> "HH:MM";
        };
    }

    /** Where text is a value, it comes first, so that Enter or Tab leaves it as it was typed. */
    private static List<Option<Operand>> suggestions(String typed, List<Column> columns, boolean takesText) {
        if (!isWord(typed) || (takesText && typed.length() < 2)) {
            return List.of();
        }
        List<Option<Operand>> found = Option.matching(
                columns.stream()
                        .map(column -> Option.of(Operand.ofColumn(column.name()), column)
                                .detailed("column"))
                        .toList(),
                typed);
        if (!takesText) {
            return found.size() == 1 && found.get(0).label().equals(typed) ? List.of() : found;
        }
        Option<Operand> asTyped =
                Option.of(Operand.ofValue(typed), Words.quoted(typed)).detailed("as typed");
        return found.isEmpty()
                ? found
                : Stream.concat(Stream.of(asTyped), found.stream()).toList();
    }

    private static boolean isWord(String text) {
        return text.strip().matches("[^\\d.+-].*");
    }
}

package wigeon.ui.steps.form;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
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
import wigeon.ui.kit.Controls;

/** A box to type a value in, whose arrow offers the real values or another column instead. */
public final class OperandBox extends StackPane {
    private final TextField field = new TextField();

    /** The arrow lists {@code columns}, and the values of {@code valuesOf} unless that is null. */
    public OperandBox(
            Form form, String prompt, Draft<Operand> operand, @Nullable Column valuesOf, List<Column> columns) {
        String column = operand.get().column();
        field.setText(column == null ? Objects.requireNonNullElse(operand.get().value(), "") : column);
        field.setPromptText(prompt);
        field.setAccessibleText(prompt);
        field.setPrefColumnCount(Math.max(
                3, Math.min(14, Math.max(field.getLength(), field.getLength() > 0 ? 0 : prompt.length()) * 2 / 3)));
        field.pseudoClassStateChanged(PseudoClass.getPseudoClass("column"), column != null);
        field.textProperty().addListener((property, before, text) -> {
            // Among numbers a column's name can mean only that column; among text it could be a value.
            Optional<Column> named = new Schema(columns)
                    .find(text.strip())
                    .filter(found -> found.type() != ColumnType.TEXT
                            && columns.stream().noneMatch(other -> other.type() == ColumnType.TEXT)
                            && !Character.isDigit(text.strip().charAt(0)));
            field.pseudoClassStateChanged(PseudoClass.getPseudoClass("column"), named.isPresent());
            operand.type(named.map(found -> Operand.ofColumn(found.name())).orElse(Operand.ofValue(text)), field);
        });
        getChildren().add(field);
        if (valuesOf != null || !columns.isEmpty()) {
            Runnable offer = () -> {
                field.requestFocus();
                new ValuesPopup(form, valuesOf, columns)
                        .pickOne(
                                this,
                                entry -> operand.set(
                                        entry.column() == null
                                                ? new Operand(null, entry.value())
                                                : Operand.ofColumn(
                                                        entry.column().name())));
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
}

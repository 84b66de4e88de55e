package wigeon.ui.table.grid;

import java.util.function.Consumer;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import wigeon.ui.table.rows.Selection;
import wigeon.ui.table.rows.TableModel;

/** The box that lies over a cell while the user types in it. Enter, Tab or leaving it keeps the text; Esc does not. */
final class CellEditor extends TextField {
    private static final double LEAST_WIDTH_EM = 9;

    private final TableModel model;
    private Selection cell = Selection.cell(0, 0);
    private @Nullable Consumer<String> done;

    CellEditor(TableModel model) {
        this.model = model;
        getStyleClass().add("cell-editor");
        setAccessibleText("New value of the cell");
        setPromptText("missing");
        setVisible(false);
        addEventHandler(KeyEvent.KEY_PRESSED, this::pressed);

        focusedProperty().subscribe((before, focused) -> {
            // Going to another program is not leaving the cell.
            if (!focused && getScene() != null && !equals(getScene().getFocusOwner())) {
                finish(true);
            }
        });
        model.sheet().subscribe((before, after) -> finish(false));
    }

    void begin(String text, boolean selected, Consumer<String> typed) {
        cell = model.selection().get();
        done = typed;
        setText(text);
        setVisible(true);
        requestFocus();
        selectRange(selected ? 0 : getLength(), getLength());
    }

    void place(Viewport view) {
        if (isVisible() && cell.column() < view.columns()) {
            double width =
                    Math.min(view.width(), Math.max(view.columnWidth(cell.column()) + 1, LEAST_WIDTH_EM * view.em()));
            resizeRelocate(
                    Math.min(view.visibleX(cell.column()) - 1, view.width() - width),
                    Math.max(view.headerHeight(), Math.min(view.y(cell.row()), view.height() - view.rowHeight())) - 1,
                    width,
                    view.rowHeight() + 1);
            layout();
        }
    }

    private void pressed(KeyEvent key) {
        KeyCode code = key.getCode();
        if (code == KeyCode.ENTER || code == KeyCode.TAB || code == KeyCode.ESCAPE) {
            finish(code != KeyCode.ESCAPE);
            int step = key.isShiftDown() ? -1 : 1;
            model.select(Selection.cell(
                    cell.row() + (code == KeyCode.ENTER ? step : 0), cell.column() + (code == KeyCode.TAB ? step : 0)));
            key.consume();
        }
    }

    private void finish(boolean keep) {
        Consumer<String> typed = done;
        if (typed == null) {
            return;
        }
        done = null;
        if (equals(getScene().getFocusOwner())) {
            getParent().requestFocus();
        }
        setVisible(false);
        if (keep) {
            typed.accept(getText());
        }
    }
}

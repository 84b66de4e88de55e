package wigeon.ui.table.grid;

import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.stage.PopupWindow;
import javafx.stage.Window;
import wigeon.engine.os.OperatingSystem;
import wigeon.ui.table.rows.Selection;
import wigeon.ui.table.rows.TableModel;

/** Moves and extends the selection by keyboard, as spreadsheets do. */
public record GridKeys(Grid grid, TableModel model, GridCommands commands) {

    public void install() {
        grid.addEventHandler(KeyEvent.KEY_TYPED, key -> {
            // Some keyboards type signs with Ctrl and Alt together.
            boolean shortcut = key.isMetaDown() || key.isControlDown() != key.isAltDown();
            if (grid.equals(key.getTarget())
                    && !underPopup()
                    && !shortcut
                    && key.getCharacter().matches("[^\\p{Cntrl} ]+")) {
                commands.editCell(key.getCharacter());
                key.consume();
            }
        });
        grid.addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (underPopup() || !grid.equals(key.getTarget())) {
                return;
            }
            if (key.isAltDown()
                    && key.getCode() == KeyCode.DOWN
                    && !model.columns().isEmpty()) {
                grid.reveal(false, true);
                commands.showColumnMenu(model.selection().get().column());
                key.consume();
            } else if (!key.isAltDown() && model.sheet().get().isPresent() && press(key)) {
                key.consume();
            }
        });
    }

    /** Keys that a menu or a profile has no use for are passed on to the window beneath. */
    private boolean underPopup() {
        return Window.getWindows().stream()
                .anyMatch(window -> window instanceof PopupWindow popup && grid.equals(popup.getOwnerNode()));
    }

    private boolean press(KeyEvent key) {
        Selection now = model.selection().get();
        boolean extend = key.isShiftDown();
        boolean far = key.isShortcutDown();
        long row = extend ? Math.min(now.farRow(), model.rows().get() - 1) : now.row();
        int column = extend ? now.farColumn() : now.column();
        int lastColumn = model.columns().size() - 1;
        long page = Math.max(1, (long) grid.view().rowsInView() - 1);
        KeyCode code = key.getCode();
        if (code == KeyCode.UP) {
            move(far ? 0 : row - 1, column, extend);
        } else if (code == KeyCode.DOWN && !far) {
            move(row + 1, column, extend);
        } else if (far && (code == KeyCode.DOWN || code == KeyCode.END)) {
            model.whenCounted(() -> move(model.rows().get() - 1, code == KeyCode.END ? lastColumn : column, extend));
        } else if (code == KeyCode.LEFT || code == KeyCode.RIGHT) {
            int step = far ? lastColumn : 1;
            sideways(code == KeyCode.LEFT ? column - step : column + step, extend);
        } else if (code == KeyCode.HOME && far) {
            move(0, 0, extend);
        } else if (code == KeyCode.HOME || code == KeyCode.END) {
            sideways(code == KeyCode.HOME ? 0 : lastColumn, extend);
        } else if (code == KeyCode.PAGE_UP || code == KeyCode.PAGE_DOWN) {
            long by = code == KeyCode.PAGE_UP ? -page : page;
            grid.scrollTo(grid.view().left(), grid.view().top() + (double) by);
            move(row + by, column, extend);
        } else if (KeyCombination.valueOf(OperatingSystem.current().selectColumnKeys())
                .match(key)) {
            model.select(Selection.columns(now.column(), now.farColumn()));
        } else if (code == KeyCode.SPACE && extend) {
            model.select(new Selection(now.row(), 0, now.farRow(), lastColumn));
        } else if (code == KeyCode.F10 && extend) {
            commands.showFocusMenu();
        } else if (code == KeyCode.F2) {
            commands.editCell("");
        } else if (code == KeyCode.ENTER) {
            commands.toggleRow();
        } else if (code == KeyCode.ESCAPE) {
            model.select(Selection.cell(now.row(), now.column()));
        } else {
            return false;
        }
        return true;
    }

    private void sideways(int column, boolean extend) {
        Selection now = model.selection().get();
        model.select(extend ? now.extendedTo(now.farRow(), column) : Selection.cell(now.row(), column));
        grid.reveal(!extend, true);
    }

    private void move(long row, int column, boolean extend) {
        model.select(extend ? model.selection().get().extendedTo(row, column) : Selection.cell(row, column));
        grid.reveal(true, true);
    }
}

package wigeon.ui.table.grid;

import javafx.scene.AccessibleAttribute;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import wigeon.ui.table.rows.Selection;
import wigeon.ui.table.rows.TableModel;

/** The frame round the focused cell. It is the one cell that is a node, so it is also what screen readers read. */
final class FocusCell extends Region {
    private final TableModel model;

    FocusCell(TableModel model) {
        this.model = model;
        getStyleClass().add("focus-cell");
        setMouseTransparent(true);
        setAccessibleRole(AccessibleRole.TABLE_CELL);
    }

    void place(Viewport view) {
        setAccessibleText(model.describeFocus());
        Selection focus = model.selection().get();
        int column = focus.column();
        double left = view.visibleX(column) - 1;
        double right = Math.min(view.width(), view.x(column) + view.columnWidth(column));
        double top = Math.max(view.headerHeight(), view.y(focus.row())) - 1;
        double bottom = Math.min(view.height(), view.y(focus.row() + 1));
        setVisible(model.rows().get() > 0 && right - left > 2 && bottom - top > 2);
        if (isVisible()) {
            resizeRelocate(left, top, right - left, bottom - top);
        }
    }

    @Override
    public @Nullable Object queryAccessibleAttribute(AccessibleAttribute attribute, Object... parameters) {
        Selection focus = model.selection().get();
        if (attribute == AccessibleAttribute.ROW_INDEX) {
            return (int) Math.min(Integer.MAX_VALUE, focus.row());
        }
        if (attribute == AccessibleAttribute.COLUMN_INDEX) {
            return focus.column();
        }
        return attribute == AccessibleAttribute.SELECTED ? true : super.queryAccessibleAttribute(attribute, parameters);
    }
}

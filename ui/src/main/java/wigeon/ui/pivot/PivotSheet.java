package wigeon.ui.pivot;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Cursor;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import wigeon.engine.display.DisplayTable;
import wigeon.engine.pivot.GroupPath;
import wigeon.engine.pivot.PivotSpec.Side;
import wigeon.engine.pivot.PivotTable;
import wigeon.engine.words.Words;
import wigeon.ui.kit.Controls;
import wigeon.ui.pivot.SheetPainter.Mark;

/** Shows a pivot table in a {@link SheetView}, and says what clicks and keys mean there. */
final class PivotSheet {
    private final PivotModel model;
    private final SheetView view;
    private final ContextMenu menu = new ContextMenu();

    PivotSheet(PivotModel model, SheetView view) {
        this.model = model;
        this.view = view;
        model.shown().subscribe(shown -> shown.ifPresent(table -> view.show(table.display(), marks(table))));
        view.setOnMouseClicked(click -> current().ifPresent(table -> clicked(table, click)));
        view.setOnMouseMoved(move -> view.setCursor(view.headingAt(move).isPresent() ? Cursor.HAND : Cursor.DEFAULT));
        view.addEventHandler(MouseEvent.MOUSE_PRESSED, press -> menu.hide());
        view.addEventHandler(KeyEvent.KEY_PRESSED, key -> current().ifPresent(table -> pressed(table, key)));
        view.setOnContextMenuRequested(request -> current().ifPresent(table -> {
            menu.getItems()
                    .setAll(view.current().get().map(cell -> items(table, cell)).orElse(List.of()));
            menu.getItems().add(Controls.item("Copy the whole table", this::copyAll));
            menu.show(view, request.getScreenX(), request.getScreenY());
        }));
    }

    /** "Helmets in Leeds: double-click to see its rows". */
    String hint() {
        return current()
                .map(table -> view.current()
                        .get()
                        .filter(cell -> cell.column() > 0
                                && cell.column() <= table.columns().size()
                                && cell.row() < table.rows().size())
                        .map(cell -> table.describe(table.rows().get(cell.row()), column(table, cell.column()))
                                + ": double-click to see its rows")
                        .orElse("Double-click a figure to see its rows. Click a heading to sort."))
                .orElse("");
    }

    void copyAll() {
        current().ifPresent(table -> Controls.copy(table.display().tabbed()));
    }

    private Optional<PivotTable> current() {
        return model.shown().get().filter(table -> !model.stale().get());
    }

    private void clicked(PivotTable table, MouseEvent click) {
        if (click.getButton() != MouseButton.PRIMARY) {
            return;
        }
        view.headingAt(click)
                .ifPresent(span -> foldable(table, span)
                        .ifPresentOrElse(
                                group -> model.toggleFold(Side.COLUMNS, group), () -> model.sortBy(span.column())));
        view.cellAt(click)
                .filter(cell -> click.getClickCount() == (folds(table, cell) ? 1 : 2))
                .ifPresent(cell -> open(table, cell));
    }

    private void pressed(PivotTable table, KeyEvent key) {
        view.current().get().ifPresent(cell -> {
            if (key.getCode() == KeyCode.ENTER || key.getCode() == KeyCode.SPACE) {
                open(table, cell);
                key.consume();
            } else if (key.getCode() == KeyCode.C && key.isShortcutDown()) {
                Controls.copy(table.display()
                        .rows()
                        .get(cell.row())
                        .get(cell.column())
                        .text());
                key.consume();
            }
        });
    }

    private void open(PivotTable table, SheetView.Position cell) {
        GroupPath row = table.rows().get(cell.row());
        if (folds(table, cell)) {
            model.toggleFold(Side.ROWS, row);
        } else {
            model.showRowsBehind(row, column(table, cell.column()));
        }
    }

    private List<MenuItem> items(PivotTable table, SheetView.Position cell) {
        GroupPath row = table.rows().get(cell.row());
        GroupPath column = column(table, cell.column());
        List<MenuItem> items = new ArrayList<>();
        items.add(Controls.item("Show the rows behind it", () -> model.showRowsBehind(row, column)));
        for (boolean descending : List.of(true, false)) {
            items.add(Controls.item(
                    descending ? "Sort by this column, descending" : "Sort by this column, ascending",
                    () -> model.change(spec -> spec.sorted(PivotModel.sortOf(table, cell.column(), descending)))));
        }
        for (Side side : Side.values()) {
            GroupPath inner = side == Side.ROWS ? row : column;
            GroupPath group = table.canFold(side, inner) ? inner : inner.within(Math.max(0, inner.depth() - 1));
            if (table.canFold(side, group)) {
                String name = side == Side.ROWS
                        ? table.describe(group, GroupPath.TOTAL)
                        : table.describe(GroupPath.TOTAL, group);
                items.add(Controls.item(
                        (table.isFolded(side, group) ? "Unfold " : "Fold ") + Words.quoted(name),
                        () -> model.toggleFold(side, group)));
            }
        }
        return items;
    }

    private static boolean folds(PivotTable table, SheetView.Position cell) {
        return cell.column() == 0 && table.canFold(Side.ROWS, table.rows().get(cell.row()));
    }

    private static GroupPath column(PivotTable table, int column) {
        return column == 0 ? GroupPath.TOTAL : table.columns().get(column - 1).group();
    }

    /** The group that a heading names, if that has groups within it. */
    private static Optional<GroupPath> foldable(PivotTable table, DisplayTable.Span span) {
        return Optional.of(column(table, span.column()))
                .filter(group -> group.depth() > span.row())
                .map(group -> group.within(span.row() + 1))
                .filter(group -> table.canFold(Side.COLUMNS, group));
    }

    private static SheetPainter.Marks marks(PivotTable table) {
        return new SheetPainter.Marks(
                row -> foldMark(table, Side.ROWS, table.rows().get(row)),
                span -> Stream.concat(
                                foldable(table, span).stream().map(group -> foldMark(table, Side.COLUMNS, group)),
                                Stream.ofNullable(table.spec().sort())
                                        .filter(sort ->
                                                span.heading().children().isEmpty()
                                                        && sort.equals(PivotModel.sortOf(
                                                                table, span.column(), sort.descending())))
                                        .map(sort -> sort.descending() ? Mark.DOWN : Mark.UP))
                        .toList(),
                table.spec().rows().size() > 1);
    }

    private static Mark foldMark(PivotTable table, Side side, GroupPath group) {
        return !table.canFold(side, group) ? Mark.NONE : table.isFolded(side, group) ? Mark.FOLDED : Mark.OPEN;
    }
}

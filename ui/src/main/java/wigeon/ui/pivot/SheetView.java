package wigeon.ui.pivot;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.geometry.Orientation;
import javafx.scene.AccessibleRole;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.util.Subscription;
import wigeon.engine.display.DisplayCell;
import wigeon.engine.display.DisplayTable;
import wigeon.engine.display.Heading;
import wigeon.ui.chart.draw.Look;
import wigeon.ui.document.Document;
import wigeon.ui.kit.Theme;

/** A finished table that scrolls, with a current cell that the mouse and the arrow keys move. */
final class SheetView extends Region {
    private final Theme theme;
    private final Canvas canvas = new Canvas();
    private final ScrollBar across = new ScrollBar();
    private final ScrollBar down = new ScrollBar();
    private final ReadOnlyObjectWrapper<Optional<Position>> current = new ReadOnlyObjectWrapper<>(Optional.empty());
    private DisplayTable table = new DisplayTable(List.of(Heading.of("", false)), List.of());
    private SheetPainter.Marks marks = SheetPainter.Marks.NONE;
    private SheetPainter painter;

    /** A cell, counted from 0. */
    record Position(int row, int column) {}

    SheetView(Document document, Theme theme) {
        this.theme = theme;
        painter = measure();
        down.setOrientation(Orientation.VERTICAL);
        getChildren().addAll(canvas, across, down);
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.TEXT);
        setMinSize(0, 0);
        setPrefSize(0, 0);
        Stream.of(across.valueProperty(), down.valueProperty(), current)
                .forEach(input -> input.addListener((property, was, now) -> paint()));
        current.subscribe(place -> setAccessibleText(place.map(this::spoken).orElse("Table. Use the arrow keys.")));
        document.onClose(Subscription.combine(
                theme.dark().subscribe((was, dark) -> show(table, marks)),
                theme.textSize().subscribe((was, size) -> show(table, marks)))::unsubscribe);
        setOnScroll(wheel -> {
            scroll(across, across.getValue() - wheel.getDeltaX());
            scroll(down, down.getValue() - wheel.getDeltaY());
        });
        canvas.setOnMousePressed(press -> {
            requestFocus();
            cellAt(press).ifPresent(cell -> current.set(Optional.of(cell)));
        });
        addEventHandler(KeyEvent.KEY_PRESSED, this::steer);
    }

    void show(DisplayTable newTable, SheetPainter.Marks newMarks) {
        table = newTable;
        marks = newMarks;
        painter = measure();
        Optional<Position> kept =
                current.get().filter(cell -> cell.row() < table.rows().size() && cell.column() < table.columns());
        current.set(Optional.empty());
        current.set(kept);
        requestLayout();
    }

    ReadOnlyObjectProperty<Optional<Position>> current() {
        return current.getReadOnlyProperty();
    }

    Optional<Position> cellAt(MouseEvent mouse) {
        int column = columnAt(mouse);
        int row = (int) ((mouse.getY() - painter.headingHeight() + down.getValue()) / painter.rowHeight());
        return column >= 0
                        && mouse.getY() >= painter.headingHeight()
                        && row < table.rows().size()
                ? Optional.of(new Position(row, column))
                : Optional.empty();
    }

    Optional<DisplayTable.Span> headingAt(MouseEvent mouse) {
        return painter.spanAt(columnAt(mouse), mouse.getY());
    }

    @Override
    protected void layoutChildren() {
        double bar = Math.ceil(down.prefWidth(-1));
        across.setVisible(painter.width() > getWidth() - bar);
        double height = Math.max(0, getHeight() - (across.isVisible() ? bar : 0));
        down.setVisible(painter.height() > height);
        canvas.setWidth(Math.max(0, getWidth() - bar));
        canvas.setHeight(height);
        across.resizeRelocate(0, height, canvas.getWidth(), bar);
        down.resizeRelocate(Math.min(canvas.getWidth(), painter.width() + 2), 0, bar, height);
        fit(across, painter.width(), canvas.getWidth());
        fit(down, painter.height(), height);
        paint();
    }

    private int columnAt(MouseEvent mouse) {
        return mouse.getTarget().equals(canvas) ? painter.columnAt(mouse.getX(), across.getValue()) : -1;
    }

    private void fit(ScrollBar bar, double whole, double view) {
        bar.setMax(Math.max(0, whole - view));
        bar.setVisibleAmount(bar.getMax() * view / whole);
        bar.setUnitIncrement(painter.rowHeight());
        bar.setBlockIncrement(view / 2);
        scroll(bar, bar.getValue());
    }

    private static void scroll(ScrollBar bar, double value) {
        bar.setValue(Math.max(0, Math.min(bar.getMax(), value)));
    }

    private void steer(KeyEvent key) {
        Position from = current.get().orElse(new Position(-1, 0));
        int page = Math.max(1, (int) ((canvas.getHeight() - painter.headingHeight()) / painter.rowHeight()));
        Position to = switch (key.getCode()) {
            case UP -> new Position(from.row() - 1, from.column());
            case DOWN -> new Position(from.row() + 1, from.column());
            case LEFT -> new Position(from.row(), from.column() - 1);
            case RIGHT -> new Position(from.row(), from.column() + 1);
            case PAGE_UP -> new Position(from.row() - page, from.column());
            case PAGE_DOWN -> new Position(from.row() + page, from.column());
            case HOME -> new Position(key.isShortcutDown() ? 0 : from.row(), 0);
            case END -> new Position(key.isShortcutDown() ? table.rows().size() : from.row(), table.columns());
            default -> from;
        };
        if (to.equals(from) || table.rows().isEmpty()) {
            return;
        }
        key.consume();
        int row = Math.max(0, Math.min(table.rows().size() - 1, to.row()));
        int column = Math.max(0, Math.min(table.columns() - 1, to.column()));
        double top = row * painter.rowHeight();
        scroll(
                down,
                Math.min(
                        top,
                        Math.max(
                                down.getValue(),
                                top + painter.headingHeight() + painter.rowHeight() - canvas.getHeight())));
        scroll(
                across,
                Math.min(
                        painter.left(column) - painter.left(1),
                        Math.max(across.getValue(), painter.left(column + 1) - canvas.getWidth())));
        current.set(Optional.of(new Position(row, column)));
    }

    private String spoken(Position cell) {
        List<DisplayCell> row = table.rows().get(cell.row());
        return row.get(cell.column()).text() + ", "
                + table.columnHeadings().get(cell.column()).text() + ", "
                + row.get(0).text();
    }

    private SheetPainter measure() {
        return new SheetPainter(
                table, marks, new Look(theme.dark().get(), theme.textSize().get()));
    }

    private void paint() {
        Position cell = current.get().orElse(new Position(-1, -1));
        painter.paint(
                canvas.getGraphicsContext2D(),
                Math.rint(across.getValue()),
                Math.rint(down.getValue()),
                cell.row(),
                cell.column());
    }
}

package wigeon.ui.table.grid;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.geometry.Orientation;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleAttribute;
import javafx.scene.AccessibleRole;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.ScrollBar;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import wigeon.engine.schema.Schema;
import wigeon.ui.table.profile.ProfilesModel;
import wigeon.ui.table.rows.Selection;
import wigeon.ui.table.rows.ShownRows;
import wigeon.ui.table.rows.TableModel;

/** The table, drawn on a canvas: its cost depends on the size of the window, not of the data. */
public final class Grid extends Region {
    private static final double LEAST_THUMB = 0.05;
    private static final int ROWS_AHEAD = 30;

    private final TableModel model;
    private final ProfilesModel profiles;
    private final Viewport view = new Viewport();
    private final Canvas canvas = new Canvas();
    private final GridPen pen = new GridPen(canvas, this::requestLayout);
    private final ColumnWidths widths = new ColumnWidths(pen);
    private final ScrollBar down = new ScrollBar();
    private final ScrollBar across = new ScrollBar();
    private final FocusCell focusCell;
    private final CellEditor editor;
    private String sought = "";
    private Optional<String> lastFrozen = Optional.empty();
    private Spot hover = new Spot.Nowhere();
    private @Nullable ShownRows measured;
    private boolean revealRow;
    private boolean revealColumn;
    private boolean placing;

    public Grid(TableModel model, ProfilesModel profiles) {
        this.model = model;
        this.profiles = profiles;
        focusCell = new FocusCell(model);
        editor = new CellEditor(model);
        getStyleClass().add("data-grid");
        setAccessibleRole(AccessibleRole.TABLE_VIEW);
        setAccessibleText("Rows");
        setFocusTraversable(true);
        setMinSize(0, 0);
        setPrefSize(0, 0);
        down.setOrientation(Orientation.VERTICAL);
        getChildren().addAll(pen, canvas, focusCell, editor, down, across);
        getChildren().forEach(child -> child.setManaged(false));
        Stream.of(down, across)
                .forEach(bar -> bar.valueProperty().subscribe((before, after) -> {
                    if (!placing) {
                        scrollTo(across.getValue(), down.getValue());
                    }
                }));
        Stream.of(model.sheet(), model.arrivals(), model.stale(), model.selection(), profiles.changes())
                .forEach(input -> input.addListener((property, before, after) -> requestLayout()));
        model.selection()
                .subscribe((before, after) -> notifyAccessibleAttributeChanged(AccessibleAttribute.FOCUS_ITEM));
    }

    public Viewport view() {
        return view;
    }

    Canvas canvas() {
        return canvas;
    }

    /** How many columns stay in view while the rest scroll: none at steps that lack the last of them. */
    public int frozen() {
        return lastFrozen
                .map(name -> new Schema(model.columns()).names().indexOf(name) + 1)
                .orElse(0);
    }

    public void freeze(int count) {
        lastFrozen = count == 0
                ? Optional.empty()
                : Optional.of(model.columns().get(count - 1).name());
        requestLayout();
    }

    /** Marks the cells that hold a text; none if it is empty. */
    public void mark(String text) {
        sought = text.toLowerCase(Locale.ROOT);
        requestLayout();
    }

    /** Lets the user type over the focused cell, starting from {@code text}. */
    public void edit(String text, boolean selected, Consumer<String> typed) {
        editor.begin(text, selected, typed);
        reveal(true, true);
    }

    Optional<HeaderPainter> header() {
        return Optional.ofNullable(measured).map(sheet -> new HeaderPainter(pen, view, sheet, profiles));
    }

    Spot spotAt(double x, double y) {
        if (measured == null || model.sheet().get().filter(measured::equals).isEmpty()) {
            return new Spot.Nowhere();
        }
        if (y < view.headerHeight()) {
            return header().orElseThrow().spotAt(x, y);
        }
        long row = view.rowAt(y);
        int column = view.columnAt(x);
        if (row >= model.rows().get() || column >= view.columns()) {
            return new Spot.Nowhere();
        }
        return column < 0 ? new Spot.RowNumber(row) : new Spot.Cell(row, column);
    }

    void hover(Spot spot) {
        Spot shown = spot instanceof Spot.Cell || spot instanceof Spot.RowNumber ? new Spot.Nowhere() : spot;
        if (!shown.equals(hover)) {
            hover = shown;
            requestLayout();
        }
    }

    public void scrollTo(double left, double top) {
        view.scrollTo(left, top);
        requestLayout();
    }

    /** Scrolls the selection's moving corner into view. */
    public void reveal(boolean row, boolean column) {
        revealRow |= row;
        revealColumn |= column;
        requestLayout();
    }

    void resizeColumn(int column, double width) {
        widths.choose(model.columns().get(column), width);
        requestLayout();
    }

    public void fitColumn(int column) {
        model.sheet().get().ifPresent(sheet -> widths.fit(sheet, column, view));
        requestLayout();
    }

    public void resetWidths() {
        model.sheet().get().ifPresent(widths::reset);
        requestLayout();
    }

    /** The point on screen under a column's name, or under one of its cells. */
    public Point2D below(int column, OptionalLong row) {
        layout();
        double y = row.isPresent() ? view.y(row.getAsLong() + 1) : view.rowHeight() + 2;
        return localToScreen(view.visibleX(column), Math.max(0, Math.min(y, view.height())));
    }

    @Override
    protected void layoutChildren() {
        model.sheet().get().ifPresent(sheet -> {
            follow(sheet);
            place(sheet);
            while (widths.makeRoom(sheet, view)) {
                place(sheet);
            }
            revealRow = false;
            revealColumn = false;
            paint(sheet);
            List<Integer> columns = view.columnsInView();
            long last = Math.min(model.rows().get() - 1, view.lastRow() + ROWS_AHEAD);
            sheet.pages()
                    .want(
                            Math.max(0, view.firstRow() - ROWS_AHEAD),
                            last,
                            columns,
                            !model.stale().get());
            profiles.show(columns.stream().map(sheet.columns()::get).toList());
        });
    }

    private void follow(ShownRows sheet) {
        ShownRows before = measured;
        if (sheet.equals(before)) {
            return;
        }
        measured = sheet;
        hover = new Spot.Nowhere();
        widths.follow(sheet);
        if (before == null) {
            return;
        }
        List<String> names = sheet.result().schema().names();
        Set<String> known = new HashSet<>(before.result().schema().names());
        List<String> added =
                names.stream().filter(name -> !known.contains(name)).toList();
        boolean otherColumns = names.size() < known.size() / 2 || added.size() == names.size();
        view.scrollTo(otherColumns ? 0 : view.left(), sheet.beginsLike(before) ? view.top() : 0);
        if (added.size() == 1 && names.size() == known.size() + 1) {
            model.select(Selection.cell(model.selection().get().row(), names.indexOf(added.get(0))));
            revealColumn = true;
        }
    }

    private void place(ShownRows sheet) {
        view.setColumns(widths.pixels(sheet.columns()), frozen());
        double thickness = Math.ceil(down.prefWidth(-1));
        long rows = model.rows().get();
        view.resize(Math.max(0, getWidth() - thickness), Math.max(0, getHeight() - thickness), pen.em(), rows);
        Selection selection = model.selection().get();
        if (revealRow) {
            view.revealRow(selection.farRow() == Selection.END ? selection.row() : selection.farRow());
        }
        if (revealColumn) {
            view.revealColumn(selection.farColumn());
        }
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        placing = true;
        set(down, view.top(), view.greatestTop(), view.rowsInView(), 1);
        set(across, view.left(), view.greatestLeft(), view.width() - view.frozenEdge(), 3 * view.em());
        placing = false;
        down.resizeRelocate(view.width(), view.headerHeight(), thickness, view.height() - view.headerHeight());
        across.resizeRelocate(0, view.height(), view.width(), thickness);
        down.layout();
        across.layout();
        focusCell.place(view);
        editor.place(view);
    }

    private static void set(ScrollBar bar, double value, double greatest, double inView, double step) {
        bar.setVisible(greatest > 0);
        bar.setMax(greatest);
        bar.setValue(value);
        bar.setVisibleAmount(greatest * Math.max(LEAST_THUMB, inView / (greatest + inView)));
        bar.setBlockIncrement(inView * 0.9);
        bar.setUnitIncrement(step);
    }

    private void paint(ShownRows sheet) {
        Selection selection = model.selection().get();
        boolean stale = model.stale().get();
        BodyPainter body = new BodyPainter(pen, view, sheet, selection, stale, sought);
        HeaderPainter header = header().orElseThrow();
        pen.clear();
        List<Integer> columns = new ArrayList<>(view.columnsInView());
        // Frozen columns come last, to cover those that have scrolled under them.
        Collections.rotate(columns, -view.frozen());
        for (int column : columns) {
            body.column(column);
            header.column(column, selection.farRow() == Selection.END && selection.hasColumn(column), hover, stale);
        }
        body.rowNumbers();
        pen.fill(Ink.PAPER, 0, 0, view.gutter() - 1, view.headerHeight());
        if (view.frozen() > 0 || view.left() > 0) {
            pen.fill(view.frozen() > 0 ? Ink.FAINT : Ink.RULE, view.frozenEdge() - 1, 0, 1, view.y(view.lastRow() + 1));
        }
        if (down.isVisible()) {
            pen.fill(Ink.PAPER, view.width(), 0, getWidth(), getHeight());
        }
        if (across.isVisible()) {
            pen.fill(Ink.PAPER, 0, view.height(), getWidth(), getHeight());
        }
        pen.fill(Ink.RULE, 0, view.headerHeight() - 1, getWidth(), 1);
    }

    @Override
    public @Nullable Object queryAccessibleAttribute(AccessibleAttribute attribute, Object... parameters) {
        if (attribute == AccessibleAttribute.ROW_COUNT) {
            return (int) Math.min(Integer.MAX_VALUE, model.rows().get());
        }
        if (attribute == AccessibleAttribute.COLUMN_COUNT) {
            return model.columns().size();
        }
        if (attribute == AccessibleAttribute.SELECTED_ITEMS) {
            return FXCollections.observableArrayList(focusCell);
        }
        if (attribute == AccessibleAttribute.CELL_AT_ROW_COLUMN) {
            Selection focus = model.selection().get();
            return List.of(parameters).equals(List.of((int) focus.row(), focus.column())) ? focusCell : null;
        }
        return attribute == AccessibleAttribute.FOCUS_ITEM
                ? focusCell
                : super.queryAccessibleAttribute(attribute, parameters);
    }
}

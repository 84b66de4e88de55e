package wigeon.ui.table.grid;

import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.canvas.Canvas;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import wigeon.ui.table.rows.Selection;
import wigeon.ui.table.rows.TableModel;

/** Selecting, resizing, scrolling and filtering with the mouse. */
public final class GridMouse {
    private static final double AUTOSCROLL_MILLIS = 50;
    private static final double AUTOSCROLL_SHARE = 0.5;

    private final Grid grid;
    private final TableModel model;
    private final GridCommands commands;
    private final HeaderTip tip;
    private final Timeline autoscroll =
            new Timeline(new KeyFrame(javafx.util.Duration.millis(AUTOSCROLL_MILLIS), event -> scrollTowardsPointer()));
    private Spot pressed = new Spot.Nowhere();
    private Point2D pointer = Point2D.ZERO;
    private double grip;

    public GridMouse(Grid grid, TableModel model, GridCommands commands, HeaderTip tip) {
        this.grid = grid;
        this.model = model;
        this.commands = commands;
        this.tip = tip;
    }

    public void install() {
        Canvas canvas = grid.canvas();
        canvas.setOnMouseMoved(mouse -> hover(spotAt(mouse)));
        canvas.setOnMouseExited(mouse -> hover(mouse.isPrimaryButtonDown() ? pressed : new Spot.Nowhere()));
        canvas.setOnMousePressed(this::press);
        canvas.setOnMouseDragged(this::drag);
        canvas.setOnMouseReleased(this::release);
        grid.setOnScroll(scroll -> {
            Viewport view = grid.view();
            boolean byLines = scroll.getTextDeltaYUnits() == ScrollEvent.VerticalTextScrollUnits.LINES;
            double rows = byLines ? scroll.getTextDeltaY() : scroll.getDeltaY() / view.rowHeight();
            grid.scrollTo(view.left() - scroll.getDeltaX(), view.top() - rows);
            hover(new Spot.Nowhere());
            scroll.consume();
        });
        grid.setOnContextMenuRequested(this::offerMenu);
        grid.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ESCAPE) {
                forget();
            }
        });
        model.sheet().subscribe((before, after) -> forget());
        autoscroll.setCycleCount(Animation.INDEFINITE);
    }

    private void forget() {
        pressed = new Spot.Nowhere();
        autoscroll.stop();
        hover(pressed);
    }

    /** The profiles of old rows say nothing of the new ones, so they take no clicks. */
    private Spot spotAt(MouseEvent mouse) {
        Spot spot = grid.spotAt(mouse.getX(), mouse.getY());
        boolean profile = spot instanceof Spot.Bars || spot instanceof Spot.Caption;
        return profile && model.stale().get() ? new Spot.Nowhere() : spot;
    }

    private void hover(Spot spot) {
        grid.hover(spot);
        tip.show(spot);
        boolean link = spot instanceof Spot.Bars || spot instanceof Spot.Caption;
        grid.canvas().setCursor(spot instanceof Spot.Edge ? Cursor.H_RESIZE : link ? Cursor.HAND : Cursor.DEFAULT);
    }

    private void press(MouseEvent mouse) {
        grid.requestFocus();
        commands.hideMenu();
        if (mouse.getButton() != MouseButton.PRIMARY || mouse.isPopupTrigger()) {
            pressed = new Spot.Nowhere();
            return;
        }
        pressed = spotAt(mouse);
        pointer = new Point2D(mouse.getX(), mouse.getY());
        if (pressed instanceof Spot.Edge edge) {
            grip = grid.view().columnWidth(edge.column()) - mouse.getX();
        } else if (mouse.isShiftDown()) {
            extend();
        } else {
            selectAt(pressed);
        }
    }

    private void selectAt(Spot spot) {
        if (spot instanceof Spot.Cell cell) {
            model.select(Selection.cell(cell.row(), cell.column()));
        } else if (spot instanceof Spot.RowNumber number) {
            model.select(
                    new Selection(number.row(), 0, number.row(), model.columns().size() - 1));
        } else if (spot instanceof Spot.Title title) {
            model.select(Selection.columns(title.column(), title.column()));
        }
    }

    private void drag(MouseEvent mouse) {
        pointer = new Point2D(mouse.getX(), mouse.getY());
        if (pressed instanceof Spot.Edge edge) {
            grid.resizeColumn(edge.column(), grip + mouse.getX());
        } else if (pressed instanceof Spot.Bars bars) {
            HeaderPainter header = grid.header().orElseThrow();
            int last = header.bars(bars.column()).size() - 1;
            int reached = Math.max(0, Math.min(last, header.barAt(bars.column(), mouse.getX())));
            pressed = new Spot.Bars(bars.column(), bars.from(), reached);
            hover(pressed);
        } else if (selects()) {
            extend();
            autoscroll.play();
        }
    }

    private boolean selects() {
        return pressed instanceof Spot.Cell || pressed instanceof Spot.RowNumber || pressed instanceof Spot.Title;
    }

    private void extend() {
        Viewport view = grid.view();
        long row = view.rowAt(Math.max(view.headerHeight(), Math.min(view.height(), pointer.getY())));
        int column = view.columnAt(Math.max(view.gutter(), Math.min(view.width(), pointer.getX())));
        Selection now = model.selection().get();
        if (pressed instanceof Spot.Cell) {
            model.select(now.extendedTo(row, column));
        } else if (pressed instanceof Spot.RowNumber) {
            model.select(new Selection(now.row(), 0, row, model.columns().size() - 1));
        } else if (pressed instanceof Spot.Title) {
            model.select(Selection.columns(now.column(), column));
        }
    }

    private void scrollTowardsPointer() {
        Viewport view = grid.view();
        double x =
                pressed instanceof Spot.RowNumber ? 0 : beyond(pointer.getX(), view.gutter(), view.width() - view.em());
        double y = pressed instanceof Spot.Title ? 0 : beyond(pointer.getY(), view.headerHeight(), view.height());
        if (x != 0 || y != 0) {
            grid.scrollTo(view.left() + x, view.top() + y / view.rowHeight());
            extend();
        }
    }

    private static double beyond(double place, double start, double end) {
        return (place - Math.max(start, Math.min(end, place))) * AUTOSCROLL_SHARE;
    }

    private void release(MouseEvent mouse) {
        if (!mouse.isStillSincePress()) {
            drag(mouse);
        }
        Spot spot = pressed;
        forget();
        boolean twice = mouse.getClickCount() == 2;
        if (spot instanceof Spot.Bars bars
                && mouse.getClickCount() <= 1
                && !model.stale().get()) {
            commands.keepBars(bars);
        } else if (spot instanceof Spot.Caption caption && mouse.isStillSincePress()) {
            commands.openProfile(caption.column());
        } else if (spot instanceof Spot.Title title && mouse.isStillSincePress() && !mouse.isShiftDown()) {
            commands.showColumnMenu(title.column());
        } else if (spot instanceof Spot.Edge edge && twice) {
            grid.fitColumn(edge.column());
        } else if (twice && spot instanceof Spot.Cell) {
            commands.editCell("");
        } else if (twice && spot instanceof Spot.RowNumber) {
            commands.showRow();
        }
    }

    private void offerMenu(ContextMenuEvent request) {
        request.consume();
        hover(new Spot.Nowhere());
        Selection now = model.selection().get();
        if (request.isKeyboardTrigger()) {
            commands.showFocusMenu();
            return;
        }
        Spot spot = grid.spotAt(request.getX(), request.getY());
        int column = grid.view().columnAt(request.getX());
        if (request.getY() < grid.view().headerHeight()
                && !(spot instanceof Spot.Nowhere)
                && column < model.columns().size()) {
            if (now.farRow() != Selection.END || !now.hasColumn(column)) {
                selectAt(new Spot.Title(column));
            }
            commands.showColumnMenu(column);
        } else if (spot instanceof Spot.Cell || spot instanceof Spot.RowNumber) {
            long row = grid.view().rowAt(request.getY());
            if (!now.hasRow(row) || !now.hasColumn(column)) {
                selectAt(spot);
            }
            commands.showCellMenu(row, Math.max(0, column), new Point2D(request.getScreenX(), request.getScreenY()));
        }
    }
}

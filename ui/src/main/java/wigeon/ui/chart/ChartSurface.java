package wigeon.ui.chart;

import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.SVGPath;
import org.jfree.chart.fx.ChartCanvas;
import org.jspecify.annotations.Nullable;
import wigeon.engine.chart.Captions;
import wigeon.engine.chart.ChartStyle;
import wigeon.ui.chart.draw.Figure;
import wigeon.ui.chart.draw.Look;
import wigeon.ui.chart.draw.Wording;
import wigeon.ui.chart.draw.Zoom;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Theme;

/** The drawn chart, with its tooltips and zoom. */
final class ChartSurface extends Region {
    private static final double SHORTEST_DRAG = 8;
    private static final double LEAST_LINES = 24;
    private static final double LEAST_EMS = 44;

    private final Theme theme;

    private final SVGPath highlight = Controls.styled(new SVGPath(), "chart-highlight");
    private final Rectangle band = Controls.styled(new Rectangle(), "chart-band");
    private final Label tip = Controls.paragraph("", "chart-tip");
    private final ObjectProperty<Optional<Zoom>> zoom = new SimpleObjectProperty<>(Optional.empty());
    private Optional<Wording> chart = Optional.empty();
    private Optional<Figure> figure = Optional.empty();
    private Point2D pressed = Point2D.ZERO;
    private @Nullable ChartCanvas canvas;
    private boolean outdated;
    private double drawnEm;

    ChartSurface(Theme theme) {
        this.theme = theme;
        setId("chart");
        setMinSize(0, 0);
        setPrefSize(0, 0);
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setAccessibleHelp("Plus zooms in, the arrow keys move the view, and Escape shows everything.");
        Stream.of(tip, band, highlight).forEach(this::putBehind);
        hidePointers();
        setOnMouseMoved(event -> point(event.getX(), event.getY()));
        setOnMouseExited(event -> hidePointers());
        setOnMousePressed(event -> {
            requestFocus();
            pressed = new Point2D(event.getX(), event.getY());
        });
        setOnMouseDragged(event -> {
            hidePointers();
            selection(event).ifPresent(area -> showBand(area));
        });
        setOnMouseReleased(event -> {
            hidePointers();
            selection(event)
                    .flatMap(area -> figure.flatMap(drawn -> drawn.zoomTo(area)))
                    .ifPresent(view -> zoom.set(Optional.of(view)));
        });
        setOnMouseClicked(event -> {
            if (event.getClickCount() == 2) {
                zoom.set(Optional.empty());
            }
        });
        setOnKeyPressed(this::steer);
        zoom.addListener((property, before, after) -> redraw());
    }

    /** Empty while the whole chart is in view. */
    ObjectProperty<Optional<Zoom>> zoom() {
        return zoom;
    }

    void show(Optional<Wording> next) {
        boolean sameAxes = chart.map(ChartSurface::withoutCaptions).equals(next.map(ChartSurface::withoutCaptions));
        chart = next;
        if (!sameAxes) {
            zoom.set(Optional.empty());
        }
        setAccessibleText(next.map(words ->
                        words.spec().kind().label() + ": " + words.title() + ". " + String.join(" ", words.notes()))
                .orElse("No chart"));
        redraw();
    }

    /** Draws at the next layout, so that several changes in a row cost one drawing. */
    void redraw() {
        outdated = true;
        hidePointers();
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        if (canvas == null) {
            if (chart.isEmpty()) {
                return;
            }
            // Made late, because it loads much of AWT, which the first chart's background work has done by now.
            canvas = new ChartCanvas(null);
            putBehind(canvas);
        }
        if (!outdated && canvas.getWidth() == getWidth() && canvas.getHeight() == getHeight()) {
            return;
        }
        // Text gives way before the plot does.
        double room = Math.floor(Math.min(getHeight() / LEAST_LINES, getWidth() / LEAST_EMS));
        double em = Math.max(Theme.SMALLEST_TEXT_SIZE, Math.min(theme.textSize().get(), room));
        if (outdated || em != drawnEm) {
            drawnEm = em;
            Look look = new Look(theme.dark().get(), em);
            figure = chart.map(words -> new Figure(words.spec(), words.computed(), look, zoom.get()));
            outdated = false;
        }
        // With a chart in it, the canvas would draw once for the width and again for the height.
        canvas.setChart(null);
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        canvas.setChart(figure.map(Figure::chart).orElse(null));
    }

    /** The surface takes the mouse itself: the canvas's handlers know nothing of panels, and redraw on every click. */
    private void putBehind(Node part) {
        part.setManaged(false);
        part.setMouseTransparent(true);
        getChildren().add(0, part);
    }

    private static Wording withoutCaptions(Wording words) {
        return new Wording(
                words.spec().with(Captions.AUTOMATIC).with(ChartStyle.AUTOMATIC).withReference(null), words.computed());
    }

    private Optional<Rectangle2D> selection(MouseEvent event) {
        return figure.filter(drawn -> event.getButton() == MouseButton.PRIMARY)
                .flatMap(drawn -> drawn.selection(pressed.getX(), pressed.getY(), event.getX(), event.getY()))
                .filter(area -> Math.min(area.getWidth(), area.getHeight()) >= SHORTEST_DRAG);
    }

    private void steer(KeyEvent key) {
        KeyCode code = key.getCode();
        if (figure.isEmpty() || key.isShortcutDown()) {
            return;
        }
        if (code == KeyCode.PLUS || code == KeyCode.EQUALS || code == KeyCode.ADD) {
            figure.get().zoom(0.2, 0.8, 0.2, 0.8).ifPresent(view -> zoom.set(Optional.of(view)));
        } else if (zoom.get().isPresent() && code.isArrowKey()) {
            double across = code == KeyCode.LEFT ? -0.2 : code == KeyCode.RIGHT ? 0.2 : 0;
            double up = code == KeyCode.DOWN ? -0.2 : code == KeyCode.UP ? 0.2 : 0;
            figure.get().zoom(across, 1 + across, up, 1 + up).ifPresent(view -> zoom.set(Optional.of(view)));
        } else if (zoom.get().isPresent() && code == KeyCode.ESCAPE) {
            zoom.set(Optional.empty());
        } else {
            return;
        }
        key.consume();
    }

    private void point(double x, double y) {
        hidePointers();
        figure.flatMap(drawn -> drawn.markAt(x, y)).ifPresent(hit -> {
            double em = theme.textSize().get();
            outline(hit.area(), em * 0.42);
            tip.setText(hit.description());
            double width = Math.min(Math.ceil(tip.prefWidth(-1)), Math.min(em * 30, getWidth()));
            double height = tip.prefHeight(width);
            tip.resizeRelocate(
                    Math.rint(x + em + width <= getWidth() ? x + em : Math.max(0, x - em - width)),
                    Math.rint(y + em + height <= getHeight() ? y + em : Math.max(0, y - em - height)),
                    width,
                    height);
            tip.setVisible(true);
        });
    }

    /** A point gets a ring. */
    private void outline(Shape area, double radius) {
        Rectangle2D box = area.getBounds2D();
        Shape shape = box.getWidth() == 0 && box.getHeight() == 0
                ? new Ellipse2D.Double(box.getX() - radius, box.getY() - radius, 2 * radius, 2 * radius)
                : area;
        StringBuilder path = new StringBuilder();
        double[] point = new double[6];
        for (PathIterator corners = shape.getPathIterator(null, 0.1); !corners.isDone(); corners.next()) {
            int step = corners.currentSegment(point);
            path.append(
                    step == PathIterator.SEG_CLOSE
                            ? "Z"
                            : String.format(
                                    Locale.ROOT,
                                    step == PathIterator.SEG_MOVETO ? "M%.1f %.1f" : "L%.1f %.1f",
                                    point[0],
                                    point[1]));
        }
        highlight.setContent(path.toString());
        highlight.setClip(new Rectangle(getWidth(), getHeight()));
        highlight.setVisible(true);
    }

    private void showBand(Rectangle2D area) {
        band.setX(area.getX());
        band.setY(area.getY());
        band.setWidth(area.getWidth());
        band.setHeight(area.getHeight());
        band.setVisible(true);
    }

    private void hidePointers() {
        Stream.of(highlight, band, tip).forEach(node -> node.setVisible(false));
    }
}

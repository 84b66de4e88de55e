package wigeon.ui.chart.draw;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.plot.Plot;
import org.jfree.chart.plot.PlotRenderingInfo;
import org.jfree.chart.plot.PlotState;
import org.jfree.chart.plot.XYPlot;
import org.jfree.data.Range;
import org.jspecify.annotations.Nullable;
import wigeon.engine.chart.ChartData;
import wigeon.engine.chart.ChartKind;
import wigeon.engine.chart.ChartSpec;
import wigeon.engine.chart.Mark;
import wigeon.engine.chart.Scale;

/** A whole chart as one JFreeChart plot: title, legend, panels and small print. It knows what it last drew where. */
public final class Figure extends Plot {
    private final Wording wording;
    private final Look look;
    private final List<Piece> pieces;
    private final boolean bare;
    private final Axes axes;
    private final List<XYPlot> plots;
    private List<Rectangle2D> panels = List.of();

    /** A mark and where it is drawn. */
    public record Hit(Rectangle2D area, String description) {}

    public Figure(ChartSpec spec, ChartData data, Look look, Optional<Zoom> zoom) {
        this(spec, data, look, zoom, false);
    }

    /** Without title, small print or margin, for a page that sets those itself. */
    public static Figure bare(ChartSpec spec, ChartData data, Look look) {
        return new Figure(spec, data, look, Optional.empty(), true);
    }

    private Figure(ChartSpec spec, ChartData data, Look look, Optional<Zoom> zoom, boolean bare) {
        this.bare = bare;
        this.look = look;
        wording = new Wording(spec, data);
        pieces = Pieces.of(spec, data);
        axes = Axes.of(wording, pieces, zoom);
        plots = IntStream.range(0, data.panels().size())
                .mapToObj(panel -> Layers.plot(
                        spec,
                        data,
                        look,
                        axes,
                        pieces.stream()
                                .filter(piece -> piece.mark().panel() == panel)
                                .toList()))
                .toList();
    }

    public JFreeChart chart() {
        JFreeChart chart = new JFreeChart(null, null, this, false);
        chart.setBackgroundPaint(null);
        chart.getRenderingHints().put(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        chart.getRenderingHints().put(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        return chart;
    }

    public Wording wording() {
        return wording;
    }

    /** A height at which every label has room, for a picture of the usual width. */
    int comfortableHeight() {
        return Math.min(4000, Math.max(600, 190 + panelsHeight()));
    }

    /** The least height of the panels alone. */
    public int panelsHeight() {
        int rows = (int) Math.ceil(plots.size() / 4.0);
        int listed = axes.up().scale() instanceof Scale.Categories named
                ? named.categories().size()
                : 0;
        return (int) (rows * Math.max(130, listed * look.em() * 1.3 + 30));
    }

    @Override
    public String getPlotType() {
        return wording.spec().kind().label();
    }

    @Override
    public void draw(
            Graphics2D surface,
            Rectangle2D area,
            @Nullable Point2D anchor,
            @Nullable PlotState state,
            @Nullable PlotRenderingInfo info) {
        refresh(surface);
        surface.setPaint(look.background());
        surface.fill(area);
        double margin = bare ? 1 : look.em() * 1.3;
        double left = area.getX() + margin;
        double width = area.getWidth() - 2 * margin;
        double top = area.getY() + margin * 0.8;
        List<String> title = bare ? List.of() : look.title().wrap(wording.title(), width, 2);
        look.title().writeLines(surface, title, left, top, 0);
        top += title.size() * look.title().lineHeight() + look.em() * 0.4;

        List<String> notes = bare ? List.of() : smallPrint(width);
        double bottom =
                area.getMaxY() - margin * 0.7 - notes.size() * look.small().lineHeight();
        look.small().writeLines(surface, notes, left, bottom, 0);
        bottom -= notes.isEmpty() ? 0 : look.em() * 0.5;

        panels = List.of();
        if (pieces.isEmpty()) {
            look.small().write(surface, "There are no values to chart.", area.getCenterX(), (top + bottom) / 2, 0.5);
            return;
        }
        top += new Legend(wording, look).draw(surface, left, top, width);
        if (width > look.em() * 8 && bottom - top > look.em() * 6) {
            drawPanels(surface, new Rectangle2D.Double(left, top, width, bottom - top));
        }
    }

    /**
     * JFreeChart-FX skips setting a paint, font or stroke that it set last, even though its canvas forgets them after
     * each drawing and each clip. Setting ones that nothing uses makes the next ones count.
     */
    private void refresh(Graphics2D surface) {
        surface.setPaint(Look.faded(look.ink(), 0));
        surface.setFont(look.text().sized(1).font());
        surface.setStroke(new BasicStroke(0.01f));
    }

    /** Notes run on in one line where they fit. */
    private List<String> smallPrint(double width) {
        List<String> lines = new ArrayList<>();
        for (String note : wording.notes()) {
            int last = lines.size() - 1;
            if (last >= 0 && look.small().width(lines.get(last) + " " + note) <= width) {
                lines.set(last, lines.get(last) + " " + note);
            } else {
                lines.addAll(look.small().wrap(note, width, 4));
            }
        }
        return lines;
    }

    private void drawPanels(Graphics2D surface, Rectangle2D room) {
        PanelGrid grid = new PanelGrid(wording, look, axes, room);
        grid.draw(surface);
        panels = grid.panels();
        for (int index = 0; index < plots.size(); index++) {
            plots.get(index).draw(surface, (Rectangle2D) panels.get(index).clone(), null, null, null);
            refresh(surface);
        }
        ChartSpec spec = wording.spec();
        if (spec.kind() == ChartKind.BAR
                && (!Pieces.stacked(spec) || wording.data().series().size() == 1)) {
            BarValues.draw(surface, pieces, panels, axes, look);
        }
    }

    /** The mark under the pointer, or the nearest one close by. Points win over the box that they lie on. */
    public Optional<Hit> markAt(double x, double y) {
        double reach = look.em() * 1.5;
        Piece nearest = null;
        Rectangle2D nearestArea = null;
        for (Piece piece : panels.isEmpty() ? List.<Piece>of() : pieces) {
            Rectangle2D panel = panels.get(piece.mark().panel());
            Range height = wording.spec().kind() == ChartKind.AREA ? new Range(piece.tip(), piece.tip()) : piece.y();
            Rectangle2D area = axes.onPanel(piece.x(), height, panel).createIntersection(panel);
            double distance = Math.hypot(
                    Math.max(0, Math.max(area.getX() - x, x - area.getMaxX())),
                    Math.max(0, Math.max(area.getY() - y, y - area.getMaxY())));
            distance += piece.mark() instanceof Mark.Box ? 3 : 0;
            if (distance < reach && area.getWidth() >= 0 && area.getHeight() >= 0 && panel.contains(x, y)) {
                reach = distance;
                nearest = piece;
                nearestArea = area;
            }
        }
        return nearest == null || nearestArea == null
                ? Optional.empty()
                : Optional.of(new Hit(nearestArea, wording.describe(nearest.mark())));
    }

    /** What a drag selects, within the panel where it began. Bars keep their full length, so as to start at zero. */
    public Optional<Rectangle2D> selection(double fromX, double fromY, double toX, double toY) {
        return panelAt(fromX, fromY).map(panel -> {
            boolean whole = Pieces.fromZero(wording.spec().kind());
            Rectangle2D dragged = new Rectangle2D.Double();
            dragged.setFrameFromDiagonal(fromX, fromY, toX, toY);
            if (whole && axes.horizontal()) {
                dragged.setRect(panel.getX(), dragged.getY(), panel.getWidth(), dragged.getHeight());
            } else if (whole || dragged.getHeight() < look.em()) {
                dragged.setRect(dragged.getX(), panel.getY(), dragged.getWidth(), panel.getHeight());
            }
            return dragged.createIntersection(panel);
        });
    }

    /** The view that fills every panel with what a {@link #selection} covers. */
    public Optional<Zoom> zoomTo(Rectangle2D selection) {
        return panelAt(selection.getCenterX(), selection.getCenterY())
                .map(panel -> zoom(
                        (selection.getX() - panel.getX()) / panel.getWidth(),
                        (selection.getMaxX() - panel.getX()) / panel.getWidth(),
                        (panel.getMaxY() - selection.getMaxY()) / panel.getHeight(),
                        (panel.getMaxY() - selection.getY()) / panel.getHeight()));
    }

    /** The view between shares of the present width, and of the present height counted from the bottom. */
    public Zoom zoom(double left, double right, double bottom, double top) {
        Range across = axes.across().between(left, right);
        Range up = axes.up().between(bottom, top);
        return axes.horizontal() ? new Zoom(up, across) : new Zoom(across, up);
    }

    private Optional<Rectangle2D> panelAt(double x, double y) {
        return panels.stream().filter(panel -> panel.contains(x, y)).findFirst();
    }
}

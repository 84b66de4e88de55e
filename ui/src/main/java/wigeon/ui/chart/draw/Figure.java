package wigeon.ui.chart.draw;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.plot.Plot;
import org.jfree.chart.plot.PlotRenderingInfo;
import org.jfree.chart.plot.PlotState;
import org.jspecify.annotations.Nullable;
import wigeon.engine.chart.ChartData;
import wigeon.engine.chart.ChartSpec;

/** A whole chart as one JFreeChart plot: title, legend, panels and small print. It knows what it last drew where. */
public final class Figure extends Plot {
    private final Wording wording;
    private final Look look;
    private final Palette palette;
    private final PlotArea plot;
    private final boolean bare;
    private boolean plotted;

    /** A mark and where it is drawn. A point's area has no size. */
    public record Hit(Shape area, String description) {}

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
        palette = new Palette(wording, look);
        plot = switch (spec.kind()) {
            case BAR, LINE, AREA, SCATTER, HISTOGRAM, BOX, HEAT_MAP -> new AxisPlot(wording, look, palette, zoom);
            case DONUT -> new DonutPlot(wording, look, palette);
            case MAP -> new MapPlot(wording, look, palette, zoom);
        };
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
        return (int) (Math.ceil(wording.data().panels().size() / 4.0) * plot.rowHeight());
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
        look.refresh(surface);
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

        plotted = false;
        Optional<String> excuse = plot.excuse();
        if (excuse.isPresent()) {
            look.small()
                    .writeLines(
                            surface,
                            look.small().wrap(excuse.get(), width, 3),
                            area.getCenterX(),
                            (top + bottom) / 2 - look.em(),
                            0.5);
            return;
        }
        top += new Legend(wording, look, palette).draw(surface, left, top, width);
        if (width > look.em() * 8 && bottom - top > look.em() * 6) {
            plot.draw(surface, new Rectangle2D.Double(left, top, width, bottom - top));
            plotted = true;
        }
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

    /** The mark under the pointer, or the nearest one close by. */
    public Optional<Hit> markAt(double x, double y) {
        return plotted ? plot.markAt(x, y) : Optional.empty();
    }

    static double distance(Rectangle2D area, double x, double y) {
        return Math.hypot(
                Math.max(0, Math.max(area.getX() - x, x - area.getMaxX())),
                Math.max(0, Math.max(area.getY() - y, y - area.getMaxY())));
    }

    /** What a drag selects, within the panel where it began. */
    public Optional<Rectangle2D> selection(double fromX, double fromY, double toX, double toY) {
        Rectangle2D dragged = new Rectangle2D.Double();
        dragged.setFrameFromDiagonal(fromX, fromY, toX, toY);
        return panelAt(fromX, fromY).map(panel -> plot.selection(dragged, panel).createIntersection(panel));
    }

    /** The view that fills every panel with what a {@link #selection} covers. */
    public Optional<Zoom> zoomTo(Rectangle2D selection) {
        return panelAt(selection.getCenterX(), selection.getCenterY())
                .flatMap(panel -> zoom(
                        (selection.getX() - panel.getX()) / panel.getWidth(),
                        (selection.getMaxX() - panel.getX()) / panel.getWidth(),
                        (panel.getMaxY() - selection.getMaxY()) / panel.getHeight(),
                        (panel.getMaxY() - selection.getY()) / panel.getHeight()));
    }

    /** The view between shares of the present width, and of the present height counted from the bottom. */
    public Optional<Zoom> zoom(double left, double right, double bottom, double top) {
        return plot.zoom(left, right, bottom, top);
    }

    private Optional<Rectangle2D> panelAt(double x, double y) {
        return plot.panels().stream()
                .filter(panel -> plotted && panel.contains(x, y))
                .findFirst();
    }
}

package wigeon.ui.chart.draw;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jfree.chart.plot.XYPlot;
import org.jfree.data.Range;
import wigeon.engine.chart.ChartKind;
import wigeon.engine.chart.Mark;
import wigeon.engine.chart.Measured;
import wigeon.engine.chart.Scale;

/** Panels of marks between two axes. */
final class AxisPlot implements PlotArea {
    private final Wording wording;
    private final Look look;
    private final Palette palette;
    private final List<Piece> pieces;
    private final Axes axes;
    private final List<XYPlot> plots;
    private List<Rectangle2D> panels = List.of();

    AxisPlot(Wording wording, Look look, Palette palette, Optional<Zoom> zoom) {
        this.wording = wording;
        this.look = look;
        this.palette = palette;
        pieces = Pieces.of(wording.spec(), wording.data());
        axes = Axes.of(wording, pieces, zoom);
        plots = IntStream.range(0, wording.data().panels().size())
                .mapToObj(panel -> Layers.plot(
                        wording,
                        look,
                        palette,
                        axes,
                        pieces.stream()
                                .filter(piece -> piece.mark().panel() == panel)
                                .toList()))
                .toList();
    }

    @Override
    public Optional<String> excuse() {
        return pieces.isEmpty() ? Optional.of(Wording.NOTHING) : Optional.empty();
    }

    @Override
    public void draw(Graphics2D surface, Rectangle2D room) {
        PanelGrid grid = new PanelGrid(wording, look, axes, room);
        grid.draw(surface);
        panels = grid.panels();
        for (int index = 0; index < plots.size(); index++) {
            plots.get(index).draw(surface, (Rectangle2D) panels.get(index).clone(), null, null, null);
            look.refresh(surface);
        }
        new Guides(wording, look, palette, axes, panels).draw(surface);
        if (wording.spec().kind() == ChartKind.BAR) {
            new BarValues(wording, look, palette, axes, panels).draw(surface, pieces);
        }
    }

    /** Points win over the box or bar that they lie on. */
    @Override
    public Optional<Figure.Hit> markAt(double x, double y) {
        double reach = look.em() * 1.5;
        Piece nearest = null;
        Rectangle2D nearestArea = null;
        boolean lines = wording.data().measures().stream().anyMatch(Measured::line);
        for (Piece piece : pieces) {
            Rectangle2D panel = panels.get(piece.mark().panel());
            Range height = wording.spec().kind() == ChartKind.AREA ? new Range(piece.tip(), piece.tip()) : piece.y();
            Rectangle2D area = axes.onPanel(piece.x(), height, panel).createIntersection(panel);
            double distance = Figure.distance(area, x, y);
            distance +=
                    piece.mark() instanceof Mark.Box ? 3 : lines && piece.x().getLength() > 0 ? look.em() * 0.6 : 0;
            if (distance < reach && area.getWidth() >= 0 && area.getHeight() >= 0 && panel.contains(x, y)) {
                reach = distance;
                nearest = piece;
                nearestArea = area;
            }
        }
        return nearest == null || nearestArea == null
                ? Optional.empty()
                : Optional.of(new Figure.Hit(nearestArea, wording.describe(nearest.mark())));
    }

    @Override
    public List<Rectangle2D> panels() {
        return panels;
    }

    /** Bars keep their full length, so as to start at zero. */
    @Override
    public Rectangle2D selection(Rectangle2D dragged, Rectangle2D panel) {
        boolean whole = Pieces.fromZero(wording.spec().kind());
        if (whole && axes.horizontal()) {
            return new Rectangle2D.Double(panel.getX(), dragged.getY(), panel.getWidth(), dragged.getHeight());
        }
        return whole || dragged.getHeight() < look.em()
                ? new Rectangle2D.Double(dragged.getX(), panel.getY(), dragged.getWidth(), panel.getHeight())
                : dragged;
    }

    @Override
    public Optional<Zoom> zoom(double left, double right, double bottom, double top) {
        Range across = axes.across().between(left, right);
        Range up = axes.up().between(bottom, top);
        return Optional.of(axes.horizontal() ? new Zoom(up, across) : new Zoom(across, up));
    }

    @Override
    public double rowHeight() {
        int listed = axes.up().scale() instanceof Scale.Categories named
                ? named.categories().size()
                : 0;
        return Math.max(130, listed * look.em() * 1.3 + 30);
    }
}

package wigeon.ui.chart.draw;

import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jfree.chart.annotations.XYPolygonAnnotation;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYItemRenderer;
import org.jfree.chart.ui.Layer;
import org.jfree.data.Range;
import wigeon.engine.chart.Category;
import wigeon.engine.chart.ChartData;
import wigeon.engine.chart.ChartKind;
import wigeon.engine.chart.ChartSpec;
import wigeon.engine.chart.Mark;
import wigeon.engine.chart.Role;
import wigeon.engine.chart.Scale;

/** What each kind of chart is drawn from. */
final class Layers {
    private static final int MOST_DOTTED = 40;

    private final ChartSpec spec;
    private final ChartData data;
    private final Look look;
    private final PanelPlot panel;

    private Layers(ChartSpec spec, ChartData data, Look look, Axes axes) {
        this.spec = spec;
        this.data = data;
        this.look = look;
        panel = new PanelPlot(axes);
    }

    static XYPlot plot(ChartSpec spec, ChartData data, Look look, Axes axes, List<Piece> pieces) {
        Layers layers = new Layers(spec, data, look, axes);
        Consumer<List<Piece>> draw = switch (spec.kind()) {
            case BAR, HISTOGRAM -> layers::bars;
            case LINE, AREA -> layers::lines;
            case SCATTER -> layers::scatter;
            case BOX -> layers::boxes;
            case HEAT_MAP -> layers::tiles;
        };
        if (!pieces.isEmpty()) {
            draw.accept(pieces);
        }
        return layers.panel.plot();
    }

    static Range heatRange(ChartData data) {
        return data.marks(Mark.Cell.class).stream()
                .filter(cell -> !Double.isNaN(cell.value()))
                .map(cell -> new Range(cell.value(), cell.value()))
                .reduce(Range::combine)
                .orElse(new Range(0, 0));
    }

    private void bars(List<Piece> pieces) {
        long slots = pieces.stream().map(Piece::x).distinct().count();
        boolean touching =
                spec.kind() == ChartKind.HISTOGRAM && slots * data.panels().size() <= 120;
        panel.rectangles(pieces, Piece::y, this::colour, piece -> touching ? look.background() : null, 0.5f);
    }

    private void tiles(List<Piece> pieces) {
        Range values = heatRange(data);
        Function<Piece, Color> heat = piece -> look.heat(((Mark.Cell) piece.mark()).value(), values);
        boolean roomy = data.marks().size() <= 1000;
        panel.rectangles(pieces, Piece::y, heat, piece -> roomy ? look.background() : heat.apply(piece), 1);
    }

    private void scatter(List<Piece> pieces) {
        int count = data.marks().size();
        dots(pieces, count > 1500 ? 0.17 : count > 200 ? 0.22 : 0.3, count > 1500 ? 0.45 : count > 200 ? 0.6 : 0.85);
    }

    private void boxes(List<Piece> pieces) {
        List<Piece> boxes = pieces.stream()
                .filter(piece -> piece.mark() instanceof Mark.Box)
                .toList();
        Function<Piece, Range> quartiles = piece -> new Range(
                Piece.along(data.y(), ((Mark.Box) piece.mark()).lowQuartile()),
                Piece.along(data.y(), ((Mark.Box) piece.mark()).highQuartile()));
        List<PanelPlot.Stroke> whiskers = new ArrayList<>();
        List<PanelPlot.Stroke> medians = new ArrayList<>();
        for (Piece box : boxes) {
            double middle = box.x().getCentralValue();
            Range body = quartiles.apply(box);
            double[] xs = {middle, middle, middle, middle, middle};
            double[] ys = {
                box.y().getLowerBound(),
                body.getLowerBound(),
                Double.NaN,
                body.getUpperBound(),
                box.y().getUpperBound()
            };
            whiskers.add(new PanelPlot.Stroke(xs, ys, edge(box)));
            medians.add(new PanelPlot.Stroke(
                    new double[] {box.x().getLowerBound(), box.x().getUpperBound()},
                    new double[] {box.tip(), box.tip()},
                    edge(box)));
        }
        panel.rectangles(
                boxes, quartiles, box -> Look.blend(List.of(look.background(), colour(box)), 0.16), this::edge, 1);
        panel.strokes(whiskers, 1);
        boolean crowded = data.marks().size() > 300;
        dots(
                pieces.stream()
                        .filter(piece -> piece.mark() instanceof Mark.Point)
                        .toList(),
                crowded ? 0.14 : 0.2,
                crowded ? 0.5 : 0.7);
        panel.strokes(medians, look.em() * 0.16);
    }

    private void lines(List<Piece> pieces) {
        List<List<Piece>> runs = runs(pieces);
        boolean area = spec.kind() == ChartKind.AREA;
        boolean dense = data.marks().size() > 300;
        XYItemRenderer renderer = panel.strokes(
                runs.stream()
                        .map(run -> new PanelPlot.Stroke(
                                run.stream()
                                        .mapToDouble(piece -> piece.x().getLowerBound())
                                        .toArray(),
                                run.stream().mapToDouble(Piece::tip).toArray(),
                                colour(run.get(0))))
                        .toList(),
                look.em() * (dense || area ? 0.11 : 0.16));
        if (area) {
            double opacity = Pieces.stacked(spec) && data.series().size() > 1 ? 0.75 : 0.25;
            runs.forEach(run -> renderer.addAnnotation(
                    new XYPolygonAnnotation(outline(run), null, null, Look.faded(colour(run.get(0)), opacity)),
                    Layer.BACKGROUND));
        }
        boolean dotted =
                !area && !dense && pieces.size() <= MOST_DOTTED * data.series().size();
        dots(
                runs.stream()
                        .filter(run -> dotted || run.size() == 1)
                        .flatMap(List::stream)
                        .toList(),
                dense ? 0.14 : 0.23,
                1);
    }

    /** The unbroken stretches of each line. A missing value has a mark but no piece. */
    private List<List<Piece>> runs(List<Piece> pieces) {
        List<List<Piece>> runs = new ArrayList<>();
        int next = 0;
        Mark previous = null;
        for (Mark mark : data.marks()) {
            boolean drawn = next < pieces.size() && pieces.get(next).mark().equals(mark);
            if (drawn) {
                if (previous == null || previous.series() != mark.series()) {
                    runs.add(new ArrayList<>());
                }
                runs.get(runs.size() - 1).add(pieces.get(next++));
            }
            previous = drawn ? mark : null;
        }
        return runs;
    }

    private static double[] outline(List<Piece> run) {
        double[] corners = new double[run.size() * 4];
        for (int index = 0; index < run.size(); index++) {
            Piece piece = run.get(index);
            int back = corners.length - 2 * index - 2;
            corners[2 * index] = piece.x().getLowerBound();
            corners[2 * index + 1] = piece.tip();
            corners[back] = piece.x().getLowerBound();
            corners[back + 1] = piece.y().getLowerBound() + piece.y().getUpperBound() - piece.tip();
        }
        return corners;
    }

    private void dots(List<Piece> pieces, double radiusInEm, double opacity) {
        panel.dots(pieces, radiusInEm * look.em(), piece -> Look.faded(colour(piece), opacity));
    }

    private Color colour(Piece piece) {
        if (spec.column(Role.COLOUR).isEmpty()
                && spec.kind() == ChartKind.BAR
                && data.x() instanceof Scale.Categories named) {
            Category category = named.categories().get((int) piece.mark().x());
            if (category.kind() != Category.Kind.VALUE) {
                return look.leftover(category);
            }
        }
        return look.series(data.series(), piece.mark().series());
    }

    private Color edge(Piece box) {
        return Look.blend(List.of(colour(box), look.ink()), data.series().size() == 1 ? 0.6 : 0.3);
    }
}

package wigeon.ui.chart.draw;

import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jfree.chart.annotations.XYPolygonAnnotation;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYItemRenderer;
import org.jfree.chart.ui.Layer;
import org.jfree.data.Range;
import wigeon.engine.chart.ChartData;
import wigeon.engine.chart.ChartKind;
import wigeon.engine.chart.ChartSpec;
import wigeon.engine.chart.Mark;

/** What each kind of chart is drawn from. */
final class Layers {
    private static final int MOST_DOTTED = 40;

    private final ChartSpec spec;
    private final ChartData data;
    private final Look look;
    private final Palette palette;
    private final PanelPlot panel;

    private Layers(Wording wording, Look look, Palette palette, Axes axes) {
        spec = wording.spec();
        data = wording.data();
        this.look = look;
        this.palette = palette;
        panel = new PanelPlot(axes);
    }

    static XYPlot plot(Wording wording, Look look, Palette palette, Axes axes, List<Piece> pieces) {
        Layers layers = new Layers(wording, look, palette, axes);
        ChartKind kind = wording.spec().kind();
        Consumer<List<Piece>> draw = switch (kind) {
            case BAR, HISTOGRAM -> layers::bars;
            case LINE, AREA -> own -> layers.lines(own, kind == ChartKind.AREA);
            case SCATTER -> layers::scatter;
            case BOX -> layers::boxes;
            case HEAT_MAP -> layers::tiles;
            case DONUT, MAP -> throw new IllegalArgumentException(kind + " has no axes");
        };
        Predicate<Piece> over =
                piece -> wording.data().measureOf(piece.mark().series()).line();
        draw.accept(pieces.stream().filter(over.negate()).toList());
        if (pieces.stream().anyMatch(over)) {
            layers.lines(pieces.stream().filter(over).toList(), false);
        }
        return layers.panel.plot();
    }

    private void bars(List<Piece> pieces) {
        long slots = pieces.stream().map(Piece::x).distinct().count();
        boolean touching =
                spec.kind() == ChartKind.HISTOGRAM && slots * data.panels().size() <= 120;
        Function<Piece, Color> fill = piece -> isPartial(piece) ? faint(piece) : colour(piece);
        // A bar narrower than a pixel shows only by its edge.
        boolean thin = slots * data.panels().size() > 400;
        panel.rectangles(
                pieces, Piece::y, fill, piece -> touching ? look.background() : thin ? fill.apply(piece) : null, 0.5f);
    }

    private void tiles(List<Piece> pieces) {

        boolean roomy = data.marks().size() <= 1000;
        panel.rectangles(pieces, Piece::y, this::colour, piece -> roomy ? look.background() : colour(piece), 1);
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

    private void lines(List<Piece> pieces, boolean area) {
        List<List<Piece>> runs = runs(pieces);

        boolean dense = data.marks().size() > 300;
        XYItemRenderer renderer =
                panel.strokes(runs.stream().flatMap(this::strokes).toList(), look.em() * (dense || area ? 0.11 : 0.16));
        if (area) {
            double opacity =
                    Stacking.of(spec, data) != Stacking.NONE && data.series().size() > 1 ? 0.75 : 0.25;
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

    /** The way to or from an incomplete period is faint. Only a run's ends can be such. */
    private Stream<PanelPlot.Stroke> strokes(List<Piece> run) {
        int first = run.size() > 1 && isPartial(run.get(0)) ? 1 : 0;
        int last = run.size() - (run.size() > 1 && isPartial(run.get(run.size() - 1)) ? 2 : 1);
        Piece any = run.get(0);
        return Stream.of(
                stroke(run.subList(0, first + 1), faint(any)),
                stroke(run.subList(last, run.size()), faint(any)),
                stroke(run.subList(first, last + 1), colour(any)));
    }

    private static PanelPlot.Stroke stroke(List<Piece> points, Color colour) {
        return new PanelPlot.Stroke(
                points.stream().mapToDouble(piece -> piece.x().getLowerBound()).toArray(),
                points.stream().mapToDouble(Piece::tip).toArray(),
                colour);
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
        panel.dots(
                pieces,
                radiusInEm * look.em(),
                piece -> isPartial(piece) ? faint(piece) : Look.faded(colour(piece), opacity));
    }

    private Color colour(Piece piece) {
        return palette.of(piece.mark());
    }

    private Color faint(Piece piece) {
        return Look.blend(List.of(look.background(), colour(piece)), 0.35);
    }

    private static boolean isPartial(Piece piece) {
        return piece.mark() instanceof Mark.Amount amount && amount.partial();
    }

    private Color edge(Piece box) {
        return Look.blend(List.of(colour(box), look.ink()), data.series().size() == 1 ? 0.6 : 0.3);
    }
}

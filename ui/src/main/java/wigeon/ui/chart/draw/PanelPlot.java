package wigeon.ui.chart.draw;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Paint;
import java.awt.geom.Ellipse2D;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.jfree.chart.plot.DatasetRenderingOrder;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.StandardXYBarPainter;
import org.jfree.chart.renderer.xy.XYBarRenderer;
import org.jfree.chart.renderer.xy.XYItemRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.Range;
import org.jfree.data.xy.DefaultXYDataset;
import org.jfree.data.xy.XYDataset;
import org.jfree.data.xy.XYIntervalSeries;
import org.jfree.data.xy.XYIntervalSeriesCollection;
import org.jspecify.annotations.Nullable;

/** The JFreeChart plot of one panel, built up in layers of rectangles, strokes and dots. */
final class PanelPlot {
    private final Axes axes;
    private final XYPlot plot;
    private int layers;

    PanelPlot(Axes axes) {
        this.axes = axes;
        plot = new XYPlot(null, axes.across().unlabelled(), axes.up().unlabelled(), null);
        plot.setInsets(RectangleInsets.ZERO_INSETS);
        plot.setAxisOffset(RectangleInsets.ZERO_INSETS);
        plot.setBackgroundPaint(null);
        plot.setOutlineVisible(false);
        plot.setDomainGridlinesVisible(false);
        plot.setRangeGridlinesVisible(false);
        plot.setDatasetRenderingOrder(DatasetRenderingOrder.FORWARD);
    }

    XYPlot plot() {
        return plot;
    }

    void rectangles(
            List<Piece> pieces,
            Function<Piece, Range> height,
            Function<Piece, Color> fill,
            Function<Piece, @Nullable Color> edge,
            float edgeWidth) {
        XYIntervalSeries series = new XYIntervalSeries("", false, true);
        for (Piece piece : pieces) {
            Range across = axes.horizontal() ? height.apply(piece) : piece.x();
            Range up = axes.horizontal() ? piece.x() : height.apply(piece);
            series.add(
                    across.getCentralValue(),
                    across.getLowerBound(),
                    across.getUpperBound(),
                    up.getCentralValue(),
                    up.getLowerBound(),
                    up.getUpperBound());
        }
        XYIntervalSeriesCollection dataset = new XYIntervalSeriesCollection();
        dataset.addSeries(series);
        XYBarRenderer renderer = new XYBarRenderer() {
            @Override
            public Paint getItemPaint(int row, int item) {
                return fill.apply(pieces.get(item));
            }

            @Override
            public @Nullable Paint getItemOutlinePaint(int row, int item) {
                return edge.apply(pieces.get(item));
            }
        };
        renderer.setUseYInterval(true);
        renderer.setBarPainter(new StandardXYBarPainter());
        renderer.setShadowVisible(false);
        renderer.setDrawBarOutline(true);
        renderer.setSeriesOutlineStroke(0, new BasicStroke(edgeWidth));
        add(dataset, renderer);
    }

    XYItemRenderer strokes(List<Stroke> strokes, double width) {
        DefaultXYDataset dataset = new DefaultXYDataset();
        XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(true, false);
        renderer.setDrawSeriesLineAsPath(true);
        renderer.setAutoPopulateSeriesStroke(false);
        renderer.setDefaultStroke(new BasicStroke((float) width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND));
        Map<Color, List<Stroke>> byColour = strokes.stream()
                .collect(Collectors.groupingBy(stroke -> stroke.colour, LinkedHashMap::new, Collectors.toList()));
        byColour.forEach((colour, alike) -> {
            renderer.setSeriesPaint(dataset.getSeriesCount(), colour);
            dataset.addSeries(
                    dataset.getSeriesCount(),
                    turned(joined(alike, stroke -> stroke.xs), joined(alike, stroke -> stroke.ys)));
        });
        add(dataset, renderer);
        return renderer;
    }

    /** JFreeChart lifts the pen at a NaN. */
    private static double[] joined(List<Stroke> strokes, Function<Stroke, double[]> coordinates) {
        return strokes.stream()
                .flatMapToDouble(stroke ->
                        DoubleStream.concat(Arrays.stream(coordinates.apply(stroke)), DoubleStream.of(Double.NaN)))
                .toArray();
    }

    /** One layer for all series, so that none of them is always on top. */
    void dots(List<Piece> pieces, double radius, Function<Piece, Color> colour) {
        DefaultXYDataset dataset = new DefaultXYDataset();
        dataset.addSeries(
                0,
                turned(
                        pieces.stream()
                                .mapToDouble(piece -> piece.x().getLowerBound())
                                .toArray(),
                        pieces.stream().mapToDouble(Piece::tip).toArray()));
        List<Color> colours = pieces.stream().map(colour).toList();
        XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(false, true) {
            @Override
            public Paint getItemPaint(int row, int item) {
                return colours.get(item);
            }
        };
        renderer.setSeriesShape(0, new Ellipse2D.Double(-radius, -radius, 2 * radius, 2 * radius));
        renderer.setDrawOutlines(false);
        add(dataset, renderer);
    }

    private double[][] turned(double[] xs, double[] ys) {
        return axes.horizontal() ? new double[][] {ys, xs} : new double[][] {xs, ys};
    }

    private void add(XYDataset dataset, XYItemRenderer renderer) {
        plot.setDataset(layers, dataset);
        plot.setRenderer(layers++, renderer);
    }

    /** A line through points in the units of the axes. */
    static final class Stroke {
        private final double[] xs;
        private final double[] ys;
        private final Color colour;

        Stroke(double[] xs, double[] ys, Color colour) {
            this.xs = xs;
            this.ys = ys;
            this.colour = colour;
        }
    }
}

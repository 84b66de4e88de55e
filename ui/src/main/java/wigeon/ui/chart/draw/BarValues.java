package wigeon.ui.chart.draw;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import wigeon.engine.chart.ChartData;
import wigeon.engine.chart.Measured;

/** The numbers on bars. */
record BarValues(Wording wording, Look look, Palette palette, Axes axes, List<Rectangle2D> panels) {
    void draw(Graphics2D surface, List<Piece> pieces) {
        List<Piece> bars = pieces.stream()
                .filter(bar -> axes.x().range().contains(bar.x().getCentralValue()))
                .toList();
        ChartData data = wording.data();
        Stacking stacking = Stacking.of(wording.spec(), data);
        boolean crossed = data.measures().stream().anyMatch(Measured::line)
                || !wording.trends().isEmpty();
        if (stacking == Stacking.SHARES) {
            bars.forEach(bar -> share(surface, bar));
        } else if (!crossed && (stacking == Stacking.NONE || data.series().size() == 1)) {
            atEnds(surface, bars);
        }
    }

    /** Inside its part of the stack, if it fits. */
    private void share(Graphics2D surface, Piece bar) {
        Rectangle2D box = axes.onPanel(bar.x(), bar.y(), panels.get(bar.mark().panel()));
        ChartPen pen = ChartPen.of(false, look.em() * 0.85, Look.inkOn(palette.of(bar.mark())));
        String text = ShortNumbers.share(bar.y().getLength());
        if (box.getWidth() >= pen.width(text) + 4 && box.getHeight() >= pen.size() * 1.05) {
            pen.write(surface, text, box.getCenterX(), box.getCenterY(), 0.5);
        }
    }

    /** Each bar's value at its end, but only if there is room for all of them. */
    private void atEnds(Graphics2D surface, List<Piece> bars) {
        ChartPen pen = look.small().sized(look.em() * 0.85);
        double largest =
                bars.stream().mapToDouble(bar -> Math.abs(bar.tip())).max().orElse(0);
        boolean counts = largest < 10_000 && bars.stream().allMatch(bar -> bar.tip() % 1 == 0);
        List<Runnable> labels = new ArrayList<>();
        for (Piece bar : bars) {
            Rectangle2D panel = panels.get(bar.mark().panel());
            Rectangle2D box = axes.onPanel(bar.x(), bar.y(), panel);
            ShortNumbers numbers = new ShortNumbers(
                    wording.data().measureOf(bar.mark().series()).numbers());
            String text = counts ? numbers.rounded(bar.tip()) : numbers.beside(bar.tip(), largest);
            double width = pen.width(text);
            double reach = pen.size() * 0.3 + (axes.horizontal() ? width : pen.size()) / 2;
            boolean negative = bar.tip() < 0;
            double x = !axes.horizontal() ? box.getCenterX() : negative ? box.getX() - reach : box.getMaxX() + reach;
            double y = axes.horizontal() ? box.getCenterY() : negative ? box.getMaxY() + reach : box.getY() - reach;
            boolean fits = axes.horizontal() ? box.getHeight() >= pen.size() * 0.85 : box.getWidth() >= width;
            if (!fits || !panel.contains(x - width / 2, y - pen.size() * 0.3, width, pen.size() * 0.6)) {
                return;
            }
            labels.add(() -> {
                // Grid lines would otherwise strike through the digits.
                surface.setPaint(look.background());
                surface.fill(new Rectangle2D.Double(x - width / 2, y - pen.size() / 2, width, pen.size()));
                pen.write(surface, text, x, y, 0.5);
            });
        }
        labels.forEach(Runnable::run);
    }
}

package wigeon.ui.chart.draw;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;

/** Writes each bar's value at its end, but only if there is room for all of them. */
final class BarValues {
    private BarValues() {}

    static void draw(Graphics2D surface, List<Piece> bars, List<Rectangle2D> panels, Axes axes, Look look) {
        ChartPen pen = look.small().sized(look.em() * 0.85);
        double largest =
                bars.stream().mapToDouble(bar -> Math.abs(bar.tip())).max().orElse(0);
        boolean counts = largest < 10_000 && bars.stream().allMatch(bar -> bar.tip() % 1 == 0);
        List<Runnable> labels = new ArrayList<>();
        for (Piece bar : bars) {
            if (!axes.x().range().contains(bar.x().getCentralValue())) {
                continue;
            }
            Rectangle2D panel = panels.get(bar.mark().panel());
            Rectangle2D box = axes.onPanel(bar.x(), bar.y(), panel);
            String text = counts ? ShortNumbers.rounded(bar.tip()) : ShortNumbers.beside(bar.tip(), largest);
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

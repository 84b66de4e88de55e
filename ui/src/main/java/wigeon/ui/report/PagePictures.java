package wigeon.ui.report;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.ui.chart.draw.Look;
import wigeon.ui.job.Lane;
import wigeon.ui.report.content.ReportContent;
import wigeon.ui.report.page.PageLayout;

/** Draws the report's page in the background, as a picture or more for each card. */
final class PagePictures {
    /** Graphics cards take pictures only up to some thousands of pixels. */
    private static final double TALLEST = 1500;

    private static final int MOST_PICTURES = 120;

    private final Lane lane;
    private final ReadOnlyObjectWrapper<List<Picture>> pictures = new ReadOnlyObjectWrapper<>(List.of());

    /** @param card as in {@link PageLayout.Placed} */
    record Picture(int card, Rectangle2D area, BufferedImage image) {}

    PagePictures(Lane lane) {
        this.lane = lane;
    }

    ReadOnlyObjectProperty<List<Picture>> pictures() {
        return pictures.getReadOnlyProperty();
    }

    /** {@code scale} is the screen's pixels for each of the layout's. */
    void draw(Optional<ReportContent> content, Look look, double width, double scale, Consumer<Problem> failed) {
        content.ifPresentOrElse(
                report -> lane.run(
                        "Drawing the report", job -> draw(report, look, width, scale, job), pictures::set, failed),
                () -> {
                    lane.abandon();
                    pictures.set(List.of());
                });
    }

    private static List<Picture> draw(ReportContent report, Look look, double width, double scale, Job job) {
        List<List<PageLayout.Placed>> groups = new ArrayList<>();
        for (PageLayout.Placed strip : PageLayout.of(report, look, width, Double.POSITIVE_INFINITY, job)) {
            PageLayout.Placed first =
                    groups.isEmpty() ? null : groups.get(groups.size() - 1).get(0);
            if (first == null || first.card() != strip.card() || strip.y() - first.y() > TALLEST) {
                groups.add(new ArrayList<>());
            }
            groups.get(groups.size() - 1).add(strip);
        }
        if (groups.size() > MOST_PICTURES) {
            throw new Problem("This report is too long to show here. It can still be exported.");
        }
        return groups.stream().map(strips -> picture(strips, look, scale, job)).toList();
    }

    private static Picture picture(List<PageLayout.Placed> strips, Look look, double scale, Job job) {
        job.stopIfCancelled();
        PageLayout.Placed first = strips.get(0);
        PageLayout.Placed last = strips.get(strips.size() - 1);
        Rectangle2D area = new Rectangle2D.Double(
                first.x(), first.y(), first.width(), last.y() + last.strip().height() - first.y());
        BufferedImage image = new BufferedImage(
                (int) Math.ceil(area.getWidth() * scale),
                (int) Math.ceil(area.getHeight() * scale),
                BufferedImage.TYPE_INT_RGB);
        Graphics2D surface = image.createGraphics();
        surface.setBackground(look.background());
        surface.clearRect(0, 0, image.getWidth(), image.getHeight());
        surface.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        surface.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        surface.scale(scale, scale);
        surface.translate(-area.getX(), -area.getY());
        strips.forEach(strip -> strip.paint(surface));
        surface.dispose();
        return new Picture(first.card(), area, image);
    }
}

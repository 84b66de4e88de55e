package wigeon.ui.report.page;

import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import wigeon.engine.job.Job;
import wigeon.ui.chart.draw.Look;
import wigeon.ui.report.content.ReportContent;
import wigeon.ui.report.content.Section;

/** Where each strip of a report lies, on pages of one size. The window's one page has no end. */
public final class PageLayout {
    private static final double SIDE_BY_SIDE_EMS = 46;

    private final Look look;
    private final double height;
    private final List<Placed> placed = new ArrayList<>();

    /** @param card the number of the card that it shows; 0 for the report's title and sources, -1 for its closing notes */
    public record Placed(int card, int page, double x, double y, double width, Strip strip) {
        public void paint(Graphics2D page) {
            Graphics2D surface = (Graphics2D) page.create();
            surface.translate(x, y);
            strip.painter().accept(surface);
            surface.dispose();
        }
    }

    private record Cursor(int page, double y) {}

    private PageLayout(Look look, double height) {
        this.look = look;
        this.height = height;
    }

    /** The strips in reading order. */
    public static List<Placed> of(ReportContent report, Look look, double width, double height, Job job) {
        PageLayout layout = new PageLayout(look, height);
        Typesetter full = new Typesetter(look, width);
        double gutter = Math.rint(look.em() * 2);
        double half = Math.floor((width - gutter) / 2);
        Cursor cursor = layout.flow(full.head(report), 0, 0, width, new Cursor(0, 0));
        for (List<Section> band : report.bands()) {
            job.stopIfCancelled();
            if (band.get(0).half() && width >= SIDE_BY_SIDE_EMS * look.em()) {
                List<List<Strip>> columns =
                        band.stream().map(new Typesetter(look, half)::section).toList();
                Cursor top = layout.start(columns, cursor);
                cursor = IntStream.range(0, band.size())
                        .mapToObj(index -> layout.flow(
                                columns.get(index), band.get(index).number(), index * (half + gutter), half, top))
                        .max(Comparator.comparingInt(Cursor::page).thenComparingDouble(Cursor::y))
                        .orElseThrow();
            } else {
                for (Section section : band) {
                    List<Strip> strips = full.section(section);
                    cursor = layout.flow(strips, section.number(), 0, width, layout.start(List.of(strips), cursor));
                }
            }
        }
        List<Strip> tail = full.tail(report);
        layout.flow(tail, -1, 0, width, layout.start(List.of(tail), cursor));
        return layout.placed;
    }

    /** After a gap; or on a new page, if that keeps a short section whole or sections side by side level. */
    private Cursor start(List<List<Strip>> columns, Cursor after) {
        double y = after.y() + Math.rint(look.em() * 1.6);
        double needed = columns.stream()
                .mapToDouble(strips -> {
                    double whole = strips.stream().mapToDouble(Strip::height).sum();
                    return whole <= height / 3 ? whole : keptTogether(strips, 0);
                })
                .max()
                .orElse(0);
        return y + needed > height ? new Cursor(after.page() + 1, 0) : new Cursor(after.page(), y);
    }

    private Cursor flow(List<Strip> strips, int card, double x, double width, Cursor start) {
        int page = start.page();
        double y = start.y();
        for (int index = 0; index < strips.size(); index++) {
            Strip strip = strips.get(index);
            boolean joined = index > 0 && strips.get(index - 1).keepWithNext();
            if (y > 0 && y + (joined ? strip.height() : keptTogether(strips, index)) > height) {
                page++;
                y = 0;
                if (strip.heading() != null) {
                    placed.add(new Placed(card, page, x, 0, width, strip.heading()));
                    y = strip.heading().height();
                }
            }
            placed.add(new Placed(card, page, x, y, width, strip));
            y += strip.height();
        }
        return new Cursor(page, y);
    }

    private static double keptTogether(List<Strip> strips, int first) {
        double height = 0;
        for (Strip strip : strips.subList(first, strips.size())) {
            height += strip.height();
            if (!strip.keepWithNext()) {
                break;
            }
        }
        return height;
    }
}

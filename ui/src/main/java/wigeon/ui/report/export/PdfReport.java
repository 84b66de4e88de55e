package wigeon.ui.report.export;

import de.rototor.pdfbox.graphics2d.PdfBoxGraphics2D;
import java.awt.Graphics2D;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import wigeon.engine.job.Job;
import wigeon.ui.chart.draw.ChartPen;
import wigeon.ui.chart.draw.Look;
import wigeon.ui.report.content.ReportContent;
import wigeon.ui.report.page.PageLayout;

/** Writes a report as pages of real text and drawn charts. */
final class PdfReport {
    /** The layout's units are pixels, of which this many go between the margins. */
    private static final double WIDTH = 740;

    private static final double MARGIN_POINTS = 44;
    private static final Look LOOK = new Look(false, 13);

    private PdfReport() {}

    static byte[] of(ReportContent report, Job job) throws IOException {
        PDRectangle paper = Set.of("US", "CA")
                        .contains(Locale.getDefault(Locale.Category.FORMAT).getCountry())
                ? PDRectangle.LETTER
                : PDRectangle.A4;
        double scale = (paper.getWidth() - 2 * MARGIN_POINTS) / WIDTH;
        double height = (paper.getHeight() - 2 * MARGIN_POINTS) / scale;
        Map<Integer, List<PageLayout.Placed>> pages = PageLayout.of(report, LOOK, WIDTH, height, job).stream()
                .collect(Collectors.groupingBy(PageLayout.Placed::page, TreeMap::new, Collectors.toList()));
        try (PDDocument document = new PDDocument()) {
            document.getDocumentInformation().setTitle(report.title());
            document.getDocumentInformation().setCreator("Wigeon");
            PdfText text = new PdfText(document);
            for (List<PageLayout.Placed> strips : pages.values()) {
                job.stopIfCancelled();
                PDPage page = new PDPage(paper);
                document.addPage(page);
                PdfBoxGraphics2D surface = new PdfBoxGraphics2D(document, paper);
                surface.setFontTextDrawer(text);
                surface.translate(MARGIN_POINTS, MARGIN_POINTS);
                surface.scale(scale, scale);
                strips.forEach(strip -> strip.paint(surface));
                if (pages.size() > 1) {
                    footer(
                            surface,
                            report.title(),
                            "Page " + document.getNumberOfPages() + " of " + pages.size(),
                            height + 28);
                }
                surface.dispose();
                try (PDPageContentStream content = new PDPageContentStream(document, page)) {
                    content.drawForm(surface.getXFormObject());
                }
            }
            text.finish();
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            document.save(bytes);
            return bytes.toByteArray();
        }
    }

    private static void footer(Graphics2D surface, String title, String page, double y) {
        ChartPen pen = ChartPen.of(false, 11, LOOK.muted());
        pen.write(surface, pen.fit(title, WIDTH * 0.8), 0, y, 0);
        pen.write(surface, page, WIDTH, y, 1);
    }
}

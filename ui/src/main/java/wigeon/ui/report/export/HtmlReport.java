package wigeon.ui.report.export;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import wigeon.engine.display.DisplayCell;
import wigeon.engine.display.DisplayTable;
import wigeon.engine.display.Heading;
import wigeon.ui.chart.draw.Look;
import wigeon.ui.chart.draw.Pictures;
import wigeon.ui.report.content.ReportContent;
import wigeon.ui.report.content.Section;

/** Writes a report as one web page, which runs no script and fetches nothing. */
final class HtmlReport {
    private static final int FULL_WIDTH = 900;
    private static final int HALF_WIDTH = 436;
    private static final Look LOOK = new Look(false, 13.5);

    private final StringBuilder page = new StringBuilder();

    private HtmlReport() {}

    static byte[] of(ReportContent report) throws IOException {
        HtmlReport html = new HtmlReport();
        try (InputStream style = Objects.requireNonNull(HtmlReport.class.getResourceAsStream("web-page.css"))) {
            html.page.append(
                    """
                    <!DOCTYPE html>
                    <html>
                    <head>
                    <meta charset="utf-8">
                    <meta name="viewport" content="width=device-width, initial-scale=1">
                    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
                    <title>%s</title>
                    <style>
                    %s</style>
                    </head>
                    <body>
                    <main>
                    """.formatted(escaped(report.title()), new String(style.readAllBytes(), StandardCharsets.UTF_8)));
        }
        html.body(report);
        return html.page.append("</main>\n</body>\n</html>\n").toString().getBytes(StandardCharsets.UTF_8);
    }

    private void body(ReportContent report) {
        text("h1", "title", report.title());
        text("p", "sources", report.sources());
        report.warnings().forEach(warning -> text("p", "warning", warning));
        for (List<Section> band : report.bands()) {
            page.append(band.get(0).half() ? "<div class=\"halves\">\n" : "<div>\n");
            band.forEach(this::section);
            page.append("</div>\n");
        }
        if (!report.notes().isEmpty()) {
            page.append("<footer>\n");
            text("h2", "note", ReportContent.NOTES_HEADING);
            report.notes().forEach(note -> text("p", "note", note));
            page.append("</footer>\n");
        }
    }

    private void section(Section section) {
        page.append("<section>\n");
        text("h2", section.body() instanceof Section.Prose ? "heading" : "caption", section.title());
        section.warnings().forEach(warning -> text("p", "warning", warning));
        if (section.body() instanceof Section.Prose prose) {
            text("p", "prose", prose.text());
        } else if (section.body() instanceof Section.Tabular tabular) {
            text("p", "note", tabular.extent());
            table(tabular.table());
        } else if (section.body() instanceof Section.Plotted plotted) {
            int width = section.half() ? HALF_WIDTH : FULL_WIDTH;
            byte[] picture = Pictures.svg(plotted.figure(LOOK), width, plotted.height(LOOK, width));
            page.append("<img alt=\"Chart: %s\" src=\"data:image/svg+xml;base64,%s\">\n"
                    .formatted(escaped(section.title()), Base64.getEncoder().encodeToString(picture)));
        }
        section.notes().forEach(note -> text("p", "note", note));

        page.append("</section>\n");
    }

    private void table(DisplayTable table) {
        page.append("<div class=\"scroll\"><table>\n<thead>\n");
        Map<Integer, List<DisplayTable.Span>> headingRows = table.spans().stream()
                .collect(Collectors.groupingBy(DisplayTable.Span::row, TreeMap::new, Collectors.toList()));
        for (List<DisplayTable.Span> spans : headingRows.values()) {
            page.append("<tr>");
            for (DisplayTable.Span span : spans) {
                Heading heading = span.heading();
                String kind = !heading.children().isEmpty() ? "group" : heading.overNumbers() ? "number" : "words";
                page.append("<th class=\"" + kind + "\" rowspan=\"" + span.rows() + "\" colspan=\"" + span.columns()
                                + "\">")
                        .append(escaped(heading.text()))
                        .append("</th>");
            }
            page.append("</tr>\n");
        }
        page.append("</thead>\n<tbody>\n");
        List<Heading> headings = table.columnHeadings();
        for (List<DisplayCell> row : table.rows()) {
            page.append("<tr>");
            for (int column = 0; column < row.size(); column++) {
                cell(row.get(column), headings.get(column).overNumbers());
            }
            page.append("</tr>\n");
        }
        page.append("</tbody>\n</table></div>\n");
    }

    private void cell(DisplayCell cell, boolean number) {
        String classes = (number ? "number" : cell.text().length() > 40 ? "long" : "words")
                + (cell.isTotal() ? " total" : "")
                + (cell.isBlank() ? " blank" : "");
        String style = (cell.isTinted() ? "background:#%06x;".formatted(cell.background(0xFFFFFF)) : "")
                + (cell.indent() > 0 ? "padding-left:" + (1 + cell.indent()) + "em" : "");
        page.append("<td class=\"" + classes + (style.isEmpty() ? "" : "\" style=\"" + style) + "\">")
                .append(escaped(cell.text()))
                .append("</td>");
    }

    private void text(String tag, String kind, String text) {
        if (!text.isEmpty()) {
            page.append("<" + tag + " class=\"" + kind + "\">" + escaped(text) + "</" + tag + ">\n");
        }
    }

    private static String escaped(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}

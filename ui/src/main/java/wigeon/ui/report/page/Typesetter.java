package wigeon.ui.report.page;

import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import wigeon.ui.chart.draw.ChartPen;
import wigeon.ui.chart.draw.Look;
import wigeon.ui.report.content.ReportContent;
import wigeon.ui.report.content.Section;

/** Turns the parts of a report into strips of a given width. */
final class Typesetter {
    private final Look look;
    private final double width;

    Typesetter(Look look, double width) {
        this.look = look;
        this.width = width;
    }

    List<Strip> head(ReportContent report) {
        List<Strip> strips = new ArrayList<>(text(report.title(), ChartPen.of(true, look.em() * 1.7, look.ink())));
        strips.addAll(text(report.sources(), ChartPen.of(false, look.em(), look.muted())));
        report.warnings().forEach(warning -> strips.addAll(warning(warning)));
        return strips;
    }

    List<Strip> tail(ReportContent report) {
        List<Strip> strips = new ArrayList<>();
        if (!report.notes().isEmpty()) {
            text(ReportContent.NOTES_HEADING, ChartPen.of(true, look.em() * 0.85, look.muted()))
                    .forEach(line -> strips.add(line.kept()));
            report.notes().forEach(note -> strips.addAll(text(note, small())));
        }
        return strips;
    }

    List<Strip> section(Section section) {
        double titleSize = look.em() * (section.body() instanceof Section.Prose ? 1.25 : 1.05);
        List<Strip> strips = new ArrayList<>();
        text(section.title(), ChartPen.of(true, titleSize, look.ink())).forEach(line -> strips.add(line.kept()));
        for (String warning : section.warnings()) {
            warning(warning).forEach(line -> strips.add(line.kept()));
            strips.add(Strip.gap(Math.rint(look.em() * 0.3)));
        }
        List<String> notes = new ArrayList<>(section.notes());
        if (section.body() instanceof Section.Prose prose) {
            strips.addAll(text(prose.text(), ChartPen.of(false, look.em(), look.ink())));
        } else if (section.body() instanceof Section.Tabular tabular) {
            text(tabular.extent(), small()).forEach(line -> strips.add(line.kept()));
            TableSetter table = TableSetter.of(tabular.table(), look, width);
            strips.addAll(table.strips());
            notes.addAll(table.notes());
        } else if (section.body() instanceof Section.Plotted plotted) {
            Look smaller = new Look(look.dark(), look.em() * 0.92);
            int height = plotted.height(smaller, width);
            strips.add(Strip.of(
                    height,
                    surface -> plotted.figure(smaller)
                            .chart()
                            .draw(surface, new Rectangle2D.Double(0, 0, width, height))));
        } else if (section.body() instanceof Section.Failed failed) {
            strips.addAll(box(failed.problem().getMessage(), look.dark() ? 0x3A1519 : 0xFFEBE9));
        }
        if (!notes.isEmpty()) {
            strips.add(strips.remove(strips.size() - 1).kept());
            strips.add(Strip.gap(Math.rint(look.em() * 0.3)));
        }
        notes.forEach(note -> strips.addAll(text(note, small())));

        return strips;
    }

    private ChartPen small() {
        return ChartPen.of(false, look.em() * 0.85, look.muted());
    }

    private List<Strip> text(String text, ChartPen pen) {
        double height = Math.rint(pen.size() * 1.5);
        return text.isEmpty()
                ? List.of()
                : Lines.of(text, pen, width).stream()
                        .map(line -> Strip.of(height, surface -> pen.write(surface, line, 0, height / 2, 0)))
                        .toList();
    }

    private List<Strip> warning(String text) {
        return box(text, look.dark() ? 0x332A12 : 0xFFF8C5);
    }

    private List<Strip> box(String text, int tint) {
        ChartPen pen = ChartPen.of(false, look.em() * 0.92, look.ink());
        double margin = Math.rint(look.em() * 0.35);
        List<String> lines = Lines.of(text, pen, width - 4 * margin);
        List<Strip> strips = new ArrayList<>(List.of(Strip.gap(margin)));
        for (int index = 0; index < lines.size(); index++) {
            String line = lines.get(index);
            double above = index == 0 ? margin : 0;
            double plain = Math.rint(pen.size() * 1.4);
            double height = above + plain + (index == lines.size() - 1 ? margin : 0);
            strips.add(Strip.of(height, surface -> {
                surface.setPaint(new Color(tint));
                // Strips overlap a little, or a viewer would show a hairline between them.
                surface.fill(new Rectangle2D.Double(0, 0, width, height + 0.5));
                pen.write(surface, line, 2 * margin, above + plain / 2, 0);
            }));
        }
        return strips;
    }
}

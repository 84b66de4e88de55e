package wigeon.ui.report.page;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wigeon.engine.display.DisplayCell;
import wigeon.engine.display.DisplayTable;
import wigeon.engine.display.Heading;
import wigeon.ui.chart.draw.ChartPen;
import wigeon.ui.chart.draw.Look;

/**
 * Sets a table in a given width. Long text wraps, then the type gets smaller, and then the columns go on below, beside
 * the first column again. A figure is never cut.
 */
final class TableSetter {
    private static final int MOST_LINES = 12;
    private static final int LONGEST_TEXT = 1500;
    private static final double WIDEST_TEXT_EMS = 30;
    private static final double NARROWEST_TEXT_EMS = 11;

    private final DisplayTable table;
    private final List<Heading> headings;
    private final Look look;
    private final double room;
    private final ChartPen plain;
    private final ChartPen bold;
    private final ChartPen faint;
    private final double padding;
    private final double[] widths;
    private boolean cutText;

    private TableSetter(DisplayTable table, Look look, double room, boolean tight) {
        this.table = table;
        this.look = look;
        this.room = room;
        headings = table.columnHeadings();
        double size = look.em() * (tight ? 0.85 : 1);
        plain = ChartPen.of(false, size, look.ink());
        bold = ChartPen.of(true, size, look.ink());
        faint = ChartPen.of(false, size, look.muted());
        padding = size * (tight ? 0.5 : 1);
        double[] cells = IntStream.range(0, table.columns())
                .mapToDouble(column -> table.rows().stream()
                        .map(row -> row.get(column))
                        .mapToDouble(cell -> pen(cell).width(cell.text()) + indent(cell))
                        .max()
                        .orElse(0))
                .toArray();
        double widest = WIDEST_TEXT_EMS * size;
        double[] tried = widths(cells, widest, widest);
        while (Arrays.stream(tried).sum() > room && widest > NARROWEST_TEXT_EMS * size) {
            widest -= size;
            tried = widths(cells, widest, tight ? 0 : widest);
        }
        widths = tried;
    }

    static TableSetter of(DisplayTable table, Look look, double room) {
        TableSetter roomy = new TableSetter(table, look, room, false);
        if (Arrays.stream(roomy.widths).sum() <= room) {
            return roomy;
        }
        TableSetter tight = new TableSetter(table, look, room, true);
        return tight.bands().size() == 1 || table.hasRowNames()
                ? tight
                : new TableSetter(table.numbered(), look, room, true);
    }

    List<Strip> strips() {
        List<Strip> strips = new ArrayList<>();
        List<List<Integer>> bands = bands();
        for (List<Integer> columns : bands) {
            if (!strips.isEmpty()) {
                strips.add(Strip.gap(look.em()));
            }
            if (bands.size() > 1) {
                String part = "The columns are in " + bands.size() + " parts. This is part "
                        + (bands.indexOf(columns) + 1) + ".";
                strips.add(Strip.of(rowHeight(1), surface -> faint.write(surface, part, 0, rowHeight(1) / 2, 0))
                        .kept());
            }
            Strip heading = heading(columns);
            strips.add(table.rows().isEmpty() ? heading : heading.kept());
            for (int row = 0; row < table.rows().size(); row++) {
                Strip strip = row(table.rows().get(row), columns).under(heading);
                // A page neither ends nor starts with only a row or two of a table.
                int following = table.rows().size() - 1 - row;
                strips.add(following > 0 && (row < 2 || following < 3) ? strip.kept() : strip);
            }
        }
        return strips;
    }

    /** Small print about the setting, once {@link #strips} has been called. */
    List<String> notes() {
        return cutText ? List.of("Text that ends in … was cut short to fit.") : List.of();
    }

    private double[] widths(double[] cells, double widestText, double widestHeading) {
        double[] wanted = table.fit(
                column -> (headings.get(column).overNumbers() ? cells[column] : Math.min(widestText, cells[column]))
                        + 2 * padding
                        + 1,
                span -> {
                    String text = span.heading().text();
                    double word = Stream.of(text.split(" ", -1))
                            .mapToDouble(bold::width)
                            .max()
                            .orElse(0);
                    double wrapped = Math.max(Math.max(word, bold.width(text) / 2.4), widestHeading);
                    return Math.min(widestText, Math.min(bold.width(text), wrapped)) + 2 * padding + 1;
                });
        return Arrays.stream(wanted).map(Math::ceil).toArray();
    }

    private List<List<Integer>> bands() {
        List<List<Integer>> bands = new ArrayList<>(List.of(new ArrayList<>(List.of(0))));
        Map<Integer, Double> groups = table.spans().stream()
                .filter(span -> span.columns() == span.heading().children().size())
                .collect(Collectors.toMap(
                        DisplayTable.Span::column,
                        span -> Arrays.stream(widths, span.column(), span.column() + span.columns())
                                .sum(),
                        Math::min));
        for (int column = 1; column < widths.length; column++) {
            List<Integer> last = bands.get(bands.size() - 1);
            // Columns under one heading stay together where they can.
            if (last.size() > 1 && width(last) + groups.getOrDefault(column, widths[column]) > room) {
                bands.add(new ArrayList<>(List.of(0, column)));
            } else {
                last.add(column);
            }
        }
        return bands;
    }

    private Strip heading(List<Integer> columns) {
        int lastRow = table.headingRows() - 1;
        double upper = rowHeight(1);
        Map<DisplayTable.Span, List<Integer>> spans = new LinkedHashMap<>();
        for (DisplayTable.Span span : table.spans()) {
            List<Integer> covered = columns.stream()
                    .filter(column -> column >= span.column() && column < span.column() + span.columns())
                    .toList();
            if (!covered.isEmpty()) {
                spans.put(span, covered);
            }
        }
        Map<Integer, List<String>> leaves = columns.stream()
                .collect(Collectors.toMap(
                        column -> column,
                        column -> lines(headings.get(column).text(), bold, widths[column] - 2 * padding)));
        double height = lastRow * upper
                + rowHeight(leaves.values().stream().mapToInt(List::size).max().orElse(1));
        return Strip.of(height, surface -> {
            spans.forEach((span, covered) -> {
                double x = width(columns.subList(0, columns.indexOf(covered.get(0))));
                double width = width(covered);
                if (span.heading().children().isEmpty()) {
                    List<String> lines = Objects.requireNonNull(leaves.get(span.column()));
                    write(
                            surface,
                            lines,
                            bold,
                            x,
                            height - rowHeight(lines.size()),
                            width,
                            span.heading().overNumbers());
                } else {
                    bold.write(
                            surface,
                            bold.fit(span.heading().text(), width - padding),
                            x + width / 2,
                            (span.row() + 0.5) * upper,
                            0.5);
                    fill(surface, look.baseline(), x + padding / 2, (span.row() + 1) * upper - 1, width - padding, 1);
                }
            });
            fill(surface, look.baseline(), 0, height - 1, width(columns), 1);
        });
    }

    private Strip row(List<DisplayCell> cells, List<Integer> columns) {
        List<List<String>> texts = columns.stream()
                .map(column -> {
                    DisplayCell cell = cells.get(column);
                    return headings.get(column).overNumbers()
                            ? List.of(cell.text())
                            : lines(cell.text(), pen(cell), widths[column] - 2 * padding - indent(cell));
                })
                .toList();
        double height = rowHeight(texts.stream().mapToInt(List::size).max().orElse(1));
        return Strip.of(height, surface -> {
            double x = 0;
            for (int index = 0; index < columns.size(); index++) {
                int column = columns.get(index);
                DisplayCell cell = cells.get(column);
                if (cell.isTinted()) {
                    fill(surface, new Color(cell.background(look.background().getRGB())), x, 0, widths[column], height);
                }
                write(
                        surface,
                        texts.get(index),
                        pen(cell),
                        x + indent(cell),
                        0,
                        widths[column],
                        headings.get(column).overNumbers());
                x += widths[column];
            }
            fill(surface, look.grid(), 0, height - 1, x, 1);
        });
    }

    private List<String> lines(String text, ChartPen pen, double width) {
        boolean endless = text.length() > LONGEST_TEXT;
        List<String> lines =
                Lines.of(endless ? text.substring(0, text.offsetByCodePoints(LONGEST_TEXT, -1)) : text, pen, width);
        if (!endless && lines.size() <= MOST_LINES) {
            return lines;
        }
        cutText = true;
        List<String> kept = new ArrayList<>(lines.subList(0, Math.min(lines.size(), MOST_LINES)));
        kept.add(pen.fit(kept.remove(kept.size() - 1) + "…", width));
        return kept;
    }

    private void write(
            Graphics2D surface, List<String> lines, ChartPen pen, double x, double top, double width, boolean right) {
        for (int line = 0; line < lines.size(); line++) {
            double y = top + (rowHeight(1) - 1) / 2 + line * lineHeight();
            pen.write(surface, lines.get(line), right ? x + width - padding : x + padding, y, right ? 1 : 0);
        }
    }

    private static void fill(Graphics2D surface, Color colour, double x, double y, double width, double height) {
        surface.setPaint(colour);
        surface.fill(new Rectangle2D.Double(x, y, width, height));
    }

    private ChartPen pen(DisplayCell cell) {
        return cell.isBlank() ? faint : cell.isTotal() ? bold : plain;
    }

    private double indent(DisplayCell cell) {
        return cell.indent() * plain.size() * 1.1;
    }

    private double width(List<Integer> columns) {
        return columns.stream().mapToDouble(column -> widths[column]).sum();
    }

    private double rowHeight(int lines) {
        return Math.rint(plain.size() * 0.6) + lines * lineHeight();
    }

    private double lineHeight() {
        return Math.rint(plain.size() * 1.35);
    }
}

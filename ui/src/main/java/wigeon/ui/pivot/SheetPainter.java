package wigeon.ui.pivot;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;
import wigeon.engine.display.DisplayCell;
import wigeon.engine.display.DisplayTable;
import wigeon.engine.display.Heading;
import wigeon.ui.chart.draw.Look;
import wigeon.ui.kit.Theme;

/** Measures a table and paints the part of it that is in view. Its headings and its first column stay in place. */
final class SheetPainter {
    private static final double WIDEST_EMS = 24;
    private static final int MEASURED = 4;

    private final DisplayTable table;
    private final List<DisplayTable.Span> spans;
    private final List<Heading> headings;
    private final Marks marks;
    private final Look look;
    private final Font plain;
    private final Font bold;
    private final Text ruler = new Text();
    private final double[] lefts;
    private final int headingRows;

    /** A small sign before a heading. */
    enum Mark {
        NONE,
        OPEN,
        FOLDED,
        UP,
        DOWN
    }

    /** The sign of each row's heading and of each column's, and whether to leave room for them. */
    record Marks(IntFunction<Mark> ofRow, Function<DisplayTable.Span, List<Mark>> ofHeading, boolean rowsFold) {
        static final Marks NONE = new Marks(row -> Mark.NONE, span -> List.of(), false);
    }

    SheetPainter(DisplayTable table, Marks marks, Look look) {
        this.table = table;
        this.marks = marks;
        this.look = look;
        spans = table.spans();
        headings = table.columnHeadings();
        headingRows = table.headingRows();
        plain = Font.font(Theme.FONT, look.em());
        bold = Font.font(Theme.FONT, FontWeight.BOLD, look.em());
        double[] widths = table.fit(
                column -> Math.min(WIDEST_EMS * look.em(), cellsWidth(column)) + 2 * padding(),
                span -> Math.min(WIDEST_EMS * look.em(), width(span.heading().text(), bold))
                        + 2 * padding()
                        + Math.max(1, marks.ofHeading().apply(span).size()) * look.em() * 0.9);
        lefts = new double[widths.length + 1];
        for (int column = 0; column < widths.length; column++) {
            lefts[column + 1] = lefts[column] + Math.ceil(widths[column]);
        }
    }

    double rowHeight() {
        return Math.rint(look.em() * 2.2);
    }

    double headingHeight() {
        return headingRows * rowHeight();
    }

    double height() {
        return headingHeight() + table.rows().size() * rowHeight() + 1;
    }

    /** Where a column starts; that after the last is the table's width. */
    double left(int column) {
        return lefts[column];
    }

    double width() {
        return lefts[lefts.length - 1];
    }

    /** The column under a point of the view, or -1. */
    int columnAt(double x, double scrolled) {
        double along = x < lefts[1] ? x : x + scrolled;
        return IntStream.range(0, headings.size())
                .filter(column -> along < lefts[column + 1])
                .findFirst()
                .orElse(-1);
    }

    Optional<DisplayTable.Span> spanAt(int column, double y) {
        int row = (int) (y / rowHeight());
        return spans.stream()
                .filter(span -> span.column() <= column && column < span.column() + span.columns())
                .filter(span -> span.row() <= row && row < span.row() + span.rows())
                .findFirst();
    }

    void paint(GraphicsContext pen, double scrollX, double scrollY, int currentRow, int currentColumn) {
        double viewWidth = pen.getCanvas().getWidth();
        pen.clearRect(0, 0, viewWidth, pen.getCanvas().getHeight());
        pen.setTextBaseline(VPos.CENTER);
        int firstRow = (int) (scrollY / rowHeight());
        int endRow =
                Math.min(table.rows().size(), firstRow + (int) (pen.getCanvas().getHeight() / rowHeight()) + 2);
        // From the right, so that the first column lies over those that have scrolled under it.
        for (int column = headings.size() - 1; column >= 0; column--) {
            double x = column == 0 ? 0 : lefts[column] - scrollX;
            double width = lefts[column + 1] - lefts[column];
            for (int row = firstRow; row < endRow && x < viewWidth && x + width > 0; row++) {
                double y = headingHeight() + row * rowHeight() - scrollY;
                paintCell(pen, row, column, x, y, width);
                if (row == currentRow && column == currentColumn) {
                    pen.setStroke(Color.web(look.dark() ? "#58a6ff" : "#0969da"));
                    pen.setLineWidth(2);
                    pen.strokeRect(x + 1, y + 1, width - 2, rowHeight() - 2);
                }
            }
        }
        fill(pen, look.background().getRGB(), 0, 0, viewWidth, headingHeight());
        spans.stream().skip(1).forEach(span -> paintHeading(pen, span, scrollX));
        fill(pen, look.background().getRGB(), 0, 0, lefts[1], headingHeight());
        paintHeading(pen, spans.get(0), 0);
        fill(pen, look.baseline().getRGB(), 0, headingHeight() - 1, width() - scrollX, 1);
        if (scrollX > 0) {
            fill(pen, look.baseline().getRGB(), lefts[1] - 1, 0, 1, height() - scrollY);
        }
    }

    private void paintCell(GraphicsContext pen, int row, int column, double x, double y, double width) {
        DisplayCell cell = table.rows().get(row).get(column);
        fill(pen, cell.background(look.background().getRGB()), x, y, width, rowHeight());
        fill(pen, look.grid().getRGB(), x, y + rowHeight() - 1, width, 1);
        double indent = indent(cell, column);
        pen.setFill(colour((cell.isBlank() ? look.muted() : look.ink()).getRGB()));
        write(
                pen,
                cell.text(),
                cell.isTotal() ? bold : plain,
                x + indent,
                y,
                width - indent,
                headings.get(column).overNumbers());
        if (column == 0) {
            paintMark(pen, marks.ofRow().apply(row), x + padding() + indent - look.em() * 0.75, y);
        }
    }

    private void paintHeading(GraphicsContext pen, DisplayTable.Span span, double scrollX) {
        double x = lefts[span.column()] - scrollX;
        double width = lefts[span.column() + span.columns()] - lefts[span.column()];
        if (x > pen.getCanvas().getWidth() || x + width < 0) {
            return;
        }
        double y = (span.row() + span.rows() - 1) * rowHeight();
        boolean parent = !span.heading().children().isEmpty();
        List<Mark> signs = marks.ofHeading().apply(span);
        double words = Math.min(WIDEST_EMS * look.em(), width(span.heading().text(), bold));
        double start = span.heading().overNumbers() ? x + width - padding() - words : x + padding();
        if (parent) {
            fill(pen, look.baseline().getRGB(), x + padding() / 2, y + rowHeight() - 1, width - padding(), 1);
            // Centred over the part of the group that is in view.
            double middle =
                    (Math.max(x, lefts[1]) + Math.min(x + width, pen.getCanvas().getWidth())) / 2;
            start = Math.max(x + 2 * padding(), Math.min(start, middle - words / 2));
        }
        pen.setFill(colour(look.ink().getRGB()));
        write(pen, span.heading().text(), bold, start - padding(), y, words + 2 * padding() + 1, false);
        for (int index = 0; index < signs.size(); index++) {
            double gap = (index * 0.9 + 0.65) * look.em();
            paintMark(pen, signs.get(index), span.heading().overNumbers() ? start - gap : start + words + gap, y);
        }
    }

    private void paintMark(GraphicsContext pen, Mark mark, double x, double top) {
        double y = top + rowHeight() / 2;
        double size = look.em() * 0.26;
        double tip = mark == Mark.UP ? -size : size;
        pen.setStroke(colour(look.muted().getRGB()));
        pen.setLineWidth(look.em() / 9);
        switch (mark) {
            case NONE -> {}
            case FOLDED ->
                pen.strokePolyline(
                        new double[] {x - size / 2, x + size / 2, x - size / 2},
                        new double[] {y - size, y, y + size},
                        3);
            case OPEN ->
                pen.strokePolyline(
                        new double[] {x - size, x, x + size},
                        new double[] {y - size / 2, y + size / 2, y - size / 2},
                        3);
            case UP, DOWN -> {
                pen.strokeLine(x, y - 1.3 * tip, x, y + tip);
                pen.strokePolyline(
                        new double[] {x - size, x, x + size},
                        new double[] {y + 0.3 * tip, y + 1.3 * tip, y + 0.3 * tip},
                        3);
            }
        }
    }

    private void write(GraphicsContext pen, String text, Font font, double x, double y, double width, boolean right) {
        double room = width - 2 * padding();
        String fitted = text;
        // Only text that might not fit is measured. A figure is squeezed sooner than cut.
        if (!right && text.length() * look.em() > room) {
            double whole = width(text, font);
            int letters = (int) (text.codePointCount(0, text.length()) * room / whole) - 1;
            fitted = whole > room * 1.08
                    ? text.substring(0, text.offsetByCodePoints(0, Math.max(0, letters))) + "…"
                    : text;
        }
        pen.setFont(font);
        pen.setTextAlign(right ? TextAlignment.RIGHT : TextAlignment.LEFT);
        pen.fillText(fitted, right ? x + width - padding() : x + padding(), y + rowHeight() / 2, room + 1);
    }

    /** Measuring every cell would take too long, so the few with the most letters stand for the rest. */
    private double cellsWidth(int column) {
        return table.rows().stream()
                .map(row -> row.get(column))
                .sorted(Comparator.comparingInt(
                        cell -> -cell.text().length() - 2 * cell.indent() - (cell.isTotal() ? 1 : 0)))
                .limit(MEASURED)
                .mapToDouble(cell -> width(cell.text(), cell.isTotal() ? bold : plain) * 1.04 + indent(cell, column))
                .max()
                .orElse(0);
    }

    private double indent(DisplayCell cell, int column) {
        return column == 0 && marks.rowsFold() ? (cell.indent() + 1) * look.em() * 1.1 : 0;
    }

    private double width(String text, Font font) {
        ruler.setFont(font);
        ruler.setText(text.length() > 200 ? text.substring(0, 200) : text);
        return ruler.getLayoutBounds().getWidth() * Math.max(1, text.length() / 200.0);
    }

    private double padding() {
        return look.em() * 1.05;
    }

    private static void fill(GraphicsContext pen, int rgb, double x, double y, double width, double height) {
        pen.setFill(colour(rgb));
        pen.fillRect(x, y, width, height);
    }

    private static Color colour(int rgb) {
        return Color.rgb(rgb >> 16 & 0xFF, rgb >> 8 & 0xFF, rgb & 0xFF);
    }
}

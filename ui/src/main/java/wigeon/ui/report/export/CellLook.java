package wigeon.ui.report.export;

import java.awt.Color;
import org.apache.poi.ss.usermodel.BorderStyle;
import org.apache.poi.ss.usermodel.FillPatternType;
import org.apache.poi.ss.usermodel.HorizontalAlignment;
import org.apache.poi.ss.usermodel.VerticalAlignment;
import org.apache.poi.xssf.streaming.SXSSFWorkbook;
import org.apache.poi.xssf.usermodel.XSSFCellStyle;
import org.apache.poi.xssf.usermodel.XSSFColor;
import org.apache.poi.xssf.usermodel.XSSFFont;
import wigeon.engine.display.DisplayCell;
import wigeon.engine.display.Heading;
import wigeon.engine.format.excel.ExcelCells;
import wigeon.ui.chart.draw.ChartPen;
import wigeon.ui.report.page.Lines;

/**
 * How a cell of a report's workbook looks. Colours are 0xRRGGBB.
 *
 * @param rule the colour of the line under it; white, like {@code fill}, for none
 */
record CellLook(
        int points, boolean bold, int ink, int fill, int rule, HorizontalAlignment side, int indent, boolean wraps)
        implements ExcelCells.Look {
    static final int WHITE = 0xFFFFFF;

    /** It has the same widths on every system, so pictures keep their shape. */
    static final String FONT = "Arial";

    static final int POINTS = 10;

    private static final int WRAPS_FROM = 52;
    private static final int INK = 0x1F2328;
    private static final int MUTED = 0x57606A;

    static final CellLook TITLE = text(18, true, INK, WHITE);
    static final CellLook SHEET_TITLE = text(14, true, INK, WHITE);
    static final CellLook CAPTION = text(11, true, INK, WHITE);
    static final CellLook PROSE = text(POINTS, false, INK, WHITE);
    static final CellLook LINK = text(POINTS, false, 0x0969DA, WHITE);
    static final CellLook NOTE = text(9, false, MUTED, WHITE);
    static final CellLook NOTES_HEADING = text(9, true, MUTED, WHITE);
    static final CellLook WARNING = text(9, false, INK, 0xFFF8C5);

    private static CellLook text(int points, boolean bold, int ink, int fill) {
        return new CellLook(points, bold, ink, fill, WHITE, HorizontalAlignment.LEFT, 0, true);
    }

    static CellLook of(Heading heading) {
        HorizontalAlignment side = !heading.children().isEmpty() ? HorizontalAlignment.CENTER : side(heading);
        return new CellLook(POINTS, true, INK, WHITE, 0x8C959F, side, side == HorizontalAlignment.LEFT ? 1 : 0, false);
    }

    static CellLook of(DisplayCell cell, Heading over) {
        return new CellLook(
                POINTS,
                cell.isTotal(),
                INK,
                cell.background(WHITE),
                0xE6E9ED,
                side(over),
                over.overNumbers() ? 0 : 1 + cell.indent(),
                cell.text().length() > WRAPS_FROM);
    }

    /** The pixels that a text takes in a cell of that width. Inter is wider than a workbook's font, so this is enough. */
    double height(String text, int width) {
        double pixels = points / 0.75;
        return Lines.of(text, ChartPen.of(bold, pixels, Color.BLACK), width - 8.0)
                        .size()
                * pixels
                * 1.25;
    }

    private static HorizontalAlignment side(Heading heading) {
        return heading.overNumbers() ? HorizontalAlignment.RIGHT : HorizontalAlignment.LEFT;
    }

    @Override
    public void apply(XSSFCellStyle style, SXSSFWorkbook book) {
        XSSFFont font = book.getXSSFWorkbook().createFont();
        font.setFontHeightInPoints((short) points);
        font.setFontName(FONT);
        font.setBold(bold);
        font.setColor(colour(ink));
        style.setFont(font);
        if (fill != WHITE) {
            style.setFillForegroundColor(colour(fill));
            style.setFillPattern(FillPatternType.SOLID_FOREGROUND);
        }
        if (rule != WHITE) {
            style.setBorderBottom(BorderStyle.THIN);
            style.setBottomBorderColor(colour(rule));
        }
        style.setAlignment(side);
        style.setVerticalAlignment(rule == WHITE ? VerticalAlignment.TOP : VerticalAlignment.CENTER);
        style.setIndention((short) indent);
        style.setWrapText(wraps);
    }

    private static XSSFColor colour(int rgb) {
        return new XSSFColor(new byte[] {(byte) (rgb >> 16), (byte) (rgb >> 8), (byte) rgb});
    }
}

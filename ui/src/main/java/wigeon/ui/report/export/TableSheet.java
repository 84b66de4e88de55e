package wigeon.ui.report.export;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.xssf.streaming.SXSSFSheet;
import wigeon.engine.display.DisplayCell;
import wigeon.engine.display.DisplayTable;
import wigeon.engine.display.Heading;
import wigeon.engine.format.excel.ExcelCells;
import wigeon.engine.job.Job;
import wigeon.ui.report.content.ReportContent;
import wigeon.ui.report.content.Section;

/** Writes one table of a report on its own sheet, under all that a reader of that sheet alone should know. */
final class TableSheet {
    private static final int WIDEST_LETTERS = 60;
    private static final int PORTRAIT_LETTERS = 100;
    private static final int LEAST_TEXT_PIXELS = 520;
    private static final int LETTER_PIXELS = 7;

    private final SXSSFSheet sheet;
    private final ExcelCells cells;
    private int row;
    private int textColumns;
    private int textPixels;

    TableSheet(SXSSFSheet sheet, ExcelCells cells) {
        this.sheet = sheet;
        this.cells = cells;
    }

    void write(Section section, DisplayTable table, ReportContent report, Job job) {
        size(table);
        text(section.title(), CellLook.SHEET_TITLE);
        text(report.sources(), CellLook.NOTE);
        section.notes().forEach(note -> text(note, CellLook.NOTE));
        Stream.concat(report.warnings().stream(), section.warnings().stream())
                .forEach(warning -> text(warning, CellLook.WARNING));
        row++;
        headings(table);
        List<Heading> headings = table.columnHeadings();
        for (List<DisplayCell> values : table.rows()) {
            job.stopIfCancelled();
            Row line = sheet.createRow(row++);
            for (int column = 0; column < values.size(); column++) {
                DisplayCell cell = values.get(column);
                CellLook look = CellLook.of(cell, headings.get(column));
                if (cell.value() == null && !cell.isBlank()) {
                    cells.text(line.createCell(column), cell.text(), look);
                } else {
                    cells.write(line.createCell(column), cell.format(), cell.value(), look);
                }
            }
        }
    }

    private void size(DisplayTable table) {
        double[] letters = table.fit(
                column -> table.rows().stream()
                        .map(cells -> cells.get(column))
                        .mapToDouble(cell -> letters(cell.text()) + 1.5 * cell.indent())
                        .max()
                        .orElse(0),
                span -> letters(span.heading().text()));
        for (int column = 0; column < letters.length; column++) {
            sheet.setColumnWidth(column, (int) (256 * letters[column]));
        }
        double whole = Arrays.stream(letters).sum();
        sheet.getPrintSetup().setLandscape(whole > PORTRAIT_LETTERS);
        sheet.getPrintSetup().setFitWidth((short) Math.ceil(whole / (2 * PORTRAIT_LETTERS)));
        while (textPixels < LEAST_TEXT_PIXELS) {
            textPixels += sheet.getColumnWidth(textColumns++) * LETTER_PIXELS / 256;
        }
    }

    /** Chinese and its neighbours take two letters' room. */
    private static double letters(String text) {
        return Math.min(
                WIDEST_LETTERS,
                4 + 1.1 * text.chars().map(letter -> letter >= 0x2E80 ? 2 : 1).sum());
    }

    private void headings(DisplayTable table) {
        int top = row;
        row += table.headingRows();
        IntStream.range(top, row).forEach(sheet::createRow);
        for (DisplayTable.Span span : table.spans()) {
            int line = top + span.row() + span.rows() - 1;
            for (int column = 0; column < span.columns(); column++) {
                cells.text(
                        sheet.getRow(line).createCell(span.column() + column),
                        column == 0 ? span.heading().text() : "",
                        CellLook.of(span.heading()));
            }
            if (span.columns() > 1) {
                sheet.addMergedRegionUnsafe(
                        new CellRangeAddress(line, line, span.column(), span.column() + span.columns() - 1));
            }
        }
        if (row <= 12) {
            sheet.createFreezePane(0, row);
        }
        sheet.setRepeatingRows(new CellRangeAddress(top, row - 1, -1, -1));
    }

    private void text(String text, CellLook look) {
        Row line = sheet.createRow(row);
        line.setHeightInPoints((float) Math.min(409, 0.75 * look.height(text, textPixels) + 2));
        cells.text(line.createCell(0), text, look);
        if (textColumns > 1) {
            sheet.addMergedRegionUnsafe(new CellRangeAddress(row, row, 0, textColumns - 1));
        }
        row++;
    }
}

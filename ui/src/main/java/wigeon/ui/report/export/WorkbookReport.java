package wigeon.ui.report.export;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.apache.poi.common.usermodel.HyperlinkType;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.ClientAnchor;
import org.apache.poi.ss.usermodel.FontScheme;
import org.apache.poi.ss.usermodel.Hyperlink;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.ss.util.CellUtil;
import org.apache.poi.xssf.streaming.SXSSFPicture;
import org.apache.poi.xssf.streaming.SXSSFSheet;
import org.apache.poi.xssf.streaming.SXSSFWorkbook;
import wigeon.engine.disk.FileTrees;
import wigeon.engine.duckdb.Database;
import wigeon.engine.format.excel.ExcelCells;
import wigeon.engine.format.excel.Workbooks;
import wigeon.engine.job.Job;
import wigeon.engine.schema.CellFormat;
import wigeon.engine.words.Words;
import wigeon.ui.chart.draw.Look;
import wigeon.ui.chart.draw.Pictures;
import wigeon.ui.report.content.ReportContent;
import wigeon.ui.report.content.Section;

/** Writes a report as a workbook: its words and charts on the first sheet, and each table on a sheet of its own. */
final class WorkbookReport {
    /** In pixels, as Excel shows them at 100%. */
    private static final int HALF = 450;

    private static final int GUTTER = 22;
    private static final int ROW = 20;
    private static final int LETTER = 7;
    private static final Look LOOK = new Look(false, 13.5);

    private final SXSSFWorkbook book;
    private final ExcelCells cells;
    private final Job job;
    private final SXSSFSheet front;
    private int row;
    private int firstColumn;
    private int lastColumn = 2;

    private WorkbookReport(SXSSFWorkbook book, Job job) {
        this.book = book;
        this.job = job;
        cells = new ExcelCells(book);
        book.getFontAt(0).setFontName(CellLook.FONT);
        book.getFontAt(0).setFontHeightInPoints((short) CellLook.POINTS);
        book.getXSSFWorkbook().getFontAt(0).setScheme(FontScheme.NONE);
        front = sheet("Report");
        front.setRandomAccessWindowSize(-1);
        front.setDefaultRowHeightInPoints(ROW * 0.75f);
        IntStream.range(0, 3)
                .forEach(column -> front.setColumnWidth(column, (column == 1 ? GUTTER : HALF) * 256 / LETTER));
    }

    static byte[] of(ReportContent report, Database database, Job job) throws IOException {
        Path draft = database.scratch().resolve(UUID.randomUUID() + ".xlsx");
        try {
            Workbooks.write(database, draft, job, book -> new WorkbookReport(book, job).write(report));
            return Files.readAllBytes(draft);
        } finally {
            FileTrees.deleteQuietly(draft);
        }
    }

    private void write(ReportContent report) {
        book.getXSSFWorkbook().getProperties().getCoreProperties().setTitle(CellFormat.oneLine(report.title()));
        text(report.title(), CellLook.TITLE);
        text(report.sources(), CellLook.NOTE);
        report.warnings().forEach(warning -> text(warning, CellLook.WARNING));
        for (List<Section> band : report.bands()) {
            int top = row + 1;
            int bottom = top;
            for (int index = 0; index < band.size(); index++) {
                row = top;
                firstColumn = 2 * index;
                lastColumn = band.get(index).half() ? firstColumn : 2;
                section(band.get(index), report);
                bottom = Math.max(bottom, row);
            }
            row = bottom;
        }
        firstColumn = 0;
        lastColumn = 2;
        if (!report.notes().isEmpty()) {
            row++;
            text(ReportContent.NOTES_HEADING, CellLook.NOTES_HEADING);
            report.notes().forEach(note -> text(note, CellLook.NOTE));
        }
    }

    private void section(Section section, ReportContent report) {
        text(section.title(), CellLook.CAPTION);
        section.warnings().forEach(warning -> text(warning, CellLook.WARNING));
        if (section.body() instanceof Section.Prose prose) {
            prose.text().lines().forEach(paragraph -> text(paragraph.isEmpty() ? " " : paragraph, CellLook.PROSE));
        } else if (section.body() instanceof Section.Plotted plotted) {
            chart(plotted, section.title());
        } else if (section.body() instanceof Section.Tabular tabular) {
            SXSSFSheet sheet = sheet(section.title());
            new TableSheet(sheet, cells).write(section, tabular.table(), report, job);
            Hyperlink link = book.getCreationHelper().createHyperlink(HyperlinkType.DOCUMENT);
            link.setAddress("'" + sheet.getSheetName().replace("'", "''") + "'!A1");
            cell().setHyperlink(link);
            text("On the sheet " + Words.quoted(sheet.getSheetName()), CellLook.LINK);
        }
        section.notes().forEach(note -> text(note, CellLook.NOTE));
    }

    private void chart(Section.Plotted plotted, String title) {
        int rows = (int) Math.ceil((double) plotted.height(LOOK, width()) / ROW);
        byte[] picture = Pictures.png(plotted.figure(LOOK), width(), rows * ROW);
        ClientAnchor anchor =
                front.createDrawingPatriarch().createAnchor(0, 0, 0, 0, firstColumn, row, lastColumn + 1, row + rows);
        SXSSFPicture placed = front.createDrawingPatriarch()
                .createPicture(anchor, book.addPicture(picture, Workbook.PICTURE_TYPE_PNG));
        placed.getCTPicture().getNvPicPr().getCNvPr().setDescr("Chart: " + CellFormat.oneLine(title));
        advance(rows);
    }

    /** A spreadsheet does not grow merged cells to fit their text, so they are given enough rows here. */
    private void text(String text, CellLook look) {
        if (text.isEmpty()) {
            return;
        }
        int rows = (int) Math.ceil(look.height(text, width()) / ROW);
        cells.text(cell(), text, look);
        if (rows > 1 || lastColumn > firstColumn) {
            front.addMergedRegionUnsafe(new CellRangeAddress(row, row + rows - 1, firstColumn, lastColumn));
        }
        advance(rows);
    }

    private void advance(int rows) {
        IntStream.range(row, row + rows)
                .forEach(each -> CellUtil.getRow(each, front).setHeightInPoints(ROW * 0.75f));
        row += rows;
    }

    private Cell cell() {
        return CellUtil.getCell(CellUtil.getRow(row, front), firstColumn);
    }

    private int width() {
        return lastColumn > firstColumn ? 2 * HALF + GUTTER : HALF;
    }

    private SXSSFSheet sheet(String title) {
        String wanted = Workbooks.sheetName(title);
        String name = wanted;
        for (int number = 2; book.getSheet(name) != null; number++) {
            name = wanted.substring(0, wanted.length() <= 26 ? wanted.length() : wanted.offsetByCodePoints(27, -1))
                    + " " + number;
        }
        SXSSFSheet sheet = book.createSheet(name);
        sheet.setDisplayGridlines(false);
        sheet.setFitToPage(true);
        sheet.getPrintSetup().setFitHeight((short) 0);
        return sheet;
    }
}

package wigeon.engine.format.excel;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.HorizontalAlignment;
import org.apache.poi.xssf.streaming.SXSSFRow;
import org.apache.poi.xssf.streaming.SXSSFSheet;
import wigeon.engine.duckdb.Row;
import wigeon.engine.schema.CellFormat;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;

/** Writes a table as a sheet, under a header that stays in view, in columns that are wide enough for its numbers. */
public final class SheetWriter {
    private static final int MEASURED_ROWS = 100;
    private static final int NARROWEST = 8;
    private static final int WIDEST = 50;
    private static final int UNITS_A_CHARACTER = 256;

    private static final ExcelCells.Look RIGHT_HEADER = (style, book) -> {
        ExcelCells.Look.BOLD.apply(style, book);
        style.setAlignment(HorizontalAlignment.RIGHT);
    };

    private final SXSSFSheet sheet;
    private final ExcelCells cells;
    private final List<Column> columns;

    /** Held back until they have shown how many decimals the columns need. */
    private final List<Row> firstRows = new ArrayList<>();

    /** Excel shows ### for a number that is too wide, wherever it stands. */
    private final double[] largest;

    private final int[] widths;
    private List<CellFormat> formats = List.of();
    private int written;

    public SheetWriter(SXSSFSheet sheet, ExcelCells cells, List<Column> columns) {
        this.sheet = sheet;
        this.cells = cells;
        this.columns = columns;
        largest = new double[columns.size()];
        widths = new int[columns.size()];
        sheet.createFreezePane(0, 1);
        SXSSFRow header = sheet.createRow(0);
        for (int column = 0; column < columns.size(); column++) {
            Column named = columns.get(column);
            boolean atRight = named.type() != ColumnType.TEXT && named.type() != ColumnType.OTHER;
            cells.text(header.createCell(column), named.name(), atRight ? RIGHT_HEADER : ExcelCells.Look.BOLD);
            widths[column] = Math.max(NARROWEST, named.name().length());
        }
    }

    public void add(Row row) {
        if (!formats.isEmpty()) {
            write(row);
            return;
        }
        firstRows.add(row);
        if (firstRows.size() == MEASURED_ROWS) {
            start();
        }
    }

    /** Returns the number of rows below the header. */
    public long finish() {
        if (formats.isEmpty()) {
            start();
        }
        for (int column = 0; column < columns.size(); column++) {
            sheet.setColumnWidth(column, Math.min(WIDEST, widths[column] + 3) * UNITS_A_CHARACTER);
        }
        return written;
    }

    private void start() {
        formats = IntStream.range(0, columns.size())
                .mapToObj(column ->
                        CellFormat.of(columns.get(column), firstRows.stream().map(row -> row.cell(column))))
                .toList();
        firstRows.forEach(this::write);
        firstRows.clear();
    }

    private void write(Row row) {
        if (++written >= ExcelOutput.MOST_ROWS) {
            throw ExcelOutput.tooManyRows("more");
        }
        SXSSFRow line = sheet.createRow(written);
        for (int column = 0; column < columns.size(); column++) {
            String value = row.cell(column);
            if (value != null) {
                Cell cell = line.createCell(column);
                cells.write(cell, formats.get(column), value, ExcelCells.Look.PLAIN);
                double size = cell.getCellType() == CellType.NUMERIC ? Math.abs(cell.getNumericCellValue()) : 0;
                if (written <= MEASURED_ROWS || size > largest[column]) {
                    largest[column] = Math.max(largest[column], size);
                    widths[column] = Math.max(
                            widths[column], formats.get(column).brief(value).length());
                }
            }
        }
    }
}

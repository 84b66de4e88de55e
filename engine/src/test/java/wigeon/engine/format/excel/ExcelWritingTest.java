package wigeon.engine.format.excel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.apache.poi.ss.usermodel.DataFormatter;
import org.apache.poi.xssf.usermodel.XSSFRow;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import wigeon.engine.TestEngine;
import wigeon.engine.duckdb.Database;
import wigeon.engine.format.Compression;
import wigeon.engine.format.OutputFile;
import wigeon.engine.format.copy.FormatCases;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Cancelled;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnFormat;
import wigeon.engine.schema.Schema;
import wigeon.engine.sql.Query;

class ExcelWritingTest extends FormatCases {
    private static String sheet(Path file) throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            return new String(
                    zip.getInputStream(zip.getEntry("xl/worksheets/sheet1.xml")).readAllBytes(),
                    StandardCharsets.UTF_8);
        }
    }

    @Test
    void numbersAndDatesAreRealAndTextStaysText() throws IOException {
        Path file = export(
                "SELECT '007' AS code, '=1+1' AS sum, 2.5 AS n, DATE '2020-01-01' AS day, TIMESTAMP '2020-01-01 06:00:00' AS moment,"
                        + " 1234567890123456789 AS id, DATE '1850-01-01' AS early",
                "out.xlsx",
                false);
        assertThat(sheet(file))
                .contains(
                        ">007</t>",
                        ">=1+1</t>",
                        "<v>2.5</v>",
                        "<v>43831.0</v>",
                        "<v>43831.25</v>",
                        ">1234567890123456789</t>",
                        ">1850-01-01</t>")
                .doesNotContain("<f>");
    }

    @Test
    void whatIsWrittenComesBackEqual() {
        String select =
                "SELECT n, '00' || n AS code, n / 7 AS share, n % 2 = 0 AS even, DATE '1999-12-25' + n::INT AS day, TIME '10:00:01.25' AS clock,"
                        + " TIMESTAMP '2021-03-28 02:30:00.123' + to_days(n::INT) AS moment,"
                        + " CASE WHEN n % 3 > 0 THEN ' <&\"_x0041_ 🦆' || chr(1) || chr(13) || chr(10) END AS \"a & b\" FROM range(250) t(n)";
        assertThat(rows(export(select, "out.xlsx", false))).isEqualTo(TestEngine.lines(select));
    }

    @Test
    void whatExcelCannotHoldIsRefusedAndLeavesNoFile() {
        assertThatThrownBy(() -> export("SELECT 1 AS n FROM range(1048576)", "out.xlsx", false))
                .hasMessageContaining("holds 1,048,575 rows below its header, and there are 1,048,576");
        assertThatThrownBy(() ->
                        export("SELECT repeat('x', 32767 + range::INT) AS essay FROM range(2)", "out.xlsx", false))
                .hasMessageContaining("row 2 of “essay” has 32,768");
        assertThat(folder.toFile().list()).containsExactly("source");
    }

    @Test
    void aSheetGetsTheNearestNameThatExcelAllows() {
        assertThat(Workbooks.sheetName("'a/b: [c]'")).isEqualTo("a b   c");
        assertThat(Workbooks.sheetName("x".repeat(30) + "🦆")).isEqualTo("x".repeat(30));
        assertThat(Workbooks.sheetName("?")).isEqualTo("Data");
    }

    @Test
    void aSpreadsheetShowsWhatTheTableShowsAndKeepsEveryDigit() throws IOException {
        Schema columns = Schema.of(
                new Column("sales", "DOUBLE").formatted(ColumnFormat.Numeric.currency("£")),
                new Column("share", "DOUBLE").formatted(ColumnFormat.Numeric.percent(1)),
                new Column("month", "DATE").formatted(ColumnFormat.MONTH),
                new Column("quarter", "DATE").formatted(ColumnFormat.QUARTER));
        String select =
                "SELECT 1234.499::DOUBLE AS sales, 0.125::DOUBLE AS share, DATE '2021-04-01' AS month, month AS quarter";
        Path file = folder.resolve("formats.xlsx");
        new ExcelOutput(TestEngine.engine().database())
                .write(
                        Query.of("rows", "", select, columns),
                        new OutputFile(file, "xlsx", Compression.NONE, "Sales"),
                        new Job());

        try (XSSFWorkbook book = new XSSFWorkbook(Files.newInputStream(file))) {
            XSSFRow row = book.getSheet("Sales").getRow(1);
            assertThat(row.cellIterator())
                    .toIterable()
                    .extracting(new DataFormatter(Locale.US)::formatCellValue)
                    .startsWith("£1,234.50", "12.5%", "Apr 2021");
            assertThat(row.getCell(3).getCellStyle().getDataFormatString()).isEqualTo("\"Q2 \"yyyy");
            assertThat(row.getCell(0).getNumericCellValue()).isEqualTo(1234.499);
        }
    }

    @Test
    void packingCanBeCancelledAndLeavesNoRowsBehind() throws IOException {
        Database database = TestEngine.engine().database();
        Job job = new Job();

        assertThatThrownBy(() -> Workbooks.write(database, folder.resolve("out.xlsx"), job, book -> {
                    book.createSheet().createRow(0).createCell(0).setCellValue(1);
                    job.cancel();
                }))
                .isInstanceOf(Cancelled.class);
        try (Stream<Path> left = Files.walk(database.scratch())) {
            assertThat(left).noneMatch(file -> file.getFileName().toString().startsWith("poi-"));
        }
    }
}

package wigeon.engine.format.excel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.poi.hssf.record.crypto.Biff8EncryptionKey;
import org.apache.poi.hssf.usermodel.HSSFCell;
import org.apache.poi.hssf.usermodel.HSSFCellStyle;
import org.apache.poi.hssf.usermodel.HSSFRow;
import org.apache.poi.hssf.usermodel.HSSFSheet;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.util.CellRangeAddress;
import org.junit.jupiter.api.Test;
import wigeon.engine.TestEngine;
import wigeon.engine.format.copy.FormatCases;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.dataset.Dataset;

class XlsReadingTest extends FormatCases {
    private final HSSFWorkbook book = new HSSFWorkbook();

    /** A number with a format. */
    private record Shown(double value, String format) {}

    private HSSFSheet sheet(String name, List<?>... rows) {
        HSSFSheet sheet = book.createSheet(name);
        for (int index = 0; index < rows.length; index++) {
            HSSFRow row = sheet.createRow(index);
            rows[index].forEach(value -> fill(row.createCell(row.getPhysicalNumberOfCells()), value));
        }
        return sheet;
    }

    private void fill(HSSFCell cell, Object value) {
        if (value instanceof Shown shown) {
            HSSFCellStyle style = book.createCellStyle();
            style.setDataFormat(book.createDataFormat().getFormat(shown.format()));
            cell.setCellStyle(style);
            cell.setCellValue(shown.value());
        } else if (value instanceof Number number) {
            cell.setCellValue(number.doubleValue());
        } else if (value instanceof Boolean truth) {
            cell.setCellValue(truth);
        } else if (value.toString().startsWith("=")) {
            cell.setCellFormula(value.toString().substring(1));
        } else {
            cell.setCellValue(value.toString());
        }
    }

    private Path saved(String name) throws IOException {
        book.getCreationHelper().createFormulaEvaluator().evaluateAll();
        book.write(folder.resolve(name).toFile());
        return folder.resolve(name);
    }

    @Test
    void cellsKeepTheirTypesAndFormulasGiveTheirSavedValues() throws IOException {
        sheet(
                        "Sales",
                        List.of("town", "zip", "price", "day", "ok", "label", "share"),
                        List.of(
                                "Łódź",
                                new Shown(420, "00000"),
                                1.1,
                                new Shown(43831, "m/d/yy"),
                                true,
                                "=A2&\"!\"",
                                "=1/4"),
                        List.of(
                                "Oslo",
                                new Shown(10001, "00000"),
                                20000000,
                                new Shown(43890, "dd.mm.yyyy"),
                                "=1>2",
                                "=A3&\"?\"",
                                "=1/0"))
                .addMergedRegion(CellRangeAddress.valueOf("J2:J3"));

        Dataset data = TestEngine.open(saved("a.xls"));

        assertThat(rows(data))
                .containsExactly(
                        "Łódź|00420|1.1|2020-01-01|true|Łódź!|0.25", "Oslo|10001|20000000.0|2020-02-29|false|Oslo?|∅");
        assertThat(notices(data))
                .anyMatch(text -> text.contains("#DIV/0!"))
                .anyMatch(text -> text.contains("1 cell merged"));
    }

    @Test
    void emptySheetsAreLeftOutAndHiddenOnesComeLastWhateverTheEnding() throws IOException {
        sheet("Empty");
        sheet("Old", List.of("a"), List.of(1));
        sheet("New", List.of("b"), List.of(2));
        book.setSheetHidden(1, true);
        Path file = saved("a.xlsx");

        assertThat(TestEngine.open(file).tables()).containsExactly("New", "Old");
        assertThat(rows(file)).containsExactly("2");
        assertThat(rows(open(SourceSpec.of(file).withTable("Old")))).containsExactly("1");
    }

    @Test
    void aWorkbookBesideItsNewerSaveIsNotCountedTwice() throws IOException {
        sheet("One", List.of("n"), List.of(1));
        saved("a.xls");
        TestEngine.write(folder.resolve("a.csv"), "n\n1\n");

        Dataset data = TestEngine.open(folder);

        assertThat(data.format()).isEqualTo("CSV");
        assertThat(notices(data)).singleElement().asString().contains("Left out a.xls");
    }

    @Test
    void cutAndLockedWorkbooksGetPlainMessages() throws IOException {
        sheet("One", IntStream.range(0, 2000).mapToObj(List::of).toArray(List<?>[]::new));
        byte[] whole = Files.readAllBytes(saved("a.xls"));
        Path cut = Files.write(folder.resolve("cut.xls"), Arrays.copyOf(whole, whole.length / 2));
        assertThatThrownBy(() -> TestEngine.open(cut)).hasMessageContaining("cut.xls is damaged");

        Biff8EncryptionKey.setCurrentUserPassword("secret");
        try {
            saved("locked.xls");
        } finally {
            Biff8EncryptionKey.setCurrentUserPassword(null);
        }
        assertThatThrownBy(() -> TestEngine.open(folder.resolve("locked.xls")))
                .hasMessageContaining("protected by a password");
    }
}

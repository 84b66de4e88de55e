package wigeon.engine.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.poi.xssf.usermodel.XSSFCellStyle;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import wigeon.engine.TestEngine;
import wigeon.engine.duckdb.Row;
import wigeon.engine.format.copy.FormatCases;
import wigeon.engine.job.Job;
import wigeon.engine.project.Project;
import wigeon.engine.project.ProjectFile;
import wigeon.engine.schema.CellFormat;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnFormat;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.source.options.ColumnEdit;

class SourceFormatsTest extends FormatCases {
    private static List<String> firstRowShown(Dataset data) {
        Row row = TestEngine.engine()
                .database()
                .rows(new Job(), data.query().sql())
                .get(0);
        List<Column> columns = data.schema().columns();
        return IntStream.range(0, columns.size())
                .mapToObj(place -> CellFormat.of(columns.get(place)).brief(row.cell(place)))
                .toList();
    }

    private SourceSpec prices() {
        return SourceSpec.of(TestEngine.write(
                folder.resolve("prices.csv"),
                "price,litre,crowns,rate,plain\n£1200.5,$1.459,1500 kr,12%,1200.5\n£3,$1.5,20 kr,7%,3\n"));
    }

    @Test
    void aColumnStartsWithTheSignThatItsTextHas() {
        Dataset data = open(prices());

        assertThat(firstRowShown(data)).containsExactly("£1,200.50", "$1.459", "1,500 kr", "12%", "1200.5");
        assertThat(rows(data)).first().isEqualTo("1200.5|1.459|1500|12|1200.5");
    }

    @Test
    void theUsersFormatWinsAndIsSavedWithTheProject() {
        SourceSpec spec = prices().with(ColumnEdit.of("price").withFormat(ColumnFormat.NONE))
                .with(ColumnEdit.of("plain")
                        .withFormat(ColumnFormat.Numeric.currency("€").withDecimals(0)));
        Path file = folder.resolve("prices.wigeon");
        ProjectFile.save(Project.of(spec), file);

        assertThat(firstRowShown(open(ProjectFile.load(file).source())))
                .startsWith("1200.5")
                .endsWith("€1,201");
    }

    @Test
    void aColumnStartsWithTheCurrencyOrPercentThatAllItsCellsHaveInAWorkbook() throws IOException {
        List<String> first = List.of("[$£-809]#,##0.00", "0.0%", "0%", "#,##0.00\\ \"CHF\"");
        List<String> second = List.of("\"£\"0", "0%", "General", "0\" CHF\"");
        Path file = folder.resolve("book.xlsx");
        try (XSSFWorkbook book = new XSSFWorkbook();
                OutputStream out = Files.newOutputStream(file)) {
            book.createSheet().createRow(0);
            for (int row = 1; row < 3; row++) {
                book.getSheetAt(0).createRow(row);
                for (int column = 0; column < first.size(); column++) {
                    XSSFCellStyle style = book.createCellStyle();
                    style.setDataFormat(book.createDataFormat().getFormat((row == 1 ? first : second).get(column)));
                    book.getSheetAt(0).getRow(0).createCell(column + 1).setCellValue("name " + column);
                    book.getSheetAt(0).getRow(row).createCell(column + 1).setCellValue(0.25 * row);
                    book.getSheetAt(0).getRow(row).getCell(column + 1).setCellStyle(style);
                }
            }
            book.write(out);
        }

        assertThat(firstRowShown(open(SourceSpec.of(file)))).containsExactly("£0.25", "25%", "0.25", "0.25 CHF");
    }
}

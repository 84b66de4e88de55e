package wigeon.ui.report.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.DataFormatter;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.chart.ChartKind;
import wigeon.engine.chart.ChartSpec;
import wigeon.engine.job.Job;
import wigeon.engine.pivot.PivotField;
import wigeon.engine.pivot.PivotSpec;
import wigeon.engine.pivot.PivotValue;
import wigeon.engine.project.Project;
import wigeon.engine.project.ProjectFile;
import wigeon.engine.project.ProjectTable;
import wigeon.engine.report.ChartCard;
import wigeon.engine.report.PivotCard;
import wigeon.engine.report.TableCard;
import wigeon.engine.report.TextCard;
import wigeon.engine.schema.ColumnFormat;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.step.FormatColumns;
import wigeon.engine.step.HideColumns;
import wigeon.engine.step.RenameColumn;
import wigeon.engine.step.measure.Statistic;

class ReportFilesTest {
    private static final String TITLE = "=1+1 <b>Ελλάδα</b> & Київ";
    private static final PivotSpec BY_ITEM = PivotSpec.of(
            List.of(PivotField.of("item")), List.of(PivotField.of("shop")), PivotValue.of(Statistic.SUM, "paid"));

    @TempDir
    Path folder;

    private Project project;

    @BeforeEach
    void makeProject() {
        Path data = TestEngine.write(folder.resolve("sales.csv"), """
                item,shop,paid
                =2+2,a,"£1,234.50"
                <script>,b,£2.25
                東京,a,£10.00
                שלום,b,£1.00
                """);
        project = Project.of(
                        SourceSpec.of(data), new FormatColumns(List.of("paid"), ColumnFormat.Numeric.currency("£")))
                .withReport(List.of(
                        new TextCard(TITLE, "Two\nlines", false),
                        new ChartCard("sales", ChartSpec.of(ChartKind.BAR, "shop", "paid"), "By shop", true),
                        new PivotCard("sales", BY_ITEM, "Items", true),
                        new TableCard("sales", "Items", false)));
    }

    @Test
    void aWorkbookHasRealNumbersInTheirFormatsAChartAndNoFormula() throws IOException {
        try (XSSFWorkbook book = new XSSFWorkbook(new ByteArrayInputStream(export(project, "r.xlsx")))) {
            assertThat(book).extracting(Sheet::getSheetName).containsExactly("Report", "Items", "Items 2");
            assertThat(book.getAllPictures()).hasSize(1);
            assertThat(cells(book.getSheetAt(0)))
                    .extracting(Cell::toString)
                    .contains(TITLE, "From sales.csv (4 rows)", "By shop");
            assertThat(cells(book.getSheet("Items")))
                    .filteredOn(cell -> cell.getCellType() == CellType.NUMERIC)
                    .last()
                    .satisfies(total -> {
                        assertThat(total.getNumericCellValue()).isEqualTo(1247.75);
                        assertThat(new DataFormatter(Locale.UK).formatCellValue(total))
                                .isEqualTo("£1,247.75");
                    });
            assertThat(cells(book.getSheet("Items 2")))
                    .extracting(Cell::toString)
                    .contains("=2+2", "東京");
            book.forEach(sheet ->
                    assertThat(cells(sheet)).extracting(Cell::getCellType).doesNotContain(CellType.FORMULA));
        }
    }

    @Test
    void aWebPageStandsAloneAndKeepsTextAsText() {
        String page = new String(export(project, "r.html"), StandardCharsets.UTF_8);

        assertThat(page)
                .contains(
                        "=1+1 &lt;b&gt;Ελλάδα&lt;/b&gt; &amp; Київ",
                        "&lt;script&gt;",
                        "£1,247.75",
                        "src=\"data:image/svg+xml",
                        "Sum of paid by item and shop.")
                .doesNotContain("<script", "<b>", "http:", "https:", folder.toString());
    }

    @Test
    void aPdfHoldsRealTextInAnyScript() throws IOException {
        assertThat(pdfText(project)).contains(TITLE, "From sales.csv (4 rows)", "=2+2", "東京", "שלום", "£1,247.75");
    }

    @Test
    void aLongTableSaysWhereItWasCutAndRepeatsItsHeadingsOnEachPage() throws IOException {
        Path data = TestEngine.parquet(
                folder.resolve("long.parquet"), "SELECT 'r' || (10000 + range) AS code FROM range(1200)");
        Project longer = Project.of(SourceSpec.of(data)).withReport(List.of(new TableCard("long", "", false)));
        String text = pdfText(longer);

        assertThat(text)
                .contains("r10999", "Cut after the first 1,000 of 1,200 rows.")
                .doesNotContain("r11000");
        assertThat(text.lines().filter("code"::equals).count())
                .isGreaterThan(20)
                .isEqualTo(text.split("Page \\d+ of").length - 1);
        try (XSSFWorkbook book = new XSSFWorkbook(new ByteArrayInputStream(export(longer, "r.xlsx")))) {
            assertThat(cells(book.getSheet("long"))).last().hasToString("r11199");
        }
        Project pivot = longer.withReport(
                List.of(new PivotCard("long", PivotSpec.of(List.of(PivotField.of("code")), List.of()), "", false)));
        assertThat(new String(export(pivot, "r.html"), StandardCharsets.UTF_8))
                .contains(">1,200<", "Totals are of all the rows.");
    }

    @Test
    void aWideTableGoesOnBelowWithEveryColumn() throws IOException {
        String columns =
                IntStream.range(100, 140).mapToObj(n -> n + "123456 AS c" + n).collect(Collectors.joining(", "));
        Path data = TestEngine.parquet(folder.resolve("wide.parquet"), "SELECT " + columns + " FROM range(2)");

        assertThat(pdfText(Project.of(SourceSpec.of(data)).withReport(List.of(new TableCard("wide", "", false)))))
                .contains(IntStream.range(100, 140).mapToObj(n -> n + "123456").toList())
                .contains("This is part 2.", "Row c100", "2 100123456");
    }

    @Test
    void warningsAboutTheDataGoIntoEveryFormat() throws IOException {
        Path data = TestEngine.write(folder.resolve("days.csv"), "day,n\n01/02/2024,1\n03/04/2024,2\n");
        Project doubtful = Project.of(SourceSpec.of(data)).withReport(List.of(new TableCard("days", "", false)));
        String warning = "days.csv: " + TestEngine.open(data).notices().get(0).message();

        assertThat(new String(export(doubtful, "r.html"), StandardCharsets.UTF_8))
                .contains(warning);
        assertThat(pdfText(doubtful)).containsIgnoringWhitespaces(warning);
        try (XSSFWorkbook book = new XSSFWorkbook(new ByteArrayInputStream(export(doubtful, "r.xlsx")))) {
            assertThat(cells(book.getSheetAt(0))).extracting(Cell::toString).contains(warning);
        }
    }

    @Test
    void aCardThatCannotBeMadeIsNamedAndTheOldFileStays() {
        Path old = TestEngine.write(folder.resolve("r.pdf"), "old");

        assertThatThrownBy(() -> export(project.withSteps(List.of(new HideColumns(List.of("item")))), "r.pdf"))
                .hasMessageStartingWith(
                        "Card 3 of the report (Pivot of sales) cannot be made. The pivot table uses “item”");
        assertThat(old).hasContent("old");
    }

    @Test
    void theProjectsOwnDataIsNeverReplaced() {
        Path book = TestEngine.write(folder.resolve("other.xlsx"), "data");
        Project two = Project.of(project.table(), ProjectTable.of("other", SourceSpec.of(book)))
                .withReport(project.report());

        assertThatThrownBy(() -> export(two, "other.xlsx"))
                .hasMessageContaining("would change data that the project reads");
        assertThat(book).hasContent("data");
    }

    @Test
    void cardsAreSavedAndFollowTheNewNamesOfTablesAndColumns() {
        ProjectFile.save(project, folder.resolve("a.wigeon"));
        assertThat(ProjectFile.load(folder.resolve("a.wigeon"))).isEqualTo(project);

        Project renamed = project.withSteps(List.of(new RenameColumn("paid", "money")))
                .followRename(1, "paid", "money")
                .renaming("sales", "Till");
        assertThat(new String(export(renamed, "r.html"), StandardCharsets.UTF_8))
                .contains("Sum of money by item and shop.");
    }

    private byte[] export(Project from, String name) {
        Path file = folder.resolve(name);
        ReportFiles.write(TestEngine.engine(), from, file, new Job());
        return assertDoesNotThrow(() -> Files.readAllBytes(file));
    }

    private String pdfText(Project from) throws IOException {
        try (PDDocument pdf = Loader.loadPDF(export(from, "r.pdf"))) {
            return new PDFTextStripper().getText(pdf);
        }
    }

    private static List<Cell> cells(Sheet sheet) {
        return StreamSupport.stream(sheet.spliterator(), false)
                .flatMap(row -> StreamSupport.stream(row.spliterator(), false))
                .toList();
    }
}

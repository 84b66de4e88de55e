package wigeon.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.poi.ss.usermodel.DataFormatter;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.job.Job;
import wigeon.engine.project.Project;
import wigeon.engine.project.ProjectFile;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.step.Append;

/** The examples with several tables, on their own files and on others whose answers are worked out here. */
class OfficeExamplesTest {
    private static final Path SALES = TestEngine.sample("examples/sales-report.wigeon");
    private static final Path ACCOUNTS = TestEngine.sample("examples/accounts-changes.wigeon");

    @TempDir
    Path folder;

    @Test
    void theExamplesGiveTheirAnswersWithNothingToAsk() {
        Cli sales = Cli.run("run", SALES, "--result", "Against target");
        Cli accounts = Cli.run("run", ACCOUNTS);

        assertThat(sales.lines())
                .hasSize(17)
                .startsWith("shop,quarter,sales,target,difference", "Bristol,1,11877.45,10500,1377.45")
                .endsWith("York,4,14391.05,11500,2891.05");
        assertThat(accounts.lines()).containsExactly("change,rows", "added,39", "changed,20", "removed,10");
        assertThat(sales.err() + accounts.err()).doesNotContain("Note:");
    }

    @Test
    void monthlySalesCountAMonthWithoutAnyAsZeroAndGoToExcelInPounds() throws IOException {
        Cli monthly = Cli.run("run", SALES);
        Path workbook = folder.resolve("monthly.xlsx");
        TestEngine.engine().converter().export(ProjectFile.load(SALES), workbook, false, new Job());

        assertThat(monthly.lines())
                .hasSize(25)
                .startsWith(
                        "month,sales,year before,3-month average", "2024-01-01,14854.40,,", "2024-02-01,15911.95,,");
        assertThat(monthly.err()).doesNotContain("Note:");
        try (XSSFWorkbook book = new XSSFWorkbook(Files.newInputStream(workbook))) {
            assertThat(book.getSheetAt(0).getRow(17).cellIterator())
                    .toIterable()
                    .extracting(new DataFormatter(Locale.US)::formatCellValue)
                    .containsExactly("May 2025", "£15,556.60", "£0.00", "£15,904.93");
        }
    }

    @Test
    void theSalesReportIsWrittenInEachFormatAndReplacesAFileOnlyWhenTold() throws IOException {
        Path workbook = folder.resolve("sales report.xlsx");
        Path page = TestEngine.write(folder.resolve("report.html"), "old");

        assertThat(Cli.run("report", SALES, workbook).err()).doesNotContain("Note:");
        try (XSSFWorkbook book = new XSSFWorkbook(Files.newInputStream(workbook))) {
            Sheet pivot = book.getSheet("By product and shop");
            assertThat(book.getAllPictures()).hasSize(2);
            assertThat(pivot.getRow(pivot.getLastRowNum()).cellIterator())
                    .toIterable()
                    .extracting(new DataFormatter(Locale.US)::formatCellValue)
                    .containsExactly("Total", "£89,690.45", "£98,814.10", "£89,973.45", "£94,420.45", "£372,898.45");
        }
        assertThat(Cli.run("report", SALES, page).err()).contains("Add --replace");
        assertThat(page).hasContent("old");
        Cli.run("report", SALES, page, "--replace");
        assertThat(Files.readString(page))
                .contains("From sales.xlsx (4 sheets, 2,400 rows) and targets.csv (4 rows)", "-£706.45");
        assertThat(Cli.run("report", SALES, folder.resolve("a.docx")).err())
                .contains("End the name with .xlsx, .pdf or .html");
        assertThat(Cli.run("report", ACCOUNTS, folder.resolve("a.pdf")).err()).contains("has no report");
    }

    @Test
    void everySheetOfNextYearsWorkbookIsReadButNotAHiddenOne() throws IOException {
        Random random = new Random(1);
        List<String> shops = List.of("Wells", "Bath", "King's Lynn", "Ely", "Derby");
        Map<String, Long> pence = new TreeMap<>();
        Path workbook = folder.resolve("next.xlsx");
        try (XSSFWorkbook book = new XSSFWorkbook();
                OutputStream out = Files.newOutputStream(workbook)) {
            for (String shop : shops) {
                Sheet sheet = book.createSheet(shop);
                boolean reversed = shop.equals("Ely");
                write(sheet, 0, reversed, "date", "product", "units", "amount");
                for (int row = 1; row <= 300; row++) {
                    LocalDate day = LocalDate.of(2024, 1, 1).plusDays(random.nextInt(731));
                    int amount = random.nextInt(50_000);
                    write(sheet, row, reversed, day.toString(), "Bells", 1.0, amount / 100.0);
                    if (day.getYear() == 2025) {
                        pence.merge(shop + "," + (day.getMonthValue() + 2) / 3, (long) amount, Long::sum);
                    }
                }
            }
            book.cloneSheet(0, "Old copy");
            book.setSheetHidden(shops.size(), true);
            book.write(out);
        }
        Path targets = TestEngine.write(
                folder.resolve("aims.csv"),
                shops.stream()
                        .map(shop -> shop + ",1000,2000,3000,4000\n")
                        .collect(Collectors.joining("", "shop,Q1,Q2,Q3,Q4\n", "")));

        List<String> lines = Cli.run(
                        "run",
                        SALES,
                        "--result",
                        "Against target",
                        "--source",
                        workbook,
                        "--source",
                        "targets.csv=" + targets)
                .lines();

        assertThat(lines.stream().skip(1))
                .containsExactlyElementsOf(pence.entrySet().stream()
                        .map(quarter -> {
                            long target = 1000 * Long.parseLong(quarter.getKey().replaceFirst(".*,", ""));
                            return quarter.getKey() + "," + BigDecimal.valueOf(quarter.getValue(), 2) + "," + target
                                    + "," + BigDecimal.valueOf(quarter.getValue() - target * 100, 2);
                        })
                        .toList());
        Path page = folder.resolve("next.html");
        Cli.run("report", SALES, page, "--source", "sales.xlsx=" + workbook);
        assertThat(Files.readString(page))
                .contains("next.xlsx (5 of 6 sheets, 1,500 rows)", ">King's Lynn</th>", "class=\"warning\"")
                .doesNotContain("Old copy<");
    }

    @Test
    void thisMonthsAccountsCanBecomeLastMonths() {
        Path january = TestEngine.sample("accounts-january.csv");
        Path february = TestEngine.sample("accounts-february.csv");

        assertThat(Cli.run(
                                "run",
                                ACCOUNTS,
                                "--source",
                                "accounts-january.csv=" + february,
                                "--source",
                                "accounts-february.csv=" + january)
                        .lines())
                .containsExactly("change,rows", "added,10", "changed,20", "removed,39");
    }

    @Test
    void eachSheetThatAProjectReadsIsSwappedAndNoneStandsInForAnother() throws IOException {
        Path next = folder.resolve("next.xlsx");
        try (XSSFWorkbook book = new XSSFWorkbook();
                OutputStream out = Files.newOutputStream(next)) {
            for (String shop : List.of("York", "Leeds")) {
                write(book.createSheet(shop), 0, false, "product", "units");
                write(book.getSheet(shop), 1, false, shop, 1.0);
            }
            book.write(out);
        }
        SourceSpec sales = SourceSpec.of(TestEngine.sample("sales.xlsx"));
        Path project = folder.resolve("a.wigeon");

        ProjectFile.save(Project.of(sales.withTable("Leeds"), new Append(sales.withTable("York"), List.of())), project);
        assertThat(Cli.run("run", project, "--source", next).lines())
                .containsExactly("product,units", "Leeds,1", "York,1");

        ProjectFile.save(
                Project.of(sales.withTable("Leeds"), new Append(sales.withTable("Norwich"), List.of())), project);
        assertThat(Cli.run("run", project, "--source", next).err()).contains("no table or sheet called “Norwich”");

        ProjectFile.save(Project.of(sales.stacking(List.of("Leeds"))), project);
        assertThat(Cli.run("run", project, "--source", next).lines())
                .containsExactly("sheet,product,units", "Leeds,Leeds,1");

        ProjectFile.save(Project.of(sales.stacking(List.of("Leeds", "Norwich"))), project);
        assertThat(Cli.run("run", project, "--source", next).err()).contains("no sheet called “Norwich”");
    }

    private static void write(Sheet sheet, int number, boolean reversed, Object... cells) {
        var row = sheet.createRow(number);
        for (int index = 0; index < cells.length; index++) {
            var cell = row.createCell(reversed ? cells.length - 1 - index : index);
            if (cells[index] instanceof Double value) {
                cell.setCellValue(value);
            } else {
                cell.setCellValue(cells[index].toString());
            }
        }
    }
}

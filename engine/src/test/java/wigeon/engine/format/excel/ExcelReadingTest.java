package wigeon.engine.format.excel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wigeon.engine.TestEngine;
import wigeon.engine.format.copy.FormatCases;
import wigeon.engine.source.Reading;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.dataset.Dataset;

/** The workbooks are spelled out here as Excel stores them. */
class ExcelReadingTest extends FormatCases {
    private static final String STYLES = "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='00000'/>"
            + "<numFmt numFmtId='165' formatCode='$0.00'/><numFmt numFmtId='166' formatCode='[$€-2] 0.00'/></numFmts>"
            + "<cellStyleXfs><xf numFmtId='14'/></cellStyleXfs>"
            + "<cellXfs><xf/><xf numFmtId='14'/><xf numFmtId='22'/><xf numFmtId='20'/><xf numFmtId='164'/>"
            + "<xf numFmtId='165'/><xf numFmtId='166'/></cellXfs></styleSheet>";

    private String settings = "";
    private String strings = "";
    private String belowRows = "";
    private String main = "workbook.xml";
    private String sheetFolder = "";

    private static String text(String value) {
        return "<c t='inlineStr'><is><t>" + value + "</t></is></c>";
    }

    private static String number(String value) {
        return styled(0, value);
    }

    private static String styled(int style, String value) {
        return "<c s='" + style + "'><v>" + value + "</v></c>";
    }

    private static String row(String... cells) {
        return "<row>" + String.join("", cells) + "</row>";
    }

    private Path workbook(String... sheets) throws IOException {
        Map<String, String> parts = new LinkedHashMap<>();
        StringBuilder list = new StringBuilder();
        StringBuilder links = new StringBuilder("<Relationship Id='s' Type='x/styles' Target='styles.xml'/>"
                + "<Relationship Id='t' Type='x/sharedStrings' Target='/xl/strings.xml'/>");
        for (int sheet = 1; sheet <= sheets.length; sheet++) {
            list.append("<sheet name='Sheet" + sheet + "' r:id='r" + sheet + "'/>");
            links.append(
                    "<Relationship Id='r" + sheet + "' Type='x/worksheet' Target='" + sheetFolder + sheet + ".xml'/>");
            parts.put(
                    "xl/" + sheet + ".xml",
                    "<worksheet><sheetData>" + sheets[sheet - 1] + "</sheetData>" + belowRows + "</worksheet>");
        }
        parts.put(
                "_rels/.rels",
                "<Relationships><Relationship Id='m' Type='x/officeDocument' Target='xl/" + main
                        + "'/></Relationships>");
        parts.put("xl/" + main, "<workbook xmlns:r='r'>" + settings + "<sheets>" + list + "</sheets></workbook>");
        parts.put("xl/_rels/" + main + ".rels", "<Relationships>" + links + "</Relationships>");
        parts.put("xl/styles.xml", STYLES);
        parts.put("xl/strings.xml", "<sst>" + strings + "</sst>");
        Path file = Files.createTempFile(folder, "book", ".xlsx");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (Map.Entry<String, String> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(StandardCharsets.UTF_8));
            }
        }
        return file;
    }

    @Test
    void cellsKeepTheirTypesBelowATitle() throws IOException {
        Dataset data = TestEngine.open(workbook(row(text("Sales in 2020"))
                + row()
                + row(text("code"), text("id"), text("price"), text("day"), text("at"), text("zip"), text("ok"))
                + row(
                        text("123"),
                        number("1234567890123456789"),
                        number("1.1000000000000001"),
                        styled(1, "43831"),
                        styled(3, "0.5"),
                        styled(4, "420"),
                        "<c t='b'><v>1</v></c>")
                + row(
                        text("45"),
                        number("1E+5"),
                        text("n/a"),
                        styled(1, "43890"),
                        styled(3, "0.99998842592592596"),
                        styled(4, "10001"),
                        "<c t='b'><v>0</v></c>")));
        assertThat(columns(data))
                .containsExactly(
                        "code: Text",
                        "id: Whole number",
                        "price: Decimal number",
                        "day: Date",
                        "at: Time",
                        "zip: Text",
                        "ok: Yes/no");
        assertThat(rows(data))
                .containsExactly(
                        "123|1234567890123456789|1.1|2020-01-01|12:00:00|00420|true",
                        "45|100000|∅|2020-02-29|23:59:59|10001|false");
    }

    @Test
    void bothDateSystemsAreReadAndAHiddenTimeOfDayIsKept() throws IOException {
        String sheet = row(text("day")) + row(styled(1, "59")) + row(styled(1, "61.25"));
        assertThat(rows(workbook(sheet))).containsExactly("1900-02-28 00:00:00", "1900-03-01 06:00:00");
        settings = "<workbookPr date1904='1'/>";
        assertThat(rows(workbook(sheet))).containsExactly("1904-02-29 00:00:00", "1904-03-02 06:00:00");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "dd/mm/yyyy;@|DATE",
                "[$-409]mmm\\-yy|DATE",
                "mm:ss.0|TIME",
                "h:mm AM/PM|TIME",
                "d.m.yy h:mm|DATE",
                "[h]:mm|DURATION",
                "0.0 \"days\"|NUMBER",
                "[Red]0.00\\h|NUMBER",
                "0.00E+00|NUMBER",
                "General|NUMBER",
                "Standard|NUMBER",
                "0.00 CHF|NUMBER",
                "0 days|NUMBER",
                "000 \"kg\"|NUMBER",
                "hh:mm Uhr|TIME",
                "[$-411]ge\\.m\\.d|DATE",
                "yyyy-mm-ddThh:mm:ss.000|DATE",
                "#,##0.00 [$kr.-406]|NUMBER"
            })
    void aFormatSaysWhatANumberMeans(String code, CellStyle.Meaning meaning) {
        assertThat(CellStyle.ofCode(code).meaning()).isEqualTo(meaning);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "00000\\-0000|21340001|02134-0001",
                "[$-407]00000|1067|01067",
                "00000;@|1234567|1234567",
                "0#\" \"##\" \"##|61234|06 12 34",
                "\"ID-\"0000|12|ID-0012",
                "00000|1.5|1.5"
            })
    void aFormatThatPadsMakesACode(String code, String stored, String shown) {
        assertThat(CellStyle.ofCode(code).isCode()).isTrue();
        assertThat(CellStyle.ofCode(code).spell(stored, false)).isEqualTo(shown);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\"$\"0.00|$",
                "[$€-2] 0.00|€",
                "0.00\\ \"CHF\"|CHF",
                "_(\\£* #,##0_)|£",
                "0.00_€|''",
                "[$-409]0.0|''",
                "0 \"PCS\"|''"
            })
    void aFormatNamesItsCurrency(String code, String currency) {
        assertThat(CellStyle.ofCode(code).currency()).isEqualTo(currency);
    }

    @Test
    void mixedCurrenciesStayTextAsInCsv() throws IOException {
        Dataset data = TestEngine.open(workbook(row(text("mixed"), text("dollars"))
                + row(styled(5, "5"), styled(5, "1.25"))
                + row(styled(6, "5"), number("2"))));

        assertThat(rows(data)).containsExactly("$5|1.25", "€5|2.00");
        assertThat(notices(data)).singleElement().asString().contains("“mixed” is kept as text");
    }

    @Test
    void formulasGiveTheirSavedValuesAndErrorsAreMissingWithANotice() throws IOException {
        Dataset data = TestEngine.open(workbook(row(text("n"), text("result"))
                + row(number("1"), "<c><f>1+1</f><v>2</v></c>")
                + row(number("2"), "<c t='e'><f>1/0</f><v>#DIV/0!</v></c>")
                + row(number("3"), "<c><f>A4</f></c>")));
        assertThat(rows(data)).containsExactly("1|2", "2|∅", "3|∅");
        assertThat(notices(data))
                .anyMatch(text -> text.contains("1 cell with the error #DIV/0!"))
                .anyMatch(text -> text.contains("1 formula with no saved result"));
    }

    @Test
    void sharedTextsAndScatteredCellsLandInTheirPlaces() throws IOException {
        strings =
                "<si><t>a</t></si><si><r><t>b</t></r><r><rPr><b/></rPr><t>old</t></r><rPh><t>hint</t></rPh></si><si><t>x_x000A_&amp;_x005F_x0041_</t></si>";
        Dataset data =
                TestEngine.open(workbook("<row r='3'><c r='C3' t='s'><v>0</v></c><c r='AB3' t='s'><v>1</v></c></row>"
                        + "<row r='4'><c r='C4'><v>1</v></c><c r='D4' s='1'/><c r='AB4' t='s'><v>2</v></c></row>"
                        + "<row r='5'><c r='C5'><v>2</v></c></row><row r='1048576'><c r='A1048576' s='1'/></row>"));
        assertThat(data.schema().names()).containsExactly("a", "bold");
        assertThat(rows(data)).containsExactly("1|x\n&_x0041_", "2|∅");
    }

    @Test
    void aSecondTableOnASheetIsOfferedBesideTheOtherSheets() throws IOException {
        String shops = row(text("shop"), text("sold")) + row(text("A"), number("2")) + row(text("B"), number("3"));
        String trips = row(text("Trips"))
                + row(text("who"), text("nights"), text("fare"))
                + row(text("Al"), number("2"), number("310"));
        Dataset data = TestEngine.open(workbook(shops + row() + trips, shops));

        assertThat(Reading.rows(data)).containsExactly("A|2", "B|3");
        assertThat(data.tables()).containsExactly("Sheet1", "Sheet1, table 2", "Sheet2");
        assertThat(Reading.rows(Reading.read(data.spec().withTable("Sheet1, table 2"))))
                .containsExactly("Al|2|310");
    }

    @Test
    void tablesSideBySideOnASheetArePointedOut() throws IOException {
        Path file = workbook(row(text("a"), text("b"), "<c/>", text("c"), text("d"))
                + row(number("1"), number("2"), "<c/>", number("3"), number("4")));

        assertThat(Reading.messages(TestEngine.open(file)))
                .singleElement()
                .asString()
                .contains("side by side");
    }

    @Test
    void theFirstSheetWithValuesOpensAndAnotherCanBeChosen() throws IOException {
        Path file = workbook("", row(text("a")) + row(number("1")), row(text("b")) + row(number("2")));
        assertThat(TestEngine.open(file).tables()).containsExactly("Sheet2", "Sheet3");
        assertThat(rows(file)).containsExactly("1");
        assertThat(rows(open(SourceSpec.of(file).withTable("sheet3")))).containsExactly("2");
    }

    @Test
    void truncatedAndAbsurdlyCompressedWorkbooksGetPlainMessages() throws IOException {
        Path cut = cutShort(workbook(row(text("a"))), 100);
        assertThatThrownBy(() -> TestEngine.open(cut)).hasMessageContaining("is damaged or cut short");
        Path old = Files.write(folder.resolve("old.xls"), HexFormat.of().parseHex("d0cf11e0a1b11ae10000"));
        assertThatThrownBy(() -> TestEngine.open(old)).hasMessageContaining("is damaged or cut short");
        Path sparse = workbook(row(number("1").repeat(2000)) + "<row r='1048576'>" + number("1") + "</row>");
        assertThatThrownBy(() -> TestEngine.open(sparse)).hasMessageContaining("Remove stray cells");
        Path inflated = workbook(" ".repeat(21_000_000));
        assertThatThrownBy(() -> TestEngine.open(inflated)).hasMessageContaining("unpacks to over 300 times its size");
    }

    @Test
    void cellsMergedAcrossRowsArePointedOut() throws IOException {
        belowRows = "<mergeCells><mergeCell ref='A2:A3'/><mergeCell ref='C1:D1'/></mergeCells>";
        Dataset data = TestEngine.open(
                workbook(row(text("shop"), text("sold")) + row(text("North"), number("1")) + row("<c/>", number("2"))));
        assertThat(rows(data)).containsExactly("North|1", "∅|2");
        assertThat(Reading.messages(data)).singleElement().asString().contains("1 cell merged across rows");
    }

    @Test
    void partsAreFoundUnderAnyNameAndByAnyRoute() throws IOException {
        main = "book2.xml";
        sheetFolder = "../xl/./";

        assertThat(rows(workbook(row(text("n")) + row(number("7"))))).containsExactly("7");
    }

    @ParameterizedTest
    @CsvSource({
        "2023-03-11T00:00:00Z, 2023-03-11",
        "2023-12-31T23:59:59.99999999999979525, 2024-01-01",
        "2023-03-15T08:29:59.99999999999979525, 2023-03-15 08:30:00",
        "12:30:01.25000000000159950, 12:30:01.25",
        "PT36H01M00S, 36:01:00",
        "P1DT11H59M59.9999999999997S, 36:00:00"
    })
    void timesStoredInIsoFormAreReadToTheMillisecond(String stored, String read) throws IOException {
        assertThat(rows(workbook(row(text("at")) + row("<c t='d'><v>" + stored + "</v></c>"))))
                .containsExactly(read);
    }
}

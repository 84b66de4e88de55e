package wigeon.engine.format.excel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import wigeon.engine.TestEngine;
import wigeon.engine.format.copy.FormatCases;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.dataset.Dataset;

/** The workbooks are spelled out here as LibreOffice stores them. */
class OdsReadingTest extends FormatCases {
    private static final String START = """
            <office:document-content xmlns:office='urn:oasis:names:tc:opendocument:xmlns:office:1.0' xmlns='any'
              xmlns:calcext='urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0'><automatic-styles>
            <number-style name='N5'><number decimal-places='0' min-integer-digits='5'/></number-style>
            <text-style name='N6'><text-content/><map apply-style-name='N5'/></text-style>
            <style name='padded' family='table-cell' data-style-name='N6'/>
            <style name='zip' family='table-cell' parent-style-name='padded'/>
            <style name='unseen' family='table'><table-properties display='false'/></style>
            </automatic-styles><body><spreadsheet>""";

    private static String text(String value) {
        return "<table-cell office:value-type='string'><p>" + value + "</p></table-cell>";
    }

    private static String typed(String type, String attribute, String value) {
        return "<table-cell office:value-type='" + type + "' office:" + attribute + "='" + value
                + "'><p>shown</p></table-cell>";
    }

    private static String number(String value) {
        return typed("float", "value", value);
    }

    private static String row(String... cells) {
        return "<table-row>" + String.join("", cells) + "</table-row>";
    }

    private static String repeated(String element, String what, int count) {
        return element.replaceFirst("<[\\w-]+", "$0 number-" + what + "-repeated='" + count + "'");
    }

    private static String sheet(String name, String rows) {
        return "<table name='" + name + "'>" + rows + "</table>";
    }

    private Path workbook(String sheets) throws IOException {
        Path file = Files.createTempFile(folder, "book", ".ods");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            zip.putNextEntry(new ZipEntry("content.xml"));
            zip.write((START + sheets + "</spreadsheet></body></office:document-content>")
                    .getBytes(StandardCharsets.UTF_8));
        }
        return file;
    }

    @Test
    void cellsGiveWhatTheyStoreAndNotWhatTheyShow() throws IOException {
        Dataset data = TestEngine.open(workbook(sheet(
                "One",
                "<table-column default-cell-style-name='zip'/><table-column number-columns-repeated='9'/>"
                        + row(text("zip"), text("share"), text("day"), text("at"), text("ok"), text("note"))
                        + row(
                                number("420"),
                                typed("percentage", "value", "0.25"),
                                typed("date", "date-value", "2020-02-29"),
                                typed("time", "time-value", "PT08H29M59.999999991S"),
                                typed("boolean", "boolean-value", "true"),
                                "<table-cell><office:annotation><p>a comment</p></office:annotation><p>a<s c='2'/><span>b</span></p><p>c</p></table-cell>")
                        + row(
                                number("10001"),
                                "<table-cell formula='of:=1/0' office:value-type='string' office:string-value='' calcext:value-type='error'><p>#DIV/0!</p></table-cell>",
                                "<table-cell formula='of:=C2+1'/>",
                                "<table-cell/>",
                                number("0").replace("shown", "FALSE")))));

        assertThat(rows(data)).containsExactly("00420|0.25|2020-02-29|08:30:00|true|a  b\nc", "10001|∅|∅|∅|false|∅");
        assertThat(notices(data))
                .anyMatch(text -> text.contains("#DIV/0!"))
                .anyMatch(text -> text.contains("1 formula with no saved result"));
    }

    @Test
    void repeatedAndCoveredCellsLandInTheirPlaces() throws IOException {
        Dataset data = TestEngine.open(workbook(sheet(
                "One",
                "<table-header-rows>" + row(text("a"), text("b"), text("c")) + "</table-header-rows>"
                        + repeated(row(repeated(number("1"), "columns", 2), number("2")), "rows", 2)
                        + row(
                                number("3").replace("<table-cell", "<table-cell number-rows-spanned='2'"),
                                "<table-cell/>",
                                number("4"))
                        + row(
                                "<covered-table-cell/>",
                                number("5"),
                                number("6"),
                                repeated("<table-cell/>", "columns", 16_381))
                        + repeated(row(repeated("<table-cell/>", "columns", 16_384)), "rows", 1_048_571))));

        assertThat(rows(data)).containsExactly("1|1|2", "1|1|2", "3|∅|4", "∅|5|6");
        assertThat(notices(data)).anyMatch(text -> text.contains("1 cell merged across rows"));
    }

    @Test
    void emptySheetsAreLeftOutAndHiddenOnesComeLast() throws IOException {
        Path file = workbook(sheet("Empty", row("<table-cell/>"))
                + sheet("Old' style-name='unseen", row(text("a")) + row(number("1")))
                + sheet("New", row(text("b")) + row(number("2"))));

        assertThat(TestEngine.open(file).tables()).containsExactly("New", "Old");
        assertThat(rows(file)).containsExactly("2");
        assertThat(rows(open(SourceSpec.of(file).withTable("Old")))).containsExactly("1");
    }

    @Test
    void oneCellRepeatedOverTheWholeSheetIsRefusedAtOnce() throws IOException {
        Path file = workbook(sheet("One", repeated(row(repeated(number("1"), "columns", 16_384)), "rows", 1_048_576)));

        assertThatThrownBy(() -> TestEngine.open(file)).hasMessageContaining("unpacks to over 300 times its size");
    }

    @Test
    void aNumberShownWithALeadingZeroKeepsIt() throws IOException {
        Path file = workbook(
                sheet("One", row(text("phone")) + row(number("612345678").replace("shown", "06 12 34 56 78"))));

        assertThat(rows(file)).containsExactly("06 12 34 56 78");
    }
}

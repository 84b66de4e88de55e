package wigeon.engine.format.excel;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Everything in a new workbook but its sheet. */
final class WorkbookParts {
    static final String SHEET = "xl/worksheets/sheet1.xml";
    static final String DECLARATION = "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n";
    static final String NAMESPACE = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
    private static final String KINDS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    private static final String TYPES = "application/vnd.openxmlformats-officedocument.spreadsheetml";
    private static final int LONGEST_NAME = 31;

    /** Cells name their style by its position here. */
    enum Style {
        GENERAL(0),
        HEADER(49),
        TEXT(49),
        /** General would show a long id as 1.23E+11. */
        WHOLE(1),
        DATE(164),
        DATE_AND_TIME(165),
        TIME(21);

        private final int format;

        Style(int format) {
            this.format = format;
        }
    }

    private WorkbookParts() {}

    static void write(ZipOutputStream zip, String table) throws IOException {
        add(zip, "[Content_Types].xml", """
                <Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
                <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
                <Default Extension="xml" ContentType="application/xml"/>
                <Override PartName="/xl/workbook.xml" ContentType="%1$s.sheet.main+xml"/>
                <Override PartName="/xl/styles.xml" ContentType="%1$s.styles+xml"/>
                <Override PartName="/%2$s" ContentType="%1$s.worksheet+xml"/>
                </Types>""".formatted(TYPES, SHEET));
        add(zip, "_rels/.rels", links(link("officeDocument", "xl/workbook.xml")));
        add(
                zip,
                "xl/_rels/workbook.xml.rels",
                links(link("worksheet", "worksheets/sheet1.xml") + link("styles", "styles.xml")));
        add(zip, "xl/workbook.xml", """
                <workbook xmlns="%s" xmlns:r="%s"><bookViews><workbookView/></bookViews>
                <sheets><sheet name="%s" sheetId="1" r:id="worksheet"/></sheets>
                </workbook>""".formatted(NAMESPACE, KINDS, SheetWriter.escaped(sheetName(table))));
        add(zip, "xl/styles.xml", styles());
    }

    /** The nearest name that Excel allows. */
    static String sheetName(String table) {
        String name = table.replaceAll("[\\[\\]:*?/\\\\\\p{Cntrl}]", " ");
        int end = name.length() <= LONGEST_NAME ? name.length() : name.offsetByCodePoints(LONGEST_NAME + 1, -1);
        name = name.substring(0, end).replaceAll("^['\\s]+|['\\s]+$", "");
        return name.isEmpty() || name.equalsIgnoreCase("History") ? "Data" : name;
    }

    private static String styles() {
        String formats = Stream.of(Style.values())
                .map(style -> "<xf numFmtId=\"" + style.format + "\" fontId=\"" + (style == Style.HEADER ? 1 : 0)
                        + "\" fillId=\"0\" borderId=\"0\" xfId=\"0\" applyNumberFormat=\"1\" applyFont=\"1\"/>")
                .collect(Collectors.joining());
        return """
                <styleSheet xmlns="%s">
                <numFmts count="2"><numFmt numFmtId="164" formatCode="yyyy\\-mm\\-dd"/>
                <numFmt numFmtId="165" formatCode="yyyy\\-mm\\-dd\\ hh:mm:ss"/></numFmts>
                <fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>
                <font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
                <fills count="2"><fill><patternFill patternType="none"/></fill>
                <fill><patternFill patternType="gray125"/></fill></fills>
                <borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
                <cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
                <cellXfs count="%s">%s</cellXfs>
                <cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
                </styleSheet>""".formatted(NAMESPACE, Style.values().length, formats);
    }

    private static String links(String links) {
        return "<Relationships xmlns=\"http://schemas.openxmlformats.org/package/2006/relationships\">" + links
                + "</Relationships>";
    }

    private static String link(String kind, String target) {
        return "<Relationship Id=\"" + kind + "\" Type=\"" + KINDS + "/" + kind + "\" Target=\"" + target + "\"/>";
    }

    private static void add(ZipOutputStream zip, String name, String xml) throws IOException {
        zip.putNextEntry(new ZipEntry(name));
        zip.write((DECLARATION + xml).getBytes(StandardCharsets.UTF_8));
    }
}

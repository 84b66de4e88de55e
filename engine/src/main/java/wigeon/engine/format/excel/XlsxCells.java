package wigeon.engine.format.excel;

import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;

/** Reads the cells of a sheet of an .xlsx workbook. */
record XlsxCells(SheetCopy copy, SharedStrings strings, List<CellStyle> styles, boolean startsIn1904) {
    private static final Pattern ONE_ROW = Pattern.compile("\\D+(\\d+)(:\\D+\\1)?");

    void read(Xml xml) throws IOException, XMLStreamException {
        long row = 0;
        while (xml.next()) {
            if (xml.is("row")) {
                String stated = xml.attribute("r");
                row = stated.isEmpty() ? row + 1 : Long.parseLong(stated);
                copy.startRow(row);
                row(xml);
            } else if (xml.is("mergeCell")
                    && !ONE_ROW.matcher(xml.attribute("ref")).matches()) {
                copy.mergedAcrossRows();
            }
        }
    }

    private void row(Xml xml) throws IOException, XMLStreamException {
        int column = -1;
        while (xml.next("row")) {
            if (xml.is("c")) {
                String reference = xml.attribute("r");
                column = reference.isEmpty() ? column + 1 : columnOf(reference);
                cell(xml, column);
            }
        }
    }

    private static int columnOf(String reference) {
        int number = 0;
        for (int index = 0; index < reference.length() && reference.charAt(index) >= 'A'; index++) {
            number = number * 26 + Character.toUpperCase(reference.charAt(index)) - 'A' + 1;
        }
        return number - 1;
    }

    private void cell(Xml xml, int column) throws IOException, XMLStreamException {
        String type = xml.attribute("t");
        String style = xml.attribute("s");
        String stored = "";
        boolean formula = false;
        while (xml.next("c")) {
            if (xml.is("v")) {
                stored = type.equals("str") || type.equals("inlineStr")
                        ? Xml.unescaped(xml.text())
                        : xml.text().strip();
            } else if (xml.is("is")) {
                type = "inlineStr";
                stored = xml.richText("is");
            }
            formula |= xml.is("f");
        }
        if (stored.isEmpty()) {
            if (formula && !type.equals("str")) {
                copy.add(column, new SheetCell.NotCalculated());
            }
            return;
        }
        copy.add(
                column,
                switch (type) {
                    case "s" -> new SheetCell.Text(strings.get(Integer.parseInt(stored)));
                    case "str", "inlineStr" -> new SheetCell.Text(stored);
                    case "e" -> new SheetCell.Failed(stored);
                    case "b" -> SheetCell.Plain.of(stored.matches("(?i)1|true"));
                    case "d" -> new SheetCell.Plain(IsoTimes.spell(stored));
                    default -> new SheetCell.Styled(stored, styleOf(style), startsIn1904);
                });
    }

    private CellStyle styleOf(String number) {
        int index = number.isEmpty() ? 0 : Integer.parseInt(number);
        return index < styles.size() ? styles.get(index) : CellStyle.NUMBER;
    }
}

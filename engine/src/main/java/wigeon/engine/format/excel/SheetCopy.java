package wigeon.engine.format.excel;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;
import wigeon.engine.format.copy.Spool;
import wigeon.engine.format.copy.TextCopies;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.words.Words;

/** Writes a sheet as CSV, with the values that its formulas last gave and without its empty columns. */
final class SheetCopy {
    static final String NOT_CALCULATED = "formula";
    static final String MERGED = "merged";
    private static final int MOST_COLUMNS = 16_384;
    private static final Pattern ONE_ROW = Pattern.compile("\\D+(\\d+)(:\\D+\\1)?");

    private final Spool spool;
    private final SharedStrings strings;
    private final List<CellStyle> styles;
    private final boolean startsIn1904;
    private final Map<String, Long> leftMissing = new TreeMap<>();
    /** How many rows without values have been passed since the last with some. */
    private long gap;

    private boolean rowFilled;

    private SheetCopy(Spool spool, SharedStrings strings, List<CellStyle> styles, boolean startsIn1904) {
        this.spool = spool;
        this.strings = strings;
        this.styles = styles;
        this.startsIn1904 = startsIn1904;
    }

    static TextCopies.Learnt write(FoundFile file, Workbook book, String sheet, Path csv, Job job)
            throws IOException, XMLStreamException {
        String stage = "Reading " + file.label();
        try (Spool spool = new Spool(file, csv);
                SharedStrings strings = new SharedStrings(csv.resolveSibling(""));
                Xml texts = book.part("sharedStrings", job.stage(stage, 0, 0.2)).orElse(null);
                Xml styles = book.part("styles", job.quiet()).orElse(null)) {
            if (texts != null) {
                strings.load(texts);
            }
            SheetCopy copy = new SheetCopy(
                    spool, strings, styles == null ? List.of() : CellStyle.listed(styles), book.startsIn1904());
            try (Xml rows = book.sheet(sheet, job.stage(stage, 0.2, 0.9))) {
                copy.rows(rows);
            }
            if (spool.filled().isEmpty()) {
                throw new Problem("The sheet " + Words.quoted(sheet) + " of " + file.label() + " holds no values.");
            }
            return new TextCopies.Learnt(
                    spool.finish(spool.filled(), List.of(), job.stage(stage, 0.9, 1)), false, copy.leftMissing);
        }
    }

    private void rows(Xml xml) throws IOException, XMLStreamException {
        long previous = 0;
        while (xml.next()) {
            if (xml.is("row")) {
                String stated = xml.attribute("r");
                long number = stated.isEmpty() ? previous + 1 : Long.parseLong(stated);
                gap += Math.max(0, Math.min(ExcelOutput.MOST_ROWS, number) - previous - 1);
                previous = number;
                row(xml);
            } else if (xml.is("mergeCell")
                    && !ONE_ROW.matcher(xml.attribute("ref")).matches()) {
                leftMissing.merge(MERGED, 1L, Long::sum);
            }
        }
    }

    private void row(Xml xml) throws IOException, XMLStreamException {
        int column = -1;
        rowFilled = false;
        while (xml.next("row")) {
            if (xml.is("c")) {
                String reference = xml.attribute("r");
                column = Objects.checkIndex(reference.isEmpty() ? column + 1 : columnOf(reference), MOST_COLUMNS);
                cell(xml, column);
            }
        }
        if (rowFilled) {
            spool.endRow();
        } else {
            gap++;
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
        if (type.equals("s") && !stored.isEmpty()) {
            stored = strings.get(Integer.parseInt(stored));
        }
        if (stored.isEmpty()) {
            if (formula && !type.equals("str")) {
                leftMissing.merge(NOT_CALCULATED, 1L, Long::sum);
            }
            return;
        }
        startRow();
        switch (type) {
            case "s", "str", "inlineStr" -> spool.text(column, stored);
            case "e" -> leftMissing.merge(stored.matches("#[\\w/]{1,15}[!?]?") ? stored : "#ERROR", 1L, Long::sum);
            case "b" -> spool.value(column, String.valueOf(stored.matches("(?i)1|true")));
            case "d" -> spool.value(column, isoDate(stored));
            default -> spool.value(column, styleOf(style).spell(stored, startsIn1904));
        }
    }

    private static String isoDate(String stored) {
        if (!stored.matches("[\\w:.+-]+")) {
            throw new IllegalArgumentException("A date cell holds something else");
        }
        return stored.replaceFirst("T00:00:00(\\.0+)?Z?$", "");
    }

    /** Empty rows are kept, so that messages' line numbers are the sheet's, but only once a row follows them. */
    private void startRow() throws IOException {
        for (; gap > 0; gap--) {
            spool.endRow();
        }
        rowFilled = true;
    }

    private CellStyle styleOf(String number) {
        int index = number.isEmpty() ? 0 : Integer.parseInt(number);
        return index < styles.size() ? styles.get(index) : CellStyle.NUMBER;
    }
}

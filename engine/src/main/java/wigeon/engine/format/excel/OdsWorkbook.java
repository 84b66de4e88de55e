package wigeon.engine.format.excel;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.archive.GrowthLimit;
import wigeon.engine.source.folder.FoundFile;

/** An OpenDocument workbook. Its sheets follow each other in one part, and equal neighbours are stored once. */
final class OdsWorkbook implements Workbook {
    static final String CONTENT = "content.xml";

    private static final String OFFICE = "urn:oasis:names:tc:opendocument:xmlns:office:1.0";
    private static final String CALC = "urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0";

    private static final Pattern PADDED = Pattern.compile("0\\d[\\d .-]*+");

    private final XmlParts parts;
    private final FoundFile file;
    private final Job job;
    private final OdsStyles styles = new OdsStyles();

    /** The style of the cells that name none, from each column at which it changes. */
    private final TreeMap<Long, String> columnStyles = new TreeMap<>();

    private long repeatedBytes;

    /** Equal cells side by side. */
    private record Stretch(int column, int count, SheetCell cell) {}

    OdsWorkbook(XmlParts parts, FoundFile file, Job job) throws IOException, XMLStreamException {
        this.parts = parts;
        this.file = file;
        this.job = job;
        if (parts.has("styles.xml")) {
            try (Xml xml = parts.open("styles.xml", job)) {
                styles.read(xml);
            }
        }
    }

    /** The encrypted parts would pass for damaged ones. */
    static boolean isEncrypted(XmlParts parts, Job job) throws IOException, XMLStreamException {
        if (parts.has("META-INF/manifest.xml")) {
            try (Xml xml = parts.open("META-INF/manifest.xml", job)) {
                while (xml.next()) {
                    if (xml.is("encryption-data")) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    @Override
    public List<String> filledSheets(boolean hiddenToo) throws IOException, XMLStreamException {
        List<String> shown = new ArrayList<>();
        List<String> hidden = new ArrayList<>();
        try (Xml xml = body(job)) {
            while (nextSheet(xml)) {
                String name = xml.attribute("name");
                List<String> list = styles.hides(xml.attribute("style-name")) ? hidden : shown;
                boolean filled = false;
                while (xml.next("table")) {
                    if (xml.is("shapes") || (filled && xml.is("table-row"))) {
                        xml.skip();
                    } else if (xml.is("table-row")) {
                        filled = !row(xml, () -> {}).isEmpty();
                    }
                }
                if (filled) {
                    list.add(name);
                }
            }
        }
        shown.addAll(hiddenToo ? hidden : List.of());
        return shown;
    }

    @Override
    public boolean read(String sheet, SheetCopy copy, Job reading) throws IOException, XMLStreamException {
        try (Xml xml = body(reading)) {
            while (nextSheet(xml)) {
                if (xml.attribute("name").equals(sheet)) {
                    rows(xml, copy);
                    // Damage shows only in the checksum at the end.
                    while (nextSheet(xml)) {
                        xml.skip();
                    }
                    return true;
                }
                xml.skip();
            }
        }
        return false;
    }

    private Xml body(Job reading) throws IOException, XMLStreamException {
        Xml xml = parts.open(CONTENT, reading);
        styles.read(xml);
        if (!xml.next() || !xml.is("spreadsheet")) {
            throw new Problem(file.label() + " is an OpenDocument file, but not a spreadsheet.");
        }
        return xml;
    }

    private static boolean nextSheet(Xml xml) throws XMLStreamException {
        while (xml.next()) {
            if (xml.is("table")) {
                return true;
            }
            xml.skip();
        }
        return false;
    }

    private void rows(Xml xml, SheetCopy copy) throws IOException, XMLStreamException {
        long columns = 0;
        long rows = 0;
        while (xml.next("table")) {
            if (xml.is("shapes")) {
                xml.skip();
            } else if (xml.is("table-column")) {
                columnStyles.put(columns, xml.attribute("default-cell-style-name"));
                columns += xml.count("number-columns-repeated");
            } else if (xml.is("table-row")) {
                int count = xml.count("number-rows-repeated");
                List<Stretch> row = row(xml, copy::mergedAcrossRows);
                refuseAbsurd(row, count);
                for (int repeat = 1; repeat <= count && !row.isEmpty(); repeat++) {
                    job.stopIfCancelled();
                    copy.startRow(rows + repeat);
                    for (Stretch stretch : row) {
                        for (int offset = 0; offset < stretch.count(); offset++) {
                            copy.add(stretch.column() + offset, stretch.cell());
                        }
                    }
                }
                rows += count;
            }
        }
    }

    /** Repeats are a second way of packing, and are held to the same limit. */
    private void refuseAbsurd(List<Stretch> row, int rows) {
        for (Stretch stretch : row) {
            double bytes = 2
                    + (stretch.cell() instanceof SheetCell.Text text
                            ? text.text().length()
                            : 0);
            repeatedBytes = (long) ((double) repeatedBytes + bytes * ((double) stretch.count() * rows - 1));
        }
        GrowthLimit.require(file.bytes(), repeatedBytes, file.label(), Unpacking.WAY_ROUND);
    }

    private List<Stretch> row(Xml xml, Runnable onMerged) throws XMLStreamException {
        String rowStyle = xml.attribute("default-cell-style-name");
        List<Stretch> row = new ArrayList<>();
        for (long column = 0; xml.next("table-row"); ) {
            int count = xml.count("number-columns-repeated");
            if (xml.count("number-rows-spanned") > 1) {
                onMerged.run();
            }
            String style = xml.attribute("style-name");
            if (style.isEmpty()) {
                Map.Entry<Long, String> inColumn = columnStyles.floorEntry(column);
                style = rowStyle.isEmpty() && inColumn != null ? inColumn.getValue() : rowStyle;
            }
            SheetCell cell = cell(xml, style);
            if (cell != null) {
                row.add(new Stretch((int) Objects.checkIndex(column, SheetCopy.MOST_COLUMNS), count, cell));
            }
            column += count;
        }
        return row;
    }

    private @Nullable SheetCell cell(Xml xml, String style) throws XMLStreamException {
        String type = xml.attribute(CALC, "value-type").equals("error") ? "error" : xml.attribute(OFFICE, "value-type");
        String stored = xml.attribute(
                OFFICE,
                switch (type) {
                    case "float", "percentage", "currency" -> "value";
                    default -> type + "-value";
                });
        boolean formula = !xml.attribute("formula").isEmpty();
        String shown = paragraphs(xml);
        if (stored.isEmpty()) {
            return shown == null
                    ? formula && !type.equals("string") ? new SheetCell.NotCalculated() : null
                    : type.equals("error")
                            ? new SheetCell.Failed(shown)
                            : shown.isEmpty() ? null : new SheetCell.Text(shown);
        }
        // LibreOffice stores the result of =TRUE() as a plain number unless the cell has a format.
        boolean truth = (stored.equals("1") && "TRUE".equals(shown)) || (stored.equals("0") && "FALSE".equals(shown));
        return switch (truth ? "boolean" : type) {
            case "float", "percentage", "currency" -> number(stored.strip(), shown, styles.of(style));
            case "date", "time" -> new SheetCell.Plain(IsoTimes.spell(stored));
            case "boolean" -> SheetCell.Plain.of(stored.matches("(?i)1|true"));
            default -> new SheetCell.Text(stored);
        };
    }

    /** Saving drops the zero from a format such as 0# ## ##, and only the shown text still has it. */
    private static SheetCell number(String stored, @Nullable String shown, CellStyle style) {
        boolean padded = shown != null
                && style.meaning() == CellStyle.Meaning.NUMBER
                && PADDED.matcher(shown).matches()
                && shown.replaceAll("^0+|\\D", "").equals(stored);
        return padded ? new SheetCell.Text(Objects.requireNonNull(shown)) : new SheetCell.Styled(stored, style, false);
    }

    /** The text of a cell that has just opened, without its comments and drawings; null if it has no paragraph. */
    private static @Nullable String paragraphs(Xml xml) throws XMLStreamException {
        StringBuilder text = null;
        for (String cell = xml.is("table-cell") ? "table-cell" : "covered-table-cell"; xml.next(cell); ) {
            if (xml.is("p")) {
                text = text == null ? new StringBuilder() : text.append('\n');
                xml.appendParagraph(text);
            } else {
                xml.skip();
            }
        }
        return text == null ? null : text.toString();
    }
}

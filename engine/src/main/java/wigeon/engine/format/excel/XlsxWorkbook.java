package wigeon.engine.format.excel;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;

/** An .xlsx workbook: its sheets, and where its other parts are. */
final class XlsxWorkbook implements Workbook {
    private final XmlParts parts;
    private final Job job;
    private final Map<String, Link> links;
    private final Map<String, String> sheets = new LinkedHashMap<>();
    private final Map<String, String> hidden = new LinkedHashMap<>();
    private boolean startsIn1904;

    /** Where a part is, and the last word of its kind, such as "styles". */
    private record Link(String kind, String part) {}

    XlsxWorkbook(XmlParts parts, Job job) throws IOException, XMLStreamException {
        this.parts = parts;
        this.job = job;
        String main = find(links(""), "officeDocument").orElse("xl/workbook.xml");
        if (main.endsWith(".bin") || !parts.has(main)) {
            throw notAWorkbook();
        }
        links = links(main);
        try (Xml xml = parts.open(main, job)) {
            if (!xml.next() || !xml.is("workbook")) {
                throw notAWorkbook();
            }
            while (xml.next()) {
                if (xml.is("workbookPr")) {
                    startsIn1904 |= xml.attribute("date1904").matches("1|true");
                } else if (xml.is("sheet")) {
                    Link link = links.get(xml.attribute("id"));
                    if (link != null && link.kind().equals("worksheet")) {
                        (xml.attribute("state").matches("hidden|veryHidden") ? hidden : sheets)
                                .put(Xml.unescaped(xml.attribute("name")), link.part());
                    }
                }
            }
        }
        sheets.putAll(hidden);
    }

    private Problem notAWorkbook() {
        return new Problem(
                parts.label() + " is not an .xlsx workbook. If it is a spreadsheet, save it as .xlsx or CSV first.");
    }

    @Override
    public List<String> filledSheets(boolean hiddenToo) throws IOException, XMLStreamException {
        List<String> names = new ArrayList<>();
        for (Map.Entry<String, String> sheet : sheets.entrySet()) {
            try (Xml xml = parts.open(sheet.getValue(), job)) {
                while (xml.next()) {
                    if (xml.is("v") || xml.is("is")) {
                        names.add(sheet.getKey());
                        break;
                    }
                }
            }
        }
        names.removeIf(name -> !hiddenToo && hidden.containsKey(name));
        return names;
    }

    @Override
    public boolean read(String sheet, SheetCopy copy, Job reading) throws IOException, XMLStreamException {
        String part = sheets.get(sheet);
        if (part == null) {
            return false;
        }

        try (SharedStrings strings = new SharedStrings(copy.workFolder());
                Xml texts = part("sharedStrings", job);
                Xml styles = part("styles", job)) {
            if (texts != null) {
                strings.readFrom(texts);
            }
            XlsxCells cells =
                    new XlsxCells(copy, strings, styles == null ? List.of() : CellStyle.listed(styles), startsIn1904);
            try (Xml rows = parts.open(part, reading)) {
                cells.read(rows);
            }
            strings.load(Long.MAX_VALUE);
        }
        return true;
    }

    /** Empty ones included. */
    long countRows(String sheet, Job counting) throws IOException, XMLStreamException {
        long rows = 0;
        try (Xml xml = parts.open(Objects.requireNonNull(sheets.get(sheet)), counting)) {
            while (xml.next()) {
                rows += xml.is("row") ? 1 : 0;
            }
        }
        return rows;
    }

    /** The workbook's part of this kind, if it has one. */
    private @Nullable Xml part(String kind, Job reading) throws IOException, XMLStreamException {
        Optional<String> part = find(links, kind).filter(parts::has);
        return part.isEmpty() ? null : parts.open(part.get(), reading);
    }

    private static Optional<String> find(Map<String, Link> links, String kind) {
        return links.values().stream()
                .filter(link -> link.kind().equals(kind))
                .map(Link::part)
                .findFirst();
    }

    private Map<String, Link> links(String part) throws IOException, XMLStreamException {
        String folder = part.substring(0, part.lastIndexOf('/') + 1);
        String list = folder + "_rels/" + part.substring(folder.length()) + ".rels";
        Map<String, Link> found = new HashMap<>();
        if (parts.has(list)) {
            try (Xml xml = parts.open(list, job)) {
                while (xml.next()) {
                    found.put(
                            xml.attribute("Id"),
                            new Link(
                                    xml.attribute("Type").replaceFirst(".*/", ""),
                                    resolved(folder, xml.attribute("Target"))));
                }
            }
        }
        return found;
    }

    private static String resolved(String folder, String target) {
        Deque<String> names = new ArrayDeque<>();
        for (String name : (target.startsWith("/") ? target : folder + target).split("[/\\\\]", -1)) {
            if (name.equals("..")) {
                names.pollLast();
            } else if (!name.isEmpty() && !name.equals(".")) {
                names.add(name);
            }
        }
        return String.join("/", names);
    }
}

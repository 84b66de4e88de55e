package wigeon.engine.format.excel;

import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLStreamException;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.Unreadable;
import wigeon.engine.words.Words;

/** An open workbook: its sheets, and where its other parts are. */
final class Workbook {
    private final ZipFile zip;
    private final String label;
    private final Job job;
    private final Map<String, Link> links;
    private final Map<String, String> sheets = new LinkedHashMap<>();
    private boolean startsIn1904;

    /** What to do with a workbook while it is open. */
    interface Work<T> {
        T on(Workbook book) throws IOException, XMLStreamException;
    }

    /** Where a part is, and the last word of its kind, such as "styles". */
    private record Link(String kind, String part) {}

    static <T> T reading(Path file, String label, Job job, Work<T> work) {
        try (ZipFile zip = new ZipFile(file.toFile(), StandardCharsets.ISO_8859_1)) {
            return work.on(new Workbook(zip, label, job.quiet()));
        } catch (ZipException
                | EOFException
                | XMLStreamException
                | IllegalArgumentException
                | IndexOutOfBoundsException failure) {
            throw Unreadable.damaged(label, failure);
        } catch (IOException failure) {
            throw Problem.ofFile("read", file, failure);
        }
    }

    private Workbook(ZipFile zip, String label, Job job) throws IOException, XMLStreamException {
        this.zip = zip;
        this.label = label;
        this.job = job;
        String main = find(links(""), "officeDocument").orElse("xl/workbook.xml");
        if (!main.endsWith("workbook.xml") || entry(main).isEmpty()) {
            throw new Problem(
                    label + " is not an .xlsx workbook. If it is a spreadsheet, save it as .xlsx or CSV first.");
        }
        links = links(main);
        Map<String, String> hidden = new LinkedHashMap<>();
        try (Xml xml = open(main, job)) {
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

    /** The sheets that hold anything, hidden ones last. */
    List<String> filledSheets() throws IOException, XMLStreamException {
        List<String> names = new ArrayList<>();
        for (String name : sheets.keySet()) {
            try (Xml xml = sheet(name, job)) {
                while (xml.next()) {
                    if (xml.is("v") || xml.is("is")) {
                        names.add(name);
                        break;
                    }
                }
            }
        }
        if (names.isEmpty()) {
            throw new Problem(label + " is empty.");
        }
        return names;
    }

    Xml sheet(String name, Job reading) throws IOException, XMLStreamException {
        String part = sheets.get(name);
        if (part == null) {
            throw new Problem(label + " has no sheet called " + Words.quoted(name) + ", as the first workbook does."
                    + " Rename its sheet, or open it by itself.");
        }
        return open(part, reading);
    }

    /** The workbook's part of this kind, if it has one. */
    Optional<Xml> part(String kind, Job reading) throws IOException, XMLStreamException {
        Optional<String> part = find(links, kind).filter(name -> entry(name).isPresent());
        return part.isEmpty() ? Optional.empty() : Optional.of(open(part.get(), reading));
    }

    boolean startsIn1904() {
        return startsIn1904;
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
        if (entry(list).isPresent()) {
            try (Xml xml = open(list, job)) {
                while (xml.next()) {
                    String target = xml.attribute("Target");
                    found.put(
                            xml.attribute("Id"),
                            new Link(
                                    xml.attribute("Type").replaceFirst(".*/", ""),
                                    target.startsWith("/") ? target.substring(1) : folder + target));
                }
            }
        }
        return found;
    }

    private Optional<ZipEntry> entry(String part) {
        return Optional.ofNullable(zip.getEntry(part))
                .or(() -> zip.stream()
                        .filter(entry -> entry.getName().replace('\\', '/').equalsIgnoreCase(part))
                        .findFirst());
    }

    private Xml open(String part, Job reading) throws IOException, XMLStreamException {
        ZipEntry entry = entry(part).orElseThrow(() -> new ZipException(part + " is missing"));
        return new Xml(new Unpacking(zip, entry, label, reading));
    }
}

package wigeon.engine.format.excel;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamException;

/** What an OpenDocument workbook's styles say about numbers, and which sheets they hide. */
final class OdsStyles {
    private static final List<String> FORMAT_ELEMENTS = List.of("number-style", "currency-style", "text-style");
    private static final int MOST_DIGITS = 40;
    private static final int MOST_ANCESTORS = 50;

    /** Each number format, spelled as Excel would. */
    private final Map<String, String> codes = new HashMap<>();

    private final Map<String, String> formatByStyle = new HashMap<>();
    private final Map<String, String> parents = new HashMap<>();
    private final Set<String> hidden = new HashSet<>();
    private final Map<String, CellStyle> known = new HashMap<>();

    /** Reads a part's styles, which end where its body starts. */
    void read(Xml xml) throws XMLStreamException {
        String style = "";
        while (xml.next() && !xml.is("body")) {
            if (xml.is("style")) {
                style = xml.attribute("name");
                if (xml.attribute("family").equals("table-cell")) {
                    formatByStyle.put(style, xml.attribute("data-style-name"));
                    parents.put(style, xml.attribute("parent-style-name"));
                }
            } else if (xml.is("table-properties") && xml.attribute("display").equals("false")) {
                hidden.add(style);
            } else {
                for (String element : FORMAT_ELEMENTS) {
                    if (xml.is(element)) {
                        codes.put(xml.attribute("name"), code(xml, element));
                        break;
                    }
                }
            }
        }
    }

    /** A format of several sections is stored as its last, with links to the others. The first is the one that counts. */
    private String code(Xml xml, String element) throws XMLStreamException {
        StringBuilder code = new StringBuilder();
        String first = null;
        while (xml.next(element)) {
            if (xml.is("number")) {
                code.append(digits(xml));
            } else if (xml.is("text")) {
                code.append(literal(xml.text()));
            } else if (xml.is("currency-symbol")) {
                code.append("[$").append(xml.text()).append(']');
            } else if (xml.is("map") && first == null) {
                first = codes.get(xml.attribute("apply-style-name"));
            }
        }
        return first == null ? code.toString() : first;
    }

    private static String digits(Xml xml) throws XMLStreamException {
        String grouping = xml.attribute("grouping").equals("true") ? "#,##" : "";
        String decimals = xml.attribute("decimal-places").matches("0?")
                ? ""
                : "." + "0".repeat(Math.min(MOST_DIGITS, xml.count("decimal-places")));
        List<String> places =
                new ArrayList<>(Collections.nCopies(Math.min(MOST_DIGITS, xml.count("min-integer-digits")), "0"));
        while (xml.next("number")) {
            // Text inside a number, as in 000-0000, is placed by counting digits from the right.
            int position = Math.min(MOST_DIGITS, Math.max(0, Integer.parseInt(xml.attribute("position"))));
            places.addAll(0, Collections.nCopies(Math.max(0, position + 1 - places.size()), "#"));
            int place = places.size() - 1 - position;
            places.set(place, places.get(place) + literal(xml.text()));
        }
        return grouping + String.join("", places) + decimals;
    }

    private static String literal(String text) {
        return text.isEmpty() ? "" : '"' + text.replace("\"", "") + '"';
    }

    boolean hides(String tableStyle) {
        return hidden.contains(tableStyle);
    }

    CellStyle of(String cellStyle) {
        return known.computeIfAbsent(
                cellStyle,
                first -> Stream.iterate(first, style -> parents.getOrDefault(style, ""))
                        .limit(MOST_ANCESTORS)
                        .map(style -> formatByStyle.getOrDefault(style, ""))
                        .filter(format -> !format.isEmpty())
                        .findFirst()
                        .map(codes::get)
                        .map(CellStyle::ofCode)
                        .orElse(CellStyle.NUMBER));
    }
}

package wigeon.engine.format.excel;

import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** One XML part of a workbook, read from tag to tag. */
final class Xml implements AutoCloseable {
    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");
    private static final int MOST_TEXT = 4_000_000;

    private final InputStream bytes;
    private final XMLStreamReader reader;

    Xml(InputStream bytes) throws XMLStreamException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        // With no entities but &amp; and its like, these limits could only refuse a large sheet.
        factory.setProperty("jdk.xml.totalEntitySizeLimit", "0");
        factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", "0");
        this.bytes = bytes;
        reader = factory.createXMLStreamReader(bytes);
    }

    /** Moves to the next opening tag. False once an element called {@code within} ends, or the part does. */
    boolean next(String within) throws XMLStreamException {
        while (reader.hasNext()) {
            int event = reader.next();
            if (event == XMLStreamConstants.START_ELEMENT) {
                return true;
            }
            if (event == XMLStreamConstants.END_ELEMENT && is(within)) {
                return false;
            }
        }
        return false;
    }

    boolean next() throws XMLStreamException {
        return next("");
    }

    boolean is(String tag) {
        return reader.getLocalName().equals(tag);
    }

    /** Empty if the tag has no such attribute. */
    String attribute(String name) {
        return Objects.requireNonNullElse(reader.getAttributeValue(null, name), "");
    }

    /** For a name that two namespaces share. */
    String attribute(String namespace, String name) {
        return Objects.requireNonNullElse(reader.getAttributeValue(namespace, name), "");
    }

    /** Moves past the end of the element that has just opened. */
    void skip() throws XMLStreamException {
        for (int depth = 1; depth > 0; ) {
            int event = reader.next();
            depth += event == XMLStreamConstants.START_ELEMENT ? 1 : event == XMLStreamConstants.END_ELEMENT ? -1 : 0;
        }
    }

    /** Adds the text of an OpenDocument paragraph that has just opened, where spaces and breaks are tags. */
    void appendParagraph(StringBuilder text) throws XMLStreamException {
        for (int depth = 1; depth > 0; limited(text)) {
            int event = reader.next();
            if (reader.isCharacters()) {
                text.append(reader.getTextCharacters(), reader.getTextStart(), reader.getTextLength());
            } else if (event == XMLStreamConstants.END_ELEMENT) {
                depth--;
            } else if (event == XMLStreamConstants.START_ELEMENT && (is("annotation") || is("ruby-text"))) {
                skip();
            } else if (event == XMLStreamConstants.START_ELEMENT) {
                depth++;
                text.append(
                        is("s")
                                ? " ".repeat(Math.min(MOST_TEXT, count("c")))
                                : is("tab") ? "\t" : is("line-break") ? "\n" : "");
            }
        }
    }

    /** An attribute that is 1 where it is left out. */
    int count(String name) {
        String stated = attribute(name);
        return stated.isEmpty() ? 1 : Math.max(1, Integer.parseInt(stated));
    }

    /** The text of the element that has just opened. */
    String text() throws XMLStreamException {
        StringBuilder text = new StringBuilder();
        while (reader.next() != XMLStreamConstants.END_ELEMENT) {
            if (reader.isCharacters()) {
                limited(text.append(reader.getTextCharacters(), reader.getTextStart(), reader.getTextLength()));
            }
        }
        return text.toString();
    }

    /** The text of a string that has just opened: its runs joined, without the pronunciation hints of Japanese. */
    String richText(String element) throws XMLStreamException {
        StringBuilder text = new StringBuilder();
        while (next(element)) {
            if (is("t")) {
                limited(text.append(text()));
            } else if (is("rPh")) {
                while (next("rPh")) {
                    text();
                }
            }
        }
        return unescaped(text.toString());
    }

    /** Workbooks spell characters that XML forbids as _x000D_. */
    static String unescaped(String text) {
        return text.contains("_x")
                ? ESCAPE.matcher(text)
                        .replaceAll(match ->
                                Matcher.quoteReplacement(Character.toString(Integer.parseInt(match.group(1), 16))))
                : text;
    }

    private static void limited(StringBuilder text) throws XMLStreamException {
        if (text.length() > MOST_TEXT) {
            throw new XMLStreamException("A cell is far longer than Excel allows");
        }
    }

    @Override
    public void close() throws IOException {
        bytes.close();
    }
}

package wigeon.engine.format.excel;

import java.io.IOException;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLStreamException;
import wigeon.engine.job.Job;

/** The XML files inside a zipped workbook. */
record XmlParts(ZipFile zip, String label) {
    boolean has(String part) {
        return entry(part).isPresent();
    }

    Xml open(String part, Job job) throws IOException, XMLStreamException {
        ZipEntry entry = entry(part).orElseThrow(() -> new ZipException(part + " is missing"));
        return new Xml(new Unpacking(zip, entry, label, job));
    }

    private Optional<ZipEntry> entry(String part) {
        return Optional.ofNullable(zip.getEntry(part))
                .or(() -> zip.stream()
                        .filter(entry -> entry.getName().replace('\\', '/').equalsIgnoreCase(part))
                        .findFirst());
    }
}

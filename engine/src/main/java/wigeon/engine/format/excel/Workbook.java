package wigeon.engine.format.excel;

import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.DateTimeException;
import java.util.List;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLStreamException;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.Unreadable;
import wigeon.engine.source.folder.FoundFile;

/** An open workbook of any kind. */
interface Workbook {
    /** What to do with a workbook while it is open. */
    interface Work<T> {
        T on(Workbook book) throws IOException, XMLStreamException;
    }

    /** The kind is judged by content, as workbooks are often saved under another kind's ending. */
    static <T> T reading(FoundFile file, Job job, Work<T> work) {
        try {
            if (XlsWorkbook.startsLikeOne(file.head())) {
                return XlsWorkbook.reading(file, job.quiet(), work);
            }
            try (ZipFile zip = new ZipFile(file.path().toFile(), StandardCharsets.ISO_8859_1)) {
                XmlParts parts = new XmlParts(zip, file.label());
                if (OdsWorkbook.isEncrypted(parts, job.quiet())) {
                    throw locked(file);
                }
                return work.on(
                        parts.has(OdsWorkbook.CONTENT)
                                ? new OdsWorkbook(parts, file, job.quiet())
                                : new XlsxWorkbook(parts, job.quiet()));
            }
        } catch (ZipException
                | EOFException
                | XMLStreamException
                | IllegalArgumentException
                | IndexOutOfBoundsException
                | DateTimeException
                | ArithmeticException failure) {
            throw Unreadable.damaged(file.label(), failure);
        } catch (IOException failure) {
            throw Problem.ofFile("read", file.path(), failure);
        }
    }

    static Problem locked(FoundFile file) {
        return new Problem(file.label() + " is protected by a password. Save a copy without one first.");
    }

    /** The sheets that hold anything, with any hidden ones last. */
    List<String> filledSheets(boolean hiddenToo) throws IOException, XMLStreamException;

    /** Hands over a sheet's cells, row by row. False if there is no such sheet. */
    boolean read(String sheet, SheetCopy copy, Job job) throws IOException, XMLStreamException;
}

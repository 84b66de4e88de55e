package wigeon.engine.format.excel;

import java.io.BufferedOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.zip.Deflater;
import org.apache.commons.compress.archivers.zip.Zip64Mode;
import org.apache.commons.compress.archivers.zip.Zip64RequiredException;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.poi.util.DefaultTempFileCreationStrategy;
import org.apache.poi.util.TempFile;
import org.apache.poi.xssf.streaming.SXSSFWorkbook;
import wigeon.engine.duckdb.Database;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;

/** Makes new workbooks. Only the last hundred rows of each sheet are in memory, so rows are written top to bottom. */
public final class Workbooks {
    private static final int LONGEST_NAME = 31;

    /** Packs for speed rather than size. */
    private static final class QuickWorkbook extends SXSSFWorkbook {
        @Override
        protected ZipArchiveOutputStream createArchiveOutputStream(OutputStream out) {
            ZipArchiveOutputStream zip = super.createArchiveOutputStream(out);
            zip.setLevel(Deflater.BEST_SPEED);
            return zip;
        }
    }

    private Workbooks() {}

    /** Rows wait in the database's scratch folder, which is cleared even after a crash. */
    public static void write(Database database, Path file, Job job, Consumer<SXSSFWorkbook> fill) {
        TempFile.setThreadLocalTempFileCreationStrategy(
                new DefaultTempFileCreationStrategy(database.scratch().toFile()));
        try (SXSSFWorkbook book = new QuickWorkbook()) {
            book.getXSSFWorkbook().getProperties().getCoreProperties().setCreator("");
            // LibreOffice refuses the larger form of ZIP, which is POI's usual one.
            book.setZip64Mode(Zip64Mode.Never);
            fill.accept(book);
            try (OutputStream out = new BufferedOutputStream(cancellable(Files.newOutputStream(file), job))) {
                book.write(out);
            }
        } catch (Zip64RequiredException failure) {
            throw new Problem(
                    "This is too much for one workbook. Choose fewer rows or columns, or save as Parquet or CSV.",
                    failure);
        } catch (IOException failure) {
            job.stopIfCancelled();
            throw Problem.ofFile("write", file, failure);
        } catch (IllegalStateException | UncheckedIOException failure) {
            if (failure.getCause() instanceof IOException spilling) {
                throw Problem.ofFile("write", database.scratch(), spilling);
            }
            throw failure;
        } finally {
            TempFile.setThreadLocalTempFileCreationStrategy(null);
        }
    }

    /** Packing a million rows takes many seconds. */
    private static OutputStream cancellable(OutputStream file, Job job) {
        return new FilterOutputStream(file) {
            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                if (job.isCancelled()) {
                    throw new InterruptedIOException();
                }
                out.write(bytes, offset, length);
            }
        };
    }

    /** The nearest name that Excel allows. */
    public static String sheetName(String table) {
        String name = table.replaceAll("[\\[\\]:*?/\\\\\\p{Cntrl}]", " ");
        int end = name.length() <= LONGEST_NAME ? name.length() : name.offsetByCodePoints(LONGEST_NAME + 1, -1);
        name = name.substring(0, end).replaceAll("^['\\s]+|['\\s]+$", "");
        return name.isEmpty() || name.equalsIgnoreCase("History") ? "Data" : name;
    }
}

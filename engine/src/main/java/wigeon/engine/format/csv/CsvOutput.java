package wigeon.engine.format.csv;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.zip.GZIPInputStream;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Session;
import wigeon.engine.format.Compression;
import wigeon.engine.format.OutputFile;
import wigeon.engine.format.OutputFormat;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.sql.Query;
import wigeon.engine.sql.Sql;

/**
 * Writes UTF-8 text with a header, where missing is nothing and empty text is {@code ""}. Values are never altered to
 * suit spreadsheets: an apostrophe before {@code =1+1} would be wrong data for every other reader.
 */
public record CsvOutput(Database database) implements OutputFormat {
    private static final int BUFFER_BYTES = 1 << 18;

    @Override
    public String name() {
        return "CSV";
    }

    @Override
    public List<String> extensions() {
        return List.of("csv", "tsv", "csv.gz", "tsv.gz");
    }

    @Override
    public String hint() {
        return "CSV is plain text that any program reads. For a spreadsheet choose Excel: from CSV it would turn 007 into 7 and run =1+1 as a formula.";
    }

    @Override
    public boolean splits() {
        return true;
    }

    @Override
    public List<Compression> compressions() {
        return List.of(Compression.NONE, Compression.GZIP);
    }

    @Override
    public String ending(Compression compression) {
        return compression == Compression.GZIP ? "csv.gz" : "csv";
    }

    @Override
    public long write(Query rows, OutputFile file, Job job) {
        try (Session session = database.session(job)) {
            return session.execute("COPY (\n" + rows.sql() + "\n) TO " + Sql.pathToWrite(file.path())
                    + " (FORMAT csv, HEADER, DELIMITER "
                    + Sql.text(file.ending().startsWith("tsv") ? "\t" : ",")
                    + ", COMPRESSION " + (isZipped(file) ? "gzip" : "none") + ")");
        }
    }

    @Override
    public long count(OutputFile file, Job job) {
        try (InputStream raw = Files.newInputStream(file.path());
                InputStream text = isZipped(file) ? new GZIPInputStream(raw, BUFFER_BYTES) : raw) {
            double size = (double) Files.size(file.path());
            byte[] buffer = new byte[BUFFER_BYTES];
            long lines = 0;
            long done = 0;
            boolean quoted = false;
            for (int length = text.read(buffer); length >= 0; length = text.read(buffer)) {
                job.stopIfCancelled();
                for (int index = 0; index < length; index++) {
                    if (buffer[index] == '"') {
                        quoted = !quoted;
                    } else if (buffer[index] == '\n' && !quoted) {
                        lines++;
                    }
                }
                done += length;
                job.report((double) done / size);
            }
            return lines - 1;
        } catch (IOException failure) {
            throw Problem.ofFile("check", file.path(), failure);
        }
    }

    private static boolean isZipped(OutputFile file) {
        return file.ending().endsWith(".gz");
    }
}

package wigeon.engine.format.excel;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Objects;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Session;
import wigeon.engine.format.OutputFile;
import wigeon.engine.format.OutputFormat;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.sql.Query;
import wigeon.engine.sql.Sql;
import wigeon.engine.words.Words;

/** Writes a workbook of one sheet. */
public record ExcelOutput(Database database) implements OutputFormat {
    /** The header's included. */
    static final int MOST_ROWS = 1_048_576;

    private static final int MOST_COLUMNS = 16_384;

    @Override
    public String name() {
        return ExcelFormat.NAME;
    }

    @Override
    public List<String> extensions() {
        return List.of("xlsx");
    }

    @Override
    public String hint() {
        return "Opens in Excel with real numbers and dates, and text such as 007 stays text. It holds about a million rows.";
    }

    @Override
    public void refuseUnfit(Schema schema, LongSupplier rows) {
        if (schema.size() > MOST_COLUMNS) {
            throw new Problem("An Excel sheet holds " + Words.count(MOST_COLUMNS, "column")
                    + ". Choose fewer, or save as Parquet or CSV.");
        }
        long count = rows.getAsLong();
        if (count >= MOST_ROWS) {
            throw tooManyRows(Words.number(count));
        }
    }

    static Problem tooManyRows(String count) {
        return new Problem(
                "An Excel sheet holds " + Words.count(MOST_ROWS - 1, "row") + " below its header, and there are "
                        + count + ". Filter or summarise first, or save as Parquet or CSV.");
    }

    @Override
    public long write(Query rows, OutputFile file, Job job) {
        String local = rows.schema().columns().stream().map(Sql::local).collect(Collectors.joining(", "));
        try (Session session = database.session(job);
                ZipOutputStream zip =
                        new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file.path())))) {
            zip.setLevel(Deflater.BEST_SPEED);
            WorkbookParts.write(zip, file.table());
            zip.putNextEntry(new ZipEntry(WorkbookParts.SHEET));
            SheetWriter sheet = new SheetWriter(zip, rows.schema().columns());
            session.stream("SELECT " + local + " FROM (\n" + rows.sql() + "\n)", sheet::add);
            return sheet.finish();
        } catch (IOException failure) {
            throw Problem.ofFile("write", file.path(), failure);
        } catch (UncheckedIOException failure) {
            throw Problem.ofFile("write", file.path(), Objects.requireNonNull(failure.getCause()));
        }
    }

    @Override
    public long count(OutputFile file, Job job) {
        return Workbook.reading(FoundFile.at(file.path()).called("The new workbook"), job, book -> {
            long rows = ((XlsxWorkbook) book).countRows(WorkbookParts.sheetName(file.table()), job);
            return rows - 1;
        });
    }
}

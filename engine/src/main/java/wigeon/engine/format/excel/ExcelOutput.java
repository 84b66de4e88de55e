package wigeon.engine.format.excel;

import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Session;
import wigeon.engine.format.OutputFile;
import wigeon.engine.format.OutputFormat;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.sql.Query;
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
        AtomicLong written = new AtomicLong();
        Workbooks.write(database, file.path(), job, book -> {
            SheetWriter sheet = new SheetWriter(
                    book.createSheet(Workbooks.sheetName(file.table())),
                    new ExcelCells(book),
                    rows.schema().columns());
            try (Session session = database.session(job)) {
                session.stream(rows.sql(), sheet::add);
            }
            written.set(sheet.finish());
        });
        return written.get();
    }

    @Override
    public long count(OutputFile file, Job job) {
        return Workbook.reading(FoundFile.at(file.path()).called("The new workbook"), job, book -> {
            long rows = ((XlsxWorkbook) book).countRows(Workbooks.sheetName(file.table()), job);
            return rows - 1;
        });
    }
}

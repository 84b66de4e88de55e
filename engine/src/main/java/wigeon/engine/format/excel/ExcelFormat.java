package wigeon.engine.format.excel;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import wigeon.engine.duckdb.Database;
import wigeon.engine.format.copy.TextCopies;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.Contents;
import wigeon.engine.source.Format;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.source.scan.ReadRequest;

/** Reads a sheet of an .xlsx or .xls workbook. */
public record ExcelFormat(Database database) implements Format {
    public static final String NAME = "Excel";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public List<String> extensions() {
        return List.of("xlsx", "xlsm", "xls");
    }

    @Override
    public boolean isArchive() {
        return true;
    }

    /** Text that merely has the name, as some systems export, is left to be read as text. */
    @Override
    public boolean recognises(FoundFile file, byte[] head) {
        String start = new String(head, StandardCharsets.ISO_8859_1);
        boolean named = extensions().contains(file.extension());
        boolean vague = file.extension().matches("|xlsb|csv");
        return !String.valueOf(file.path().getFileName()).startsWith("~$")
                && (start.startsWith("PK\3\4")
                        ? named || (vague && (start.contains("xl/") || start.contains("[Content_Types].xml")))
                        : XlsWorkbook.startsLikeOne(head) && (named || vague));
    }

    @Override
    public List<String> tables(Path file, Job job) {
        List<String> sheets = Workbook.reading(FoundFile.at(file), job, book -> book.filledSheets(true));
        if (sheets.isEmpty()) {
            throw new Problem(file.getFileName() + " is empty.");
        }
        return sheets;
    }

    @Override
    public List<String> shownSheets(Path file, Job job) {
        return Workbook.reading(FoundFile.at(file), job, book -> book.filledSheets(false));
    }

    @Override
    public Contents read(ReadRequest request, Job job) {
        String sheet = Objects.requireNonNull(request.table());
        return TextCopies.read(
                database,
                request,
                request.options(),
                (file, csv, mostRows, copying) -> Workbook.reading(
                        file,
                        copying,
                        book -> SheetCopy.write(
                                file, book, Objects.requireNonNullElse(file.sheet(), sheet), csv, mostRows, copying)),
                SheetCopy::notices,
                job);
    }
}

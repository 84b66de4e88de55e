package wigeon.engine.format.excel;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import wigeon.engine.duckdb.Database;
import wigeon.engine.format.copy.TextCopies;
import wigeon.engine.job.Job;
import wigeon.engine.source.Contents;
import wigeon.engine.source.Format;
import wigeon.engine.source.Notice;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.source.scan.ReadRequest;
import wigeon.engine.words.Words;

/** Reads a sheet of an .xlsx workbook. */
public record ExcelFormat(Database database) implements Format {
    public static final String NAME = "Excel";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public List<String> extensions() {
        return List.of("xlsx", "xlsm");
    }

    @Override
public boolean isArchive() {
return true;
}

/** Text that merely has the name, as some systems export, is left to be read as text. */
    @Override
    public boolean recognises(FoundFile file, byte[] head) {
        String start = new String(head, StandardCharsets.ISO_8859_1);
        return start.startsWith("PK\3\4")
                && !String.valueOf(file.path().getFileName()).startsWith("~$")
                && (extensions().contains(file.extension())
                        || (file.extension().matches("|xls|xlsb|csv")
                                && (start.contains("xl/") || start.contains("[Content_Types].xml"))));
    }

    @Override
    public List<String> tables(Path file, Job job) {
        return Workbook.reading(file, String.valueOf(file.getFileName()), job, Workbook::filledSheets);
    }

    @Override
    public Contents read(ReadRequest request, Job job) {
        String sheet = Objects.requireNonNull(request.table());
        return TextCopies.read(
                database,
                request,
                request.options(),
                (file, csv, copying) -> Workbook.reading(
                        file.path(), file.label(), copying, book -> SheetCopy.write(file, book, sheet, csv, copying)),
                ExcelFormat::notices,
                job);
    }

    private static List<Notice> notices(Map<String, Long> counts) {
        return counts.entrySet().stream()
                .map(count -> Notice.of(Notice.Kind.WARNING, leftMissing(count.getKey(), count.getValue())))
                .toList();
    }

    private static String leftMissing(String kind, long count) {
        return switch (kind) {
            case SheetCopy.NOT_CALCULATED ->
                "Read as missing: " + Words.count(count, "formula")
                        + " with no saved result. Open the workbook in Excel and save it to calculate them.";
            case SheetCopy.MERGED ->
                "The sheet has " + Words.count(count, "cell")
                        + " merged across rows. Only the top row of each holds the value; to fill the rest, add a new column with the last filled value.";
            default -> "Read as missing: " + Words.count(count, "cell") + " with the error " + kind + ".";
        };
    }
}

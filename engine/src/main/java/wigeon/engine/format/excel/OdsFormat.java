package wigeon.engine.format.excel;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import wigeon.engine.job.Job;
import wigeon.engine.source.Contents;
import wigeon.engine.source.Format;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.source.scan.ReadRequest;

/** Reads a sheet of an .ods workbook, by the same rules as Excel's. */
public record OdsFormat(ExcelFormat excel) implements Format {
    @Override
    public String name() {
        return "OpenDocument";
    }

    @Override
    public List<String> extensions() {
        return List.of("ods");
    }

    @Override
    public boolean isArchive() {
        return true;
    }

    @Override
    public boolean recognises(FoundFile file, byte[] head) {
        String start = new String(head, StandardCharsets.ISO_8859_1);
        return start.startsWith("PK\3\4")
                && (extensions().contains(file.extension())
                        || start.startsWith("mimetypeapplication/vnd.oasis.opendocument.spreadsheet", 30));
    }

    @Override
    public List<String> tables(Path file, Job job) {
        return excel.tables(file, job);
    }

    @Override
    public List<String> shownSheets(Path file, Job job) {
        return excel.shownSheets(file, job);
    }

    @Override
    public Contents read(ReadRequest request, Job job) {
        return excel.read(request, job);
    }
}

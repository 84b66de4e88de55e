package wigeon.engine.format.csv;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import wigeon.engine.job.Job;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.source.options.ReadOptions;

/** The first lines of a text file as they are written, each marked with what the reading options make of it. */
public record RawLines(Dialect dialect, int titleRows, boolean header, List<Line> lines) {
    private static final int HEAD_BYTES = 256 * 1024;
    private static final int ROWS_OF_DATA = 50;

    public enum Role {
        SKIPPED,
        NAMES,
        DATA
    }

    public record Line(long number, Role role, String text) {}

    public static RawLines of(Path path, ReadOptions options, int tableNumber, Job job) {
        FoundFile file = FoundFile.at(path);
        TableScan scan =
                TableScan.of(new TableScan.Wanted(file, options, tableNumber, HEAD_BYTES, 1), job, bytes -> {});
        Shape shape = scan.shape();
        List<FileHead.Line> rows = FileHead.of(file, shape.dialect().encoding(), HEAD_BYTES, scan.place())
                .lines(shape.dialect());
        int first = shape.layout().first();
        List<Line> lines = IntStream.range(0, Math.min(rows.size() - 1, first + ROWS_OF_DATA))
                .mapToObj(index -> {
                    Role role = index >= shape.layout().data()
                            ? Role.DATA
                            : index >= first && index < first + shape.layout().headerRows() ? Role.NAMES : Role.SKIPPED;
                    return new Line(
                            rows.get(index).fields().line,
                            role,
                            rows.get(index).fields().text());
                })
                .toList();
        return new RawLines(shape.dialect(), first, shape.header(), lines);
    }
}

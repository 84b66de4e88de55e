package wigeon.engine.format.csv;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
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

    public static RawLines of(Path path, ReadOptions options) {
        FoundFile file = FoundFile.at(path);
        Shape shape = Shapes.of(file, options, HEAD_BYTES);
        List<FileHead.Line> rows = FileHead.of(file, options.encoding(), HEAD_BYTES)
                .lines(shape.dialect().separator(), shape.dialect().quoting());
        int first = shape.titleRows();
        List<Line> lines = IntStream.range(0, Math.min(rows.size() - 1, first + ROWS_OF_DATA))
                .mapToObj(index -> {
                    Role role = index >= shape.rowsAboveData() ? Role.DATA : index == first ? Role.NAMES : Role.SKIPPED;
                    return new Line(
                            rows.get(index).fields().line,
                            role,
                            rows.get(index).fields().text());
                })
                .toList();
        return new RawLines(shape.dialect(), first, shape.header(), lines);
    }
}

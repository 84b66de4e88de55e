package wigeon.engine.render.script;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wigeon.engine.render.script.reading.Export;

/**
 * A whole script.
 *
 * @param exports the Parquet files that it starts from, where it cannot read the data's own
 */
public record Script(List<Line> lines, List<Export> exports) {
    /** {@code step} is the number of the wanted table's step that the line belongs to, or 0. */
    public record Line(String text, int step) {
        public static List<Line> of(String text, int step) {
            return Stream.of(text.split("\n", -1))
                    .map(line -> new Line(line, step))
                    .toList();
        }
    }

    public Script {
        lines = List.copyOf(lines);
        exports = exports.stream().distinct().toList();
    }

    public String text() {
        return lines.stream().map(line -> line.text + "\n").collect(Collectors.joining());
    }
}

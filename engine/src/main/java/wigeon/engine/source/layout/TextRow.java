package wigeon.engine.source.layout;

import java.util.List;
import java.util.stream.IntStream;

/** One row of a file, split into cells. */
public interface TextRow {
    /** Further columns add time, but no more evidence. */
    int MOST_JUDGED = 200;

    int size();

    /** Without spaces around it; empty beyond the row's end. */
    String cell(int column);

    boolean isQuoted(int column);

    boolean isMisquoted();

    /** The start of the row as it is written. */
    String text();

    /** How many cells are not blank. */
    int filled();

    /** How many cells there are up to the last that is not blank. */
    int extent();

    String firstFilled();

    default CellClass kind(int column) {
        return CellClass.of(cell(column));
    }

    default IntStream filledColumns() {
        IntStream judged = IntStream.range(0, Math.min(size(), MOST_JUDGED));
        return judged.filter(at -> !cell(at).isEmpty());
    }

    default IntStream valueColumns() {
        return filledColumns().filter(column -> kind(column).isValue());
    }

    default boolean isComment() {
        return text().startsWith("#") || text().startsWith("//") || text().startsWith("```");
    }

    static List<String> column(List<TextRow> rows, int at) {
        return rows.stream().map(row -> row.cell(at)).toList();
    }

    /** All of the rows if they are all comments. */
    static List<TextRow> belowComments(List<TextRow> rows) {
        List<TextRow> below = rows.stream()
                .dropWhile(row -> row.isComment() || row.filled() == 0)
                .toList();
        return below.isEmpty() ? rows : below;
    }
}

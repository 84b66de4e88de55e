package wigeon.engine.source.layout;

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

    default CellKind kind(int column) {
        return CellKind.of(cell(column));
    }

    default IntStream filledColumns() {
        return IntStream.range(0, Math.min(size(), MOST_JUDGED))
                .filter(column -> !cell(column).isEmpty());
    }

    default IntStream valueColumns() {
        return filledColumns().filter(column -> kind(column).isValue());
    }

    default boolean isComment() {
        return text().startsWith("#") || text().startsWith("//") || text().startsWith("```");
    }
}

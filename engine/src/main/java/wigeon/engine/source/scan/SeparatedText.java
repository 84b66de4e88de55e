package wigeon.engine.source.scan;

import java.util.List;
import java.util.OptionalLong;
import java.util.Set;

/**
 * What any CSV reader must be told to find a file's table.
 *
 * @param quote empty if values are never quoted
 * @param linesAbove the lines before the first row of data, the header included
 * @param names one for each field
 * @param rows how many rows there are, where a footer follows them
 */
public record SeparatedText(
        String encoding,
        String separator,
        String quote,
        long linesAbove,
        List<String> names,
        OptionalLong rows,
        Set<Trait> traits) {

    /** What readers differ on. */
    public enum Trait {
        GZIPPED,
        EMPTY_LINES,
        /** Rows of nothing but separators and spaces, which are left out. */
        SEPARATOR_ROWS,
        SHORT_ROWS,
        /** Two quotes stand for a missing value, and not for empty text. */
        QUOTED_MISSING
    }

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }
}

package wigeon.engine.format.csv;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wigeon.engine.source.layout.TableLayout;

/**
 * Where the table is in a text file.
 *
 * @param titles the text of the rows above the table that are not blank
 * @param rival a separator that splits the rows as well
 * @param headerLine the header as it is written, if a row like it could not be data; otherwise empty
 * @param labels the rows between the first of the header and the data
 * @param firstRow the first row of data as it is written, if it could be units; otherwise empty
 * @param names one for each field, usable and unique
 * @param unnamed the positions for which the header had no name
 * @param dataOffset where the first row of data starts, in the file's text as UTF-8
 * @param topLineEnds the kinds of line end above the data
 * @param plainTop whether DuckDB would count the rows above the data as Wigeon does
 */
record Shape(
        Dialect dialect,
        boolean gzipped,
        List<String> titles,
        @Nullable String rival,
        TableLayout layout,
        String headerLine,

        List<String> labels,
        String firstRow,
        List<String> names,
        List<Integer> unnamed,
        List<String> duplicates,
        long dataOffset,
        long linesAboveData,
        int topLineEnds,
        boolean plainTop) {
    boolean header() {
        return layout.headerRows() > 0;
    }

    int width() {
        return names.size();
    }

    /** The fields up to the last one with a name; a separator at the end of the header adds none. */
    int namedWidth() {
        int width = width();
        while (width > 1 && unnamed.contains(width - 1)) {
            width--;
        }
        return width;
    }
}

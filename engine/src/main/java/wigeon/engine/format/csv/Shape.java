package wigeon.engine.format.csv;

import java.util.List;

/**
 * Where the table is in a text file.
 *
 * @param titles the text of the rows above the table that are not blank
 * @param titleRows how many rows are above the table, blank ones included
 * @param headerLine the header as it is written, if a row like it could not be data; otherwise empty
 * @param rowNames whether each row starts with a name for which the header has no field, as R writes them
 * @param labels the rows of units, descriptions or dashes below the header that are set aside
 * @param names one for each field, usable and unique
 * @param unnamed the positions for which the header had no name
 * @param dataOffset where the first row of data starts, in the file's text as UTF-8
 * @param topLineEnds the kinds of line end above the data
 * @param plainTop whether DuckDB would count the rows above the data as Wigeon does
 * @param firstColumnTyped whether the first column holds numbers or dates, so that a sentence there is no data
 */
record Shape(
        Dialect dialect,
        boolean gzipped,
        List<String> titles,
        int titleRows,
        boolean header,
        String headerLine,
        boolean rowNames,
        List<String> labels,
        List<String> names,
        List<Integer> unnamed,
        List<String> duplicates,
        long dataOffset,
        long linesAboveData,
        int topLineEnds,
        boolean plainTop,
        boolean firstColumnTyped) {
    int rowsAboveData() {
        return titleRows + (header ? 1 : 0) + labels.size();
    }

    /** Whether one year is all that tells the header from data, as with "Ann,2000" above "Bob,150". */
    boolean hasDoubtfulHeader() {
        return header
                && headerLine.isEmpty()
                && names.stream().filter(name -> name.matches("\\d{4}")).count() == 1;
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

package wigeon.engine.format.csv;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wigeon.engine.source.Notice;

/** What a scan of some or all of a file's rows has counted. */
final class Tally {

    /** A row that cannot be read, and how many fields it has. */
    record BadRow(long line, Fields.Damage damage, int fields, String text) {}

    long rows;
    long lines;
    int lineEnds;
    int longestRow;
    boolean complete;
    boolean spansLines;
    /** Whether a line inside a value could pass for a row, which DuckDB's parallel reader cannot cope with. */
    boolean linesLikeRows;

    boolean unquotedValues;
    /** Whether DuckDB would read a row otherwise than Wigeon does, so that it must be given a copy. */
    boolean irregular;

    boolean needsPadding;
    boolean hasSeparatorRows;
    boolean hasEmptyLines;
    /** Whether a row has separators after its last column. */
    boolean hasExtraFields;
    /** Whether rows at the end are left out. */
    boolean endsEarly;

    long blankRows;
    long repeatedHeaders;
    long shortRows;
    long firstShortLine;
    long strayQuoteRows;
    long firstStrayQuoteLine;
    long swallowingRows;
    long shiftedRows;
    long firstShiftedLine;

    /** Rows of totals that have more fields than the table, and are set aside. */
    List<String> wideTotals = new ArrayList<>();

    /** Where another table starts, if one does. */
    FileHead.@Nullable Place nextTable;

    long badRowCount;
    List<BadRow> badRows = new ArrayList<>();
    List<String> footer = new ArrayList<>();
    /** The line of a last row that looks like a total, or 0. */
    long totalLine;

    String totalLabel = "";
    /** Rows above the last that look like totals. */
    long innerTotals;

    long firstInnerTotalLine;
    /** Text from the first row that was not UTF-8, in which to look for the real encoding. */
    transient byte[] undecoded = {};

    void addBad(BadRow row) {
        badRowCount++;
        irregular = true;
        if (badRows.size() < Notice.MOST_DETAILS) {
            badRows.add(row);
        }
    }

    /** Takes in the rows that follow, whose lines were counted from their own start. */
    void append(Tally later) {
        firstShortLine = shortRows == 0 ? later.firstShortLine + lines : firstShortLine;
        firstStrayQuoteLine = strayQuoteRows == 0 ? later.firstStrayQuoteLine + lines : firstStrayQuoteLine;
        firstInnerTotalLine = innerTotals == 0 ? later.firstInnerTotalLine + lines : firstInnerTotalLine;
        innerTotals += later.innerTotals;
        firstShiftedLine = shiftedRows == 0 ? later.firstShiftedLine + lines : firstShiftedLine;
        shiftedRows += later.shiftedRows;
        swallowingRows += later.swallowingRows;
        wideTotals.addAll(later.wideTotals);
        nextTable = later.nextTable == null
                ? null
                : new FileHead.Place(later.nextTable.offset(), later.nextTable.lines() + lines);
        totalLine = later.totalLine == 0 ? 0 : later.totalLine + lines;
        later.badRows.stream()
                .limit(Notice.MOST_DETAILS - badRows.size())
                .forEach(row -> badRows.add(new BadRow(row.line() + lines, row.damage(), row.fields(), row.text())));
        rows += later.rows;
        lines += later.lines;
        lineEnds |= later.lineEnds;
        longestRow = Math.max(longestRow, later.longestRow);
        complete = later.complete;
        spansLines |= later.spansLines;
        linesLikeRows |= later.linesLikeRows;
        unquotedValues |= later.unquotedValues;
        irregular |= later.irregular;
        needsPadding |= later.needsPadding;
        hasSeparatorRows |= later.hasSeparatorRows;
        hasEmptyLines |= later.hasEmptyLines;
        hasExtraFields |= later.hasExtraFields;
        endsEarly = later.endsEarly;
        blankRows += later.blankRows;
        repeatedHeaders += later.repeatedHeaders;
        shortRows += later.shortRows;
        strayQuoteRows += later.strayQuoteRows;
        badRowCount += later.badRowCount;
        footer = later.footer;
        totalLabel = later.totalLabel;
        undecoded = later.undecoded;
    }
}

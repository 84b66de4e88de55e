package wigeon.ui.table.grid;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import wigeon.engine.words.Words;
import wigeon.ui.kit.Theme;

/** Where each row and column is on screen. Pure arithmetic: rows are counted in longs and never listed. */
public final class Viewport {
    private static final double MOST_FROZEN = 0.7;

    private double em = Theme.USUAL_TEXT_SIZE;
    private double width;
    private double height;
    private long rows;
    private double[] edges = {0};
    private int frozen;
    private double top;
    private double left;

    void resize(double newWidth, double newHeight, double textSize, long rowCount) {
        width = newWidth;
        height = newHeight;
        em = textSize;
        rows = rowCount;
        scrollTo(left, top);
    }

    void setColumns(double[] widths, int frozenColumns) {
        edges = new double[widths.length + 1];
        for (int column = 0; column < widths.length; column++) {
            edges[column + 1] = edges[column] + widths[column];
        }
        frozen = Math.min(frozenColumns, widths.length);
    }

    /** {@code newLeft} is in pixels and {@code newTop} in rows. */
    public void scrollTo(double newLeft, double newTop) {
        left = Math.max(0, Math.min(newLeft, greatestLeft()));
        top = Math.max(0, Math.min(newTop, greatestTop()));
    }

    void revealRow(long row) {
        boolean far = row < top - rowsInView() || row > top + 2 * rowsInView();
        double nearest = Math.min((double) row, Math.max(top, (double) row + 1 - rowsInView()));
        scrollTo(left, far ? (double) row - Math.floor(rowsInView() / 2) : nearest);
    }

    void revealColumn(int column) {
        if (column >= frozen() && column < columns()) {
            double leftmost = edges[column] - edges[frozen()];
            scrollTo(Math.min(leftmost, Math.max(left, gutter() + edges[column + 1] - width)), top);
        }
    }

    public double em() {
        return em;
    }

    double width() {
        return width;
    }

    double height() {
        return height;
    }

    public double top() {
        return top;
    }

    double left() {
        return left;
    }

    double greatestTop() {
        return Math.max(0, (double) rows - rowsInView());
    }

    double greatestLeft() {
        return Math.max(0, gutter() + edges[columns()] - width);
    }

    double rowsInView() {
        return Math.max(1, (height - headerHeight()) / rowHeight());
    }

    double rowHeight() {
        return Math.rint(em * 2.05);
    }

    double headerHeight() {
        return Math.rint(em * 7);
    }

    double padding() {
        return Math.rint(em * 0.8);
    }

    /** The width of the row numbers. */
    double gutter() {
        long last = Math.min(rows, (long) Math.ceil(top + rowsInView()));
        return Math.rint(em * 0.64 * Math.max(3, Words.number(last).length()) + 1.6 * padding());
    }

    public int columns() {
        return edges.length - 1;
    }

    /** How many columns stay put: as many of those asked for as leave room for the others. */
    public int frozen() {
        int count = frozen;
        while (count > 0 && !canFreeze(count)) {
            count--;
        }
        return count;
    }

    public boolean canFreeze(int count) {
        return edges[count] <= width * MOST_FROZEN;
    }

    /** Where the scrolling columns begin. */
    double frozenEdge() {
        return gutter() + edges[frozen()];
    }

    double x(int column) {
        return gutter() + edges[column] - (column < frozen() ? 0 : Math.rint(left));
    }

    /** Where a column's visible part begins. */
    double visibleX(int column) {
        return column < frozen() ? x(column) : Math.max(x(column), frozenEdge());
    }

    double columnWidth(int column) {
        return edges[column + 1] - edges[column];
    }

    double y(long row) {
        return headerHeight() + Math.rint(((double) row - top) * rowHeight());
    }

    long firstRow() {
        return (long) top;
    }

    /** Less than {@link #firstRow} if there are no rows. */
    public long lastRow() {
        return Math.min(rows - 1, (long) (top + rowsInView()));
    }

    /** May be outside the table. */
    long rowAt(double y) {
        return (long) Math.floor(top + (y - headerHeight()) / rowHeight());
    }

    /** -1 over the row numbers, and the number of columns past the last. */
    int columnAt(double x) {
        double offset = x - gutter() + (x < frozenEdge() ? 0 : Math.rint(left));
        int found = Arrays.binarySearch(edges, offset);
        return found >= 0 ? found : -found - 2;
    }

    List<Integer> columnsInView() {
        IntStream scrolling = IntStream.rangeClosed(
                Math.max(0, columnAt(frozenEdge())), Math.min(columns() - 1, columnAt(width - 1)));
        return IntStream.concat(IntStream.range(0, frozen()), scrolling).boxed().toList();
    }
}

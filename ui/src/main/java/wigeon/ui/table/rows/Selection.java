package wigeon.ui.table.rows;

/**
 * A block of cells, held as two corners so that its size costs nothing.
 *
 * @param row with {@code column}, the cell that has the focus
 * @param farRow with {@code farColumn}, the corner that moves when the block is extended
 */
public record Selection(long row, int column, long farRow, int farColumn) {
    /** A far row that means "to the end", whether or not the rows have been counted. */
    public static final long END = Long.MAX_VALUE / 2;

    public static Selection cell(long row, int column) {
        return new Selection(row, column, row, column);
    }

    public static Selection columns(int from, int to) {
        return new Selection(0, from, END, to);
    }

    public Selection extendedTo(long toRow, int toColumn) {
        return new Selection(row, column, toRow, toColumn);
    }

    public long firstRow() {
        return Math.min(row, farRow);
    }

    public long lastRow() {
        return Math.max(row, farRow);
    }

    public int firstColumn() {
        return Math.min(column, farColumn);
    }

    public int lastColumn() {
        return Math.max(column, farColumn);
    }

    public boolean isOneCell() {
        return row == farRow && column == farColumn;
    }

    public boolean hasRow(long other) {
        return other >= firstRow() && other <= lastRow();
    }

    public boolean hasColumn(int other) {
        return other >= firstColumn() && other <= lastColumn();
    }

    /** The nearest block that a table of this size has. */
    Selection within(long rows, int columns) {
        long lastRow = Math.max(0, rows - 1);
        int lastColumn = Math.max(0, columns - 1);
        return new Selection(
                Math.max(0, Math.min(row, lastRow)),
                Math.max(0, Math.min(column, lastColumn)),
                farRow == END ? END : Math.max(0, Math.min(farRow, lastRow)),
                Math.max(0, Math.min(farColumn, lastColumn)));
    }
}

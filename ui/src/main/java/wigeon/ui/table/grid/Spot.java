package wigeon.ui.table.grid;

/** What is under the pointer. */
public sealed interface Spot {

    /** Somewhere with nothing to do. */
    record Nowhere() implements Spot {}

    record Cell(long row, int column) implements Spot {}

    record RowNumber(long row) implements Spot {}

    /** A column's name. */
    record Title(int column) implements Spot {}

    /** The right edge of a column's header. */
    record Edge(int column) implements Spot {}

    /** Neighbouring bars of a profile, from the one that was pressed to the one the pointer is over. */
    record Bars(int column, int from, int to) implements Spot {
        public int first() {
            return Math.min(from, to);
        }

        public int last() {
            return Math.max(from, to);
        }
    }

    /** The rest of a profile: its words, and its share of missing values. */
    record Caption(int column) implements Spot {}
}

package wigeon.engine.profile;

import wigeon.engine.schema.Column;
import wigeon.engine.sql.Query;
import wigeon.engine.sql.Sql;

/**
 * Marks some of a query's rows at random, or all of them if they are few. A sample only decides which bars there are:
 * the rows in them are then counted in full.
 */
record MarkedSample(Query query, long rows) {
    private static final int SIZE = 100_000;
    private static final int CANDIDATES = 50;

    /** What follows FROM to read every row, with its mark. */
    String allRows() {
        return "(SELECT *, random() * " + rows + " < " + SIZE + " AS " + mark() + " FROM (\n" + query.unorderedSql()
                + "\n))";
    }

    /** SQL for a value that is missing outside the sample. */
    String of(String value) {
        return "CASE WHEN " + mark() + " THEN " + value + " END";
    }

    /** SQL for the hashes of the sample's commonest values of a column, as a list. */
    String candidates(Column column) {
        String name = Sql.name(column.name());
        String counts = "histogram(" + of("CASE WHEN " + name + " IS NOT NULL THEN hash(" + name + ") END") + ")";
        // With a dot in place of the brackets, a column called "e" would be taken for the entry.
        String ranked = "list_reverse_sort([[e['value'], e['key']] FOR e IN map_entries(" + counts + ")])";
        return "coalesce([best[2] FOR best IN " + ranked + "[1:" + CANDIDATES + "]], [])";
    }

    private String mark() {
        return Sql.name(query.schema().unusedName("sampled"));
    }
}

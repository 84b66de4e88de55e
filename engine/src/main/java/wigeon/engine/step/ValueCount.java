package wigeon.engine.step;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wigeon.engine.duckdb.Database;
import wigeon.engine.job.Job;
import wigeon.engine.schema.Column;
import wigeon.engine.sql.Query;
import wigeon.engine.sql.Sql;
import wigeon.engine.sql.Term;

/** One of the values in a column, in DuckDB's text form or null for missing, and the number of rows that have it. */
public record ValueCount(@Nullable String value, long rows) {
    /** The commonest values that hold {@code search}, ignoring capitals. It reads all the rows. */
    public static List<ValueCount> commonest(
            Query rows, Column column, String search, int limit, Database database, Job job) {
        Term value = Term.of(column);
        String matching = search.isEmpty()
                ? ""
                : " WHERE contains(lower(" + value.asText().sql() + "), lower(" + Sql.text(search) + "))";
        String select = rows.with() + "SELECT " + value.sql() + ", count(*) FROM " + rows.name() + matching
                + " GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT " + limit;
        return database.rows(job, select).stream()
                .map(row -> new ValueCount(row.cell(0), row.whole(1)))
                .toList();
    }
}

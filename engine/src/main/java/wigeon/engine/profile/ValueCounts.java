package wigeon.engine.profile;

import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Row;
import wigeon.engine.job.Job;
import wigeon.engine.schema.Column;
import wigeon.engine.sql.Query;
import wigeon.engine.sql.Sql;

/** How many different values an expression takes, and the exact counts of the commonest. Missing is left out. */
record ValueCounts(long distinct, List<Bar.Value> commonest) {

    /** Tallies each of the expressions, all in one pass. */
    static List<ValueCounts> of(Database database, Query query, List<String> keys, Job job) {
        int count = keys.size();
        String sql = """
                SELECT place, count(*) OVER (PARTITION BY place), left(value, %d), n FROM (
                  SELECT CASE %s END AS place, coalesce(%s) AS value, count(*) AS n
                  FROM (SELECT %s FROM (
                %s
                  )) GROUP BY GROUPING SETS (%s)
                ) WHERE place IS NOT NULL
                QUALIFY row_number() OVER (PARTITION BY place ORDER BY n DESC, value) <= %d
                ORDER BY n DESC, value""";
        List<Row> rows = database.rows(
                job,
                String.format(
                        Locale.ROOT,
                        sql,
                        Bar.LONGEST_VALUE,
                        each(count, " ", key -> "WHEN k" + key + " IS NOT NULL THEN " + key),
                        each(count, ", ", key -> "CAST(k" + key + " AS VARCHAR)"),
                        each(count, ", ", key -> keys.get(key) + " AS k" + key),
                        query.unorderedSql(),
                        each(count, ", ", key -> "(k" + key + ")"),
                        Ranges.MOST));
        return IntStream.range(0, count)
                .mapToObj(key ->
                        from(rows.stream().filter(row -> row.whole(0) == key).toList()))
                .toList();
    }

    /** SQL for the column's value if it is one of the {@link MarkedSample#candidates} found. */
    static String among(Column column, String found) {
        String name = Sql.name(column.name());
        return "CASE WHEN list_contains(CAST(" + Sql.text(found) + " AS UBIGINT[]), hash(" + name + ")) THEN " + name
                + " END";
    }

    private static ValueCounts from(List<Row> rows) {
        return new ValueCounts(
                rows.isEmpty() ? 0 : rows.get(0).whole(1),
                rows.stream()
                        .map(row -> new Bar.Value(row.text(2), row.whole(3)))
                        .toList());
    }

    private static String each(int count, String separator, IntFunction<String> part) {
        return IntStream.range(0, count).mapToObj(part).collect(Collectors.joining(separator));
    }
}

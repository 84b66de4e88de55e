package wigeon.engine.step;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Row;
import wigeon.engine.job.Job;
import wigeon.engine.source.Dataset;
import wigeon.engine.sql.Query;
import wigeon.engine.sql.Term;

/**
 * How the rows on the two sides of a join find each other.
 *
 * @param multiplied my rows that match more than one row, and so come out more than once
 * @param extra how many more rows that makes
 * @param otherUnmatched the other data's rows that nothing matches
 * @param examples a few of my keys that match nothing
 */
public record JoinReport(
        long matched, long unmatched, long multiplied, long extra, long otherUnmatched, List<String> examples) {
    private static final int EXAMPLES = 3;

    /** Reads all the rows on both sides. */
    public static JoinReport of(Join join, Query mine, Dataset other, Database database, Job job) {
        List<List<Term>> pairs = join.pairs(mine.schema(), other);
        List<String> keys =
                IntStream.range(0, pairs.size()).mapToObj(index -> "k" + index).toList();
        String on = keys.stream().map(key -> "a." + key + " = b." + key).collect(Collectors.joining(" AND "));
        String shown = IntStream.range(0, keys.size())
                .mapToObj(index -> "coalesce("
                        + pairs.get(index)
                                .get(0)
                                .withSql("a.k" + index)
                                .asText()
                                .sql() + ", 'missing')")
                .collect(Collectors.joining(", ", "concat_ws(' / ', ", ")"));
        List<String> figures = new ArrayList<>(Stream.of(
                        "sum(a.n) FILTER (b.n > 0)",
                        "sum(a.n) FILTER (b.n IS NULL)",
                        "sum(a.n) FILTER (b.n > 1)",
                        "sum(a.n * (b.n - 1))",
                        "sum(b.n) FILTER (a.n IS NULL)")
                .map(sum -> "coalesce(" + sum + ", 0)")
                .toList());
        for (int place = 1; place <= EXAMPLES; place++) {
            figures.add("(min(" + shown + ", " + EXAMPLES + ") FILTER (b.n IS NULL))[" + place + "]");
        }
        Row row = database.rows(
                        job,
                        "SELECT " + String.join(", ", figures) + " FROM " + counted(pairs, 0, mine, "mine")
                                + " AS a FULL JOIN " + counted(pairs, 1, other.query(), "other") + " AS b ON " + on)
                .get(0);
        List<String> examples = row.cells().stream()
                .skip(figures.size() - EXAMPLES)
                .filter(Objects::nonNull)
                .toList();
        return new JoinReport(row.whole(0), row.whole(1), row.whole(2), row.whole(3), row.whole(4), examples);
    }

    private static String counted(List<List<Term>> pairs, int side, Query rows, String alias) {
        String keys = IntStream.range(0, pairs.size())
                .mapToObj(index -> pairs.get(index).get(side).sql() + " AS k" + index)
                .collect(Collectors.joining(", "));
        return "(SELECT *, count(*) AS n FROM (SELECT " + keys + " FROM (" + rows.unorderedSql() + ") AS " + alias
                + ") GROUP BY ALL)";
    }
}

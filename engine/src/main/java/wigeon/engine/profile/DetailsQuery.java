package wigeon.engine.profile;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Row;
import wigeon.engine.job.Job;
import wigeon.engine.sql.Query;
import wigeon.engine.sql.Sql;

/** Works out the {@link Details} of one column. */
record DetailsQuery(Database database, Query query, Profile profile) {
    private static final int QUARTERS = 4;

    /** Exact unless the column has more than about {@code exactValues} different values. */
    Details run(long exactValues, Job job) {
        boolean countable = profile.distinct() <= exactValues;
        if (Profile.isSpread(profile.column())) {
            return countable ? exactSpread(job) : estimatedSpread(job);
        }
        if (profile.approximate() && countable) {
            ValueCounts tally =
                    ValueCounts.of(database, query, List.of(name()), job).get(0);
            return new Details(tally.distinct(), List.of(), Optional.empty(), tally.commonest(), false);
        }
        List<Bar.Value> frequent =
                profile.bars().stream().map(Bar.Value.class::cast).toList();
        return new Details(profile.distinct(), List.of(), Optional.empty(), frequent, profile.approximate());
    }

    /** Quartiles come from the counts of each value, which need far less memory than the values. */
    private Details exactSpread(Job job) {
        long finite = profile.filled() - profile.outsideBars();
        List<String> ranks = new ArrayList<>();
        for (int quarter = 1; quarter < QUARTERS; quarter++) {
            long below = (finite - 1) * quarter / QUARTERS;
            ranks.add("min(value) FILTER (upto > " + below + ")");
            ranks.add("min(value) FILTER (upto > " + Math.min(below + 1, finite - 1) + ")");
        }
        String sql = """
                WITH counts AS MATERIALIZED (
                  SELECT value, count(*) AS n FROM (SELECT %s AS value FROM (
                %s
                  )) WHERE value IS NOT NULL GROUP BY value
                ), ranked AS (
                  SELECT value, n, sum(n) OVER (ORDER BY value) AS upto FROM counts WHERE (%s) IS NOT NULL
                )
                SELECT * FROM (SELECT value, n FROM counts ORDER BY n DESC, value LIMIT %d),
                  (SELECT count(*) FROM counts), (SELECT %s, %s FROM ranked)
                ORDER BY n DESC, value""";
        List<Row> rows = database.rows(
                job,
                String.format(
                        Locale.ROOT,
                        sql,
                        name(),
                        query.unorderedSql(),
                        Profiler.finite(profile.column(), "value"),
                        Profiler.MOST_VALUES,
                        mean("value", "n", finite),
                        String.join(", ", ranks)));
        if (rows.isEmpty()) {
            return new Details(0, List.of(), Optional.empty(), List.of(), false);
        }
        Row figures = rows.get(0);
        List<String> quartiles = IntStream.range(1, finite == 0 ? 1 : QUARTERS)
                .mapToObj(quarter -> between(
                        figures.text(2 + 2 * quarter),
                        figures.text(3 + 2 * quarter),
                        (finite - 1) * quarter % QUARTERS))
                .toList();
        List<Bar.Value> frequent = rows.stream()
                .map(row -> new Bar.Value(row.text(0), row.whole(1)))
                .toList();
        return new Details(figures.whole(2), quartiles, Optional.ofNullable(figures.cell(3)), frequent, false);
    }

    /** Numbers are interpolated, as spreadsheets and R do it. A date or time is the earlier of its two neighbours. */
    private String between(String lower, String upper, long quarters) {
        if (quarters == 0 || lower.equals(upper) || !profile.column().type().isNumber()) {
            return lower;
        }
        BigDecimal low = new BigDecimal(lower);
        BigDecimal share = BigDecimal.valueOf(25 * quarters, 2);
        return low.add(new BigDecimal(upper).subtract(low).multiply(share))
                .stripTrailingZeros()
                .toPlainString();
    }

    private Details estimatedSpread(Job job) {
        String value = Profiler.finite(profile.column(), name());
        String quartiles = "approx_quantile(" + value + ", [0.25, 0.5, 0.75])";
        MarkedSample sample = new MarkedSample(query, profile.rows());
        String sql = "SELECT " + sample.candidates(profile.column()) + ", "
                + mean(value, "1", profile.filled() - profile.outsideBars()) + ", "
                + quartiles + "[1], " + quartiles + "[2], " + quartiles + "[3] FROM " + sample.allRows();
        Row figures = database.rows(job.stage("", 0, 0.6), sql).get(0);
        ValueCounts tally = ValueCounts.of(
                        database,
                        query,
                        List.of(ValueCounts.among(profile.column(), figures.text(0))),
                        job.stage("", 0.6, 1))
                .get(0);
        return new Details(
                profile.distinct(),
                List.of(figures.text(2), figures.text(3), figures.text(4)),
                Optional.ofNullable(figures.cell(1)),
                tally.commonest(),
                true);
    }

    /** Dividing before adding keeps a sum of huge numbers from overflowing. */
    private String mean(String value, String weight, long rows) {
        return profile.column().type().isNumber()
                ? "fsum(CAST(" + value + " AS DOUBLE) * (" + weight + " / " + Math.max(1, rows) + "))"
                : "NULL";
    }

    private String name() {
        return Sql.name(profile.column().name());
    }
}

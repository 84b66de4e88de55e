package wigeon.engine.profile;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Row;
import wigeon.engine.job.Job;
import wigeon.engine.render.sql.SqlRenderer;
import wigeon.engine.result.Result;
import wigeon.engine.schema.Column;
import wigeon.engine.sql.Sql;

/** Profiles any number of columns in two passes over the rows: one for their extent, one to count. */
public final class Profiler {
    static final int MOST_VALUES = 20;

    private static final int FIGURES = 6;
    private static final long USUAL_EXACT_VALUES = 300_000;

    private final Database database;
    private final long exactValues;

    public Profiler(Database database) {
        this(database, USUAL_EXACT_VALUES);
    }

    /** A column with more than about {@code exactValues} different values is not counted value by value. */
    Profiler(Database database, long exactValues) {
        this.database = database;
        this.exactValues = exactValues;
    }

    public List<Profile> profiles(Result result, List<Column> columns, Job job) {
        long rows = result.count(job.quiet());
        result.keep(job.stage("", 0, 0.4));
        boolean stored = result.storedWhole();
        Row figures = database.rows(
                        job.stage("", stored ? 0.4 : 0, 0.5),
                        firstPass(
                                new MarkedSample(SqlRenderer.renderUnordered(result.cheapest()), rows),
                                columns,
                                stored))
                .get(0);
        List<Survey> surveys = IntStream.range(0, columns.size())
                .mapToObj(index -> survey(columns.get(index), figures, index * FIGURES, stored))
                .toList();
        List<ValueCounts> tallies = ValueCounts.of(
                database,
                SqlRenderer.renderUnordered(result.cheapest()),
                surveys.stream().map(Survey::key).toList(),
                job.stage("", 0.5, 1));
        return IntStream.range(0, columns.size())
                .mapToObj(index -> surveys.get(index).profile(rows, tallies.get(index)))
                .toList();
    }

    /** Reads the one column again, unless the profile already says it all. */
    public Details details(Result result, Profile profile, Job job) {
        return new DetailsQuery(database, SqlRenderer.renderUnordered(result.cheapest()), profile)
                .run(exactValues * 10, job);
    }

    private static String firstPass(MarkedSample sample, List<Column> columns, boolean stored) {
        List<String> figures = new ArrayList<>();
        for (Column column : columns) {
            String name = Sql.name(column.name());
            figures.add("count(" + name + ")");
            figures.add("approx_count_distinct(" + name + ")");
            if (Profile.isSpread(column)) {
                figures.add("min(" + finite(column, name) + ")");
                figures.add("max(" + finite(column, name) + ")");
                String usual = "quantile_disc(" + sample.of(finite(column, name)) + ", [0.01, 0.99])";
                figures.addAll(List.of(usual + "[1]", usual + "[2]"));
            } else {
                figures.add(stored ? "NULL" : sample.candidates(column));
                figures.addAll(List.of("NULL", "NULL", "NULL"));
            }
        }
        return "SELECT " + String.join(", ", figures) + " FROM " + sample.allRows();
    }

    /** SQL for a value of the column, missing where it is NaN or infinite. */
    static String finite(Column column, String value) {
        return column.type().hasDate() || Set.of("FLOAT", "DOUBLE").contains(column.sqlType())
                ? "CASE WHEN isfinite(" + value + ") THEN " + value + " END"
                : value;
    }

    private Survey survey(Column column, Row figures, int place, boolean stored) {
        long filled = figures.whole(place);
        long distinct = Math.min(filled, figures.whole(place + 1));
        if (Profile.isSpread(column)) {
            Optional<Ranges> bins = Optional.ofNullable(figures.cell(place + 2))
                    .map(minimum -> Ranges.of(
                            column,
                            minimum,
                            Objects.requireNonNullElse(figures.cell(place + 4), minimum),
                            Objects.requireNonNullElse(figures.cell(place + 5), minimum),
                            figures.text(place + 3)));
            return new Survey(
                    column, filled, distinct, true, bins, bins.map(Ranges::sql).orElse("CAST(NULL AS INTEGER)"));
        }
        boolean approximate = !stored && distinct > exactValues;
        String key = approximate ? ValueCounts.among(column, figures.text(place + 2)) : Sql.name(column.name());
        return new Survey(column, filled, distinct, approximate, Optional.empty(), key);
    }

    /** What the first pass found, and the SQL that the second counts rows by. */
    private record Survey(
            Column column, long filled, long distinct, boolean approximate, Optional<Ranges> bins, String key) {

        Profile profile(long rows, ValueCounts tally) {
            List<Bar> bars = bins.map(ranges -> ranges.bars(tally.commonest()))
                    .orElseGet(() -> List.copyOf(
                            tally.commonest().stream().limit(MOST_VALUES).toList()));
            return new Profile(
                    column,
                    rows,
                    rows - filled,
                    approximate ? distinct : tally.distinct(),
                    approximate,
                    bars,
                    bins.map(ranges -> new Profile.Span(ranges.minimum(), ranges.maximum())),
                    bins.map(Ranges::tails).orElse(Tails.NONE));
        }
    }
}

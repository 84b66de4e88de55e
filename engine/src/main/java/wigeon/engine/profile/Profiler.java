package wigeon.engine.profile;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Row;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Reference;
import wigeon.engine.job.Job;
import wigeon.engine.query.Queries;
import wigeon.engine.relation.AggregateNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.ProjectNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.result.Result;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.DataType;

/** Profiles many columns in two passes over the rows: one for their extent, one to count. */
public final class Profiler {
    static final int MOST_VALUES = 20;
    private static final int FIGURES = 6;
    private static final long USUAL_EXACT_VALUES = 300_000;
    private static final int SAMPLE = 100_000;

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
        Row figures = Queries.rows(
                        database, firstPass(result.cheapest(), rows, columns), job.stage("", stored ? 0.4 : 0, 0.5))
                .get(0);
        List<Survey> surveys = IntStream.range(0, columns.size())
                .mapToObj(index -> survey(columns.get(index), figures, index * FIGURES, stored))
                .toList();

        List<Column> varied =
                surveys.stream().filter(Survey::varied).map(Survey::column).toList();
        List<Expression> common = ValueCounts.whereCommon(database, result.cheapest(), rows, varied, job.quiet());
        List<Expression> keys = surveys.stream()
                .map(survey -> survey.varied() ? common.get(varied.indexOf(survey.column())) : survey.key())
                .toList();
        List<ValueCounts> tallies = ValueCounts.of(database, result.cheapest(), keys, job.stage("", 0.5, 1));
        return IntStream.range(0, columns.size())
                .mapToObj(index -> surveys.get(index).profile(rows, tallies.get(index)))
                .toList();
    }

    /** Reads the one column again, unless the profile already says it all. */
    public Details details(Result result, Profile profile, Job job) {
        return new DetailsQuery(database, result.cheapest(), profile).run(exactValues * 10, job);
    }

    /** A test that picks some of that many rows at random, or all of them if they are few. */
    static Expression sampled(long rows) {
        return rows <= SAMPLE
                ? Literal.YES
                : Operation.LESS.of(Operation.MULTIPLY.of(Operation.RANDOM.of(), Literal.of(rows)), Literal.of(SAMPLE));
    }

    private static Relation firstPass(Relation rows, long count, List<Column> columns) {
        Output mark = new Output(rows.schema().unusedName("sampled"), sampled(count));
        List<Expression> figures = new ArrayList<>();
        for (Column column : columns) {
            Expression value = new Reference(column);
            figures.add(AggregateFunction.COUNT.of(value));
            figures.add(AggregateFunction.ESTIMATED_DISTINCT_COUNT.of(value));
            if (Profile.isSpread(column)) {
                Expression finite = Operation.FINITE.of(value);
                figures.add(AggregateFunction.MINIMUM.of(finite));
                figures.add(AggregateFunction.MAXIMUM.of(finite));
                figures.addAll(AggregateFunction.DISCRETE_PERCENTILE.ofFractions(
                        Case.when(new Reference(mark.column()), finite), "0.01", "0.99"));
            } else {
                figures.addAll(Collections.nCopies(4, Literal.missing(DataType.WHOLE)));
            }
        }
        List<Output> marked = Output.all(rows.schema());
        marked.add(mark);
        return new AggregateNode(new ProjectNode(rows, marked), List.of(), Output.unnamed(figures));
    }

    private Survey survey(Column column, Row figures, int place, boolean stored) {
        long filled = figures.whole(place);
        long distinct = Math.min(filled, figures.whole(place + 1));
        Optional<Ranges> bins = Optional.ofNullable(figures.cell(place + 2))
                .map(minimum -> Ranges.of(
                        column,
                        minimum,
                        Objects.requireNonNullElse(figures.cell(place + 4), minimum),
                        Objects.requireNonNullElse(figures.cell(place + 5), minimum),
                        figures.text(place + 3)));
        return new Survey(
                column, filled, distinct, !Profile.isSpread(column) && !stored && distinct > exactValues, bins);
    }

    /** What the first pass found. A column is {@code varied} if it has too many different values to count each. */
    private record Survey(Column column, long filled, long distinct, boolean varied, Optional<Ranges> bins) {
        /** What the second pass counts rows by. */
        Expression key() {
            return Profile.isSpread(column)
                    ? bins.map(Ranges::number).orElse(Literal.missing(DataType.SMALL_WHOLE))
                    : new Reference(column);
        }

        Profile profile(long rows, ValueCounts tally) {
            boolean approximate = varied || Profile.isSpread(column);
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

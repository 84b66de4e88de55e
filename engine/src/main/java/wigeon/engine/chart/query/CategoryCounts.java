package wigeon.engine.chart.query;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.chart.ChartKind;
import wigeon.engine.chart.Combine;
import wigeon.engine.chart.Meaning;
import wigeon.engine.chart.Role;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Row;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.OrderKey;
import wigeon.engine.expression.Reference;
import wigeon.engine.job.Job;
import wigeon.engine.query.Queries;
import wigeon.engine.query.TemporaryTable;
import wigeon.engine.relation.AggregateNode;
import wigeon.engine.relation.FilterNode;
import wigeon.engine.relation.LimitNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.SortNode;
import wigeon.engine.schema.DataType;

/** Counts the rows of each category, for all of a chart's columns in one reading of the data. */
final class CategoryCounts implements AutoCloseable {
    /** Up to this many rows, even an unsorted table may be in an order that someone chose. */
    private static final int MOST_ARRANGED_ROWS = 100_000;

    private static final int MOST_COUNTED_NUMBERS = 400;

    private final Database database;
    private final Job job;
    private final ChartRows chart;
    private final FirstLook survey;
    private final boolean numbered;
    private final Output rows = new Output("rows", AggregateFunction.ROWS.of());
    private final Output total;
    private final Output filled;
    private final Output first;
    private final Output last;
    private @Nullable TemporaryTable counted;

    /**
     * One category.
     *
     * @param value as its cell has it; for a time, its position
     * @param weight its rank by size, the largest being 0
     * @param first the place of its first row in the result, and {@code last} of its last; 0 if not known
     * @param height of its bar, or NaN where sums and counts do not give it
     */
    record Count(String value, int weight, long first, long last, double height) {}

    /**
     * The categories of one field.
     *
     * @param counts the first categories and the largest, in the order of their first rows
     * @param total how many there are, not counting missing
     * @param largest what the largest are, to follow "the 30": "largest" or "with the most rows"
     */
    record Tally(List<Count> counts, long total, boolean anyMissing, String largest) {}

    CategoryCounts(Database database, ChartRows chart, FirstLook survey, Job job) {
        this.database = database;
        this.chart = chart;
        this.survey = survey;
        this.job = job;
        numbered = chart.sorted() || (survey.rows() <= MOST_ARRANGED_ROWS && !chart.onServer());
        Expression measure = chart.measure().map(Field::number).orElse(Literal.of(1));
        Expression place = numbered ? new Reference(ChartRows.PLACE) : Literal.of(0);
        total = new Output("total", AggregateFunction.SUM.of(measure));
        filled = new Output("filled", AggregateFunction.COUNT.of(measure));
        first = new Output("first", AggregateFunction.MINIMUM.of(place));
        last = new Output("last", AggregateFunction.MAXIMUM.of(place));
    }

    Tally tally(Field field, int most) {
        Output value = key(field);
        Expression sum = AggregateFunction.SUM.of(Terms.ref(total));
        Output count =
                new Output("rows", AggregateFunction.SUM.of(Terms.ref(rows)).as(DataType.WHOLE));
        Output start = new Output("first", AggregateFunction.MINIMUM.of(Terms.ref(first)));
        Output amount = new Output("total", sum);
        Output magnitude = new Output("magnitude", Operation.ABSOLUTE.of(sum));
        Relation categories = new AggregateNode(
                counts(),
                List.of(Output.of(value.column())),
                List.of(
                        start,
                        new Output("last", AggregateFunction.MAXIMUM.of(Terms.ref(last))),
                        count,
                        amount,
                        new Output("filled", AggregateFunction.SUM.of(Terms.ref(filled))),
                        magnitude));
        Row overall = Queries.rows(
                        database,
                        new AggregateNode(
                                categories,
                                List.of(),
                                Output.unnamed(List.of(
                                        AggregateFunction.COUNT.of(Terms.ref(value)),
                                        AggregateFunction.ROWS.of(),
                                        AggregateFunction.MAXIMUM.of(Terms.ref(count))))),
                        job.quiet())
                .get(0);

        // Totals are as large as they are drawn; anything else is as large as the number of rows behind it.
        boolean summed = chart.measure().isPresent()
                && chart.spec().kind().combines()
                && chart.spec().combine() == Combine.SUM;
        List<OrderKey> bySize = Stream.of(summed ? magnitude : count, summed ? count : amount)
                .map(size -> new OrderKey(size.column(), true))
                .toList();
        Relation named = new FilterNode(categories, Terms.filled(Terms.ref(value)));
        List<Row> found = new ArrayList<>(top(named, bySize, most));
        if (numbered && overall.whole(0) > found.size()) {
            found.addAll(top(named, OrderKey.ascending(List.of(start.column())), most));
        }
        Map<String, Count> counts = new HashMap<>();
        found.forEach(row -> counts.putIfAbsent(
                row.text(0), new Count(row.text(0), counts.size(), row.whole(1), row.whole(2), height(row))));
        boolean bySizeDrawn = summed || (chart.measure().isPresent() && overall.number(2) == 1);
        return new Tally(
                counts.values().stream()
                        .sorted(Comparator.comparingLong(Count::first).thenComparingInt(Count::weight))
                        .toList(),
                overall.whole(0),
                overall.whole(1) > overall.whole(0),
                bySizeDrawn ? "largest" : "with the most rows");
    }

    @Override
    public void close() {
        if (counted != null) {
            counted.close();
        }
    }

    private List<Row> top(Relation categories, List<OrderKey> order, int most) {
        return Queries.rows(
                database, new LimitNode(new SortNode(categories, order), most + 2L, List.of()), job.quiet());
    }

    private double height(Row row) {
        return chart.measure().isEmpty()
                ? row.number(3)
                : switch (chart.spec().combine()) {
                    case SUM -> row.number(4);
                    case COUNT -> row.number(5);
                    case AVERAGE -> row.number(4) / row.number(5);
                    case MEDIAN, MINIMUM, MAXIMUM -> row.number(5) == 1 ? row.number(4) : Double.NaN;
                };
    }

    private Relation counts() {
        if (counted == null) {
            List<Output> keys = chart.fields().stream()
                    .filter(this::mayBeCategories)
                    .map(CategoryCounts::key)
                    .toList();
            counted = TemporaryTable.inAnyOrder(
                    database,
                    new AggregateNode(
                            numbered ? chart.numbered() : chart.placed(),
                            keys,
                            List.of(rows, total, filled, first, last)),
                    job);
        }
        return counted.rows();
    }

    private static Output key(Field field) {
        return new Output(field.id() + "_category", field.category());
    }

    private boolean mayBeCategories(Field field) {
        if (!field.isOrdered() || (chart.spec().kind() == ChartKind.DONUT && field.role() == Role.X)) {
            return true;
        }
        return chart.placing().contains(field)
                && field.role() != chart.spec().kind().measure()
                && (survey.extent(field).distinct() <= MOST_COUNTED_NUMBERS
                        || Meaning.of(field.column()) == Meaning.ID);
    }
}

package wigeon.engine.chart.query;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wigeon.engine.chart.ChartData;
import wigeon.engine.chart.ChartKind;
import wigeon.engine.chart.ChartMeasure;
import wigeon.engine.chart.ChartOption;
import wigeon.engine.chart.ChartSpec;
import wigeon.engine.chart.Role;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Row;
import wigeon.engine.expression.Aggregate;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.query.Queries;
import wigeon.engine.query.ServerWork;
import wigeon.engine.query.TemporaryTable;
import wigeon.engine.relation.AggregateNode;
import wigeon.engine.relation.LimitNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.Relation;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Schema;
import wigeon.engine.words.Words;

/** Works out the numbers behind a chart. */
public final class Charts {
    private static final int MOST_COPIED_ROWS = 100_000;

    private Charts() {}

    /** {@code planned} is how the steps make the rows, which tells averages from totals; {@code rows} is how to read them. */
    public static ChartData compute(Database database, Relation planned, Relation rows, ChartSpec spec, Job job) {
        check(spec, rows.schema());
        ChartRows chart = ChartRows.of(rows, planned, spec);
        Job looking = job.stage("Looking at the values", 0, 0.35);
        FirstLook survey = FirstLook.of(database, chart, looking);
        if (spec.has(ChartOption.TRIMMED) && survey.rows() > 0) {
            chart = withoutExtremes(database, chart, survey, looking);
            survey = FirstLook.of(database, chart, looking);
        }
        Groupings groupings;
        try (CategoryCounts counts =
                new CategoryCounts(database, chart, survey, job.stage("Finding the groups", 0.35, 0.6))) {
            groupings = Groupings.choose(chart, survey, counts);
        }
        ChartQuery query =
                new ChartQuery(database, job.stage("Working out the chart", 0.6, 1), chart, survey, groupings);
        return switch (spec.kind()) {
            case BAR, HISTOGRAM, LINE, AREA, DONUT -> new AmountMarks(query).amounts();
            case HEAT_MAP -> new AmountMarks(query).cells();
            case SCATTER -> PointMarks.scatter(query);
            case BOX -> BoxMarks.of(query);
            case MAP -> new MapMarks(query).data();
        };
    }

    /** For a result that is not stored. A summary is copied first, so that its files are read once, not for each stage. */
    public static ChartData computeFromFiles(Database database, Relation rows, ChartSpec spec, Job job) {
        if (ServerWork.isIn(rows)) {
            return compute(database, rows, rows, spec, job);
        }
        check(spec, rows.schema());
        try (TemporaryTable copy =
                TemporaryTable.inOrder(database, new LimitNode(rows, MOST_COPIED_ROWS + 1, List.of()), job.quiet())) {
            Relation count =
                    new AggregateNode(copy.rows(), List.of(), Output.unnamed(List.of(AggregateFunction.ROWS.of())));
            boolean whole = Queries.rows(database, count, job.quiet()).get(0).whole(0) <= MOST_COPIED_ROWS;
            return compute(database, rows, whole ? copy.rows() : rows, spec, job);
        }
    }

    /** Drops up to one row in two hundred from each end of each axis. */
    private static ChartRows withoutExtremes(Database database, ChartRows chart, FirstLook survey, Job job) {
        List<Field> axes = chart.placing();
        List<Aggregate> figures = axes.stream()
                .flatMap(field ->
                        survey.percentiles(AggregateFunction.DISCRETE_PERCENTILE, field, "0.005", "0.995").stream())
                .toList();
        Row ends = Queries.rows(database, new AggregateNode(chart.placed(), List.of(), Output.unnamed(figures)), job)
                .get(0);
        ChartRows trimmed = chart;
        for (int index = 0; index < axes.size(); index++) {
            trimmed = trimmed.trimmed(axes.get(index), ends.number(2 * index), ends.number(2 * index + 1));
        }
        return trimmed;
    }

    private static void check(ChartSpec spec, Schema schema) {
        misfit(spec, schema).ifPresent(reason -> {
            throw new Problem(reason + " Open the project and choose the chart's columns again.");
        });
    }

    /** Why the chart cannot be drawn from these columns, if it cannot. */
    public static Optional<String> misfit(ChartSpec spec, Schema schema) {
        List<String> further = spec.further().stream().map(ChartMeasure::column).toList();
        List<String> gone = Stream.concat(
                        Arrays.stream(Role.values()).flatMap(role -> spec.column(role).stream()), further.stream())
                .filter(name -> schema.find(name).isEmpty())
                .distinct()
                .map(Words::quoted)
                .toList();
        if (!gone.isEmpty()) {
            return Optional.of("The chart uses " + Words.list(gone) + ", but these rows have no such "
                    + (gone.size() == 1 ? "column." : "columns."));
        }
        ChartKind kind = spec.kind();
        boolean shapes = spec.column(Role.X)
                .flatMap(schema::find)
                .filter(Column::isGeometry)
                .isPresent();
        if (kind == ChartKind.MAP && !shapes && (spec.x() == null || spec.y() == null)) {
            return Optional.of("A map needs columns of longitude and latitude, or a column of shapes.");
        }
        for (Role role : Role.values()) {
            if (spec.column(role).isEmpty() && kind.needs(role)) {
                String wanted =
                        role == kind.measure() || kind == ChartKind.HISTOGRAM ? "a column of numbers" : "a column";
                return Optional.of("This kind of chart needs " + wanted + " for " + kind.label(role) + ".");
            }
            Optional<Column> unfit = Stream.concat(
                            spec.column(role).stream(), role == Role.Y ? further.stream() : Stream.empty())
                    .flatMap(name -> schema.find(name).stream())
                    .filter(column -> !kind.accepts(role, column))
                    .findFirst();
            if (unfit.isPresent()) {
                return Optional.of("The chart needs numbers for " + kind.label(role) + ", but the type of "
                        + Words.quoted(unfit.get().name()) + " is "
                        + unfit.get().type().label() + ".");
            }
        }
        return Optional.empty();
    }
}

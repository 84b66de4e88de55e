package wigeon.engine.chart;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Row;
import wigeon.engine.duckdb.Session;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.StoredNode;
import wigeon.engine.render.sql.SqlRenderer;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Schema;
import wigeon.engine.sql.Query;
import wigeon.engine.sql.Sql;
import wigeon.engine.words.Words;

/** Has DuckDB work out the numbers behind a chart. */
public final class Charts {
    private static final int MOST_COPIED_ROWS = 100_000;

    private Charts() {}

    public static ChartData compute(Database database, Relation rows, ChartSpec spec, Job job) {
        check(spec, rows.schema());
        boolean sorted = rows.ordering().sorted();
        ChartRows chart = new ChartRows(rows, spec);
        FirstLook survey;
        Groupings groupings;
        try (Session session = database.session(job.stage("Looking at the values", 0, 0.35))) {
            survey = FirstLook.of(session, chart);
            if (spec.has(ChartOption.TRIMMED) && survey.rows() > 0) {
                chart = withoutExtremes(session, chart, survey);
                survey = FirstLook.of(session, chart);
            }
        }
        try (Session session = database.session(job.stage("Finding the groups", 0.35, 0.6))) {
            groupings = Groupings.choose(session, chart, survey, sorted);
        }
        try (Session session = database.session(job.stage("Working out the chart", 0.6, 1))) {
            Marks marks = new Marks(session, chart, survey, groupings);
            return switch (spec.kind()) {
                case BAR, HISTOGRAM, LINE, AREA -> marks.amounts();
                case HEAT_MAP -> marks.cells();
                case SCATTER -> marks.points();
                case BOX -> marks.boxes();
            };
        }
    }

    /** For a result that is not stored. A summary is copied first, so that its files are read once, not for each stage. */
    public static ChartData computeFromFiles(Database database, Relation rows, ChartSpec spec, Job job) {
        check(spec, rows.schema());
        Query query = SqlRenderer.render(rows);
        String table = Sql.name("chart " + UUID.randomUUID());
        try (Session session = database.session(job.quiet())) {
            session.execute("CREATE TABLE " + table + " AS " + query.sql() + "\nLIMIT " + (MOST_COPIED_ROWS + 1));
            boolean whole = session.count("FROM " + table) <= MOST_COPIED_ROWS;
            // With no order of its own, the copy gives its rows in the order that they were stored.
            Query copy = Query.of("copied", "The result", "FROM " + table, query.schema());
            return compute(database, whole ? new StoredNode(copy, rows.ordering()) : rows, spec, job);
        } finally {
            database.run(new Job(), "DROP TABLE IF EXISTS " + table);
        }
    }

    /** Drops up to one row in two hundred from each end of x. */
    private static ChartRows withoutExtremes(Session session, ChartRows chart, FirstLook survey) {
        Row ends = session.row("SELECT ends[1], ends[2] FROM (SELECT %s(%s, [0.005, 0.995]) AS ends FROM %s)"
                .formatted(
                        survey.allowsExactQuantiles() ? "quantile_disc" : "approx_quantile",
                        chart.field(Role.X).orElseThrow().number(),
                        chart.placed()));
        return chart.trimmed(ends.number(0), ends.number(1));
    }

    private static void check(ChartSpec spec, Schema schema) {
        misfit(spec, schema).ifPresent(reason -> {
            throw new Problem(reason + " Open the project and choose the chart's columns again.");
        });
    }

    /** Why the chart cannot be drawn from these columns, if it cannot. */
    public static Optional<String> misfit(ChartSpec spec, Schema schema) {
        List<String> gone = Arrays.stream(Role.values())
                .flatMap(role -> spec.column(role).stream())
                .filter(name -> schema.find(name).isEmpty())
                .distinct()
                .map(Words::quoted)
                .toList();
        if (!gone.isEmpty()) {
            return Optional.of("The chart uses " + Words.list(gone) + ", but these rows have no such "
                    + (gone.size() == 1 ? "column." : "columns."));
        }
        for (Role role : Role.values()) {
            Optional<Column> column = spec.column(role).flatMap(schema::find);
            if (column.isEmpty() && spec.kind().needs(role)) {
                String wanted = role == spec.kind().measure() || spec.kind() == ChartKind.HISTOGRAM
                        ? "a column of numbers"
                        : "a column";
                return Optional.of("This kind of chart needs " + wanted + " for " + role.label() + ".");
            }
            if (column.isPresent() && !spec.kind().accepts(role, column.get())) {
                return Optional.of("The chart needs numbers for " + role.label() + ", but the type of "
                        + Words.quoted(column.get().name()) + " is "
                        + column.get().type().label() + ".");
            }
        }
        return Optional.empty();
    }
}

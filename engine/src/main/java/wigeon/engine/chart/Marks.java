package wigeon.engine.chart;

import java.util.ArrayList;
import java.util.List;
import wigeon.engine.duckdb.Row;
import wigeon.engine.duckdb.Session;
import wigeon.engine.schema.Column;
import wigeon.engine.words.Words;

/** The queries that turn grouped rows into marks, for one chart. */
final class Marks {
    static final int MOST_POINTS = 4000;

    private static final long MOST_NUMBERED_ROWS = 5_000_000;

    private final Session session;
    private final ChartRows chart;
    private final ChartSpec spec;
    private final FirstLook survey;
    private final Groupings groupings;
    private final List<String> notes = new ArrayList<>();

    Marks(Session session, ChartRows chart, FirstLook survey, Groupings groupings) {
        this.session = session;
        this.chart = chart;
        this.survey = survey;
        this.groupings = groupings;
        spec = chart.spec();
        notes.addAll(groupings.notes());
        chart.fields().stream()
                .map(Field::column)
                .filter(Column::isInstant)
                .distinct()
                .forEach(column -> notes.add(column.name() + " is in the time zone " + column.zone() + "."));
        notes.addAll(survey.notes());
    }

    ChartData amounts() {
        List<Row> rows = combined();
        MarkPlaces places = new MarkPlaces(groupings, rows);
        boolean log = spec.has(ChartOption.LOG_Y);
        long belowZero = rows.stream().filter(row -> log && row.number(4) <= 0).count();
        if (belowZero > 0) {
            notes.add("Left out: " + Words.count(belowZero, "point")
                    + " of zero or less, which a log scale cannot show.");
        }
        List<Mark.Amount> amounts = rows.stream()
                .map(row -> new Mark.Amount(
                        places.panel(row),
                        places.series(row),
                        places.x(row),
                        log && row.number(4) <= 0 ? Double.NaN : row.number(4),
                        row.whole(5)))
                .toList();
        if (spec.kind() == ChartKind.LINE || spec.kind() == ChartKind.AREA) {
            amounts = Gaps.marked(amounts, groupings.x().scale());
        }
        Scale.Numbers measured = chart.measure().map(this::numbers).orElse(new Scale.Numbers(true, false, false));
        boolean whole = amounts.stream().noneMatch(amount -> Math.abs(amount.value() % 1) > 0);
        boolean plain = measured.plain() && spec.combine() != Combine.SUM && spec.combine() != Combine.COUNT;
        return places.data(new Scale.Numbers(whole, plain, log), amounts, anyShared(rows), notes);
    }

    ChartData cells() {
        List<Row> rows = combined();
        MarkPlaces places = new MarkPlaces(groupings, rows);
        List<Mark.Cell> cells = rows.stream()
                .map(row -> new Mark.Cell(
                        places.panel(row),
                        0,
                        places.x(row),
                        groupings.y().position(row.number(3)),
                        row.number(4),
                        row.whole(5)))
                .toList();
        return places.data(groupings.y().scale(), cells, anyShared(rows), notes);
    }

    ChartData points() {
        List<Row> rows = sample();
        MarkPlaces places = new MarkPlaces(groupings, rows);
        return places.data(numbers(measure()), points(rows, places), false, notes);
    }

    ChartData boxes() {
        session.execute(
                "CREATE TEMPORARY TABLE chart_boxes AS SELECT %s, %s AS quartiles, count(*) AS rows FROM %s GROUP BY ALL"
                        .formatted(groupings.keys(), quantiles("[0.25, 0.5, 0.75]", "Quartiles"), chart.placed()));
        // One more reading gives both the whiskers and, when they are wanted, the values beyond them.
        session.execute("""
                CREATE TEMPORARY TABLE chart_tails AS
                SELECT box.*, CASE WHEN y NOT BETWEEN quartiles[1] - 1.5 * (quartiles[3] - quartiles[1])
                        AND quartiles[3] + 1.5 * (quartiles[3] - quartiles[1]) THEN y END AS outlier,
                    min(y) AS least, max(y) AS most
                FROM (SELECT %s, %s AS y FROM %s) AS value JOIN chart_boxes AS box
                    ON (value.panel_key IS NOT DISTINCT FROM box.panel_key) AND value.x_key = box.x_key
                    AND (value.series_key IS NOT DISTINCT FROM box.series_key)
                GROUP BY ALL""".formatted(groupings.keys(), measure().number(), chart.placed()));
        List<Row> rows = session.rows("""
                SELECT panel_key, series_key, x_key, least(quartiles[1], min(least) FILTER (outlier IS NULL)),
                    quartiles[1], quartiles[2], quartiles[3],
                    greatest(quartiles[3], max(most) FILTER (outlier IS NULL)), rows
                FROM chart_tails GROUP BY panel_key, series_key, x_key, quartiles, rows ORDER BY 1, 2, 3""");
        MarkPlaces places = new MarkPlaces(groupings, rows);
        List<Mark> marks = new ArrayList<>();
        for (Row row : rows) {
            marks.add(new Mark.Box(
                    places.panel(row),
                    places.series(row),
                    places.x(row),
                    row.number(3),
                    row.number(4),
                    row.number(5),
                    row.number(6),
                    row.number(7),
                    row.whole(8)));
        }
        marks.addAll(points(spec.has(ChartOption.POINTS) ? sample() : outliers(), places));
        return places.data(numbers(measure()), marks, false, notes);
    }

    /** Every box keeps its furthest outliers, and an even spread of the others. */
    private List<Row> outliers() {
        List<Row> rows = session.rows("""
                SELECT panel_key, series_key, x_key, outlier, '', count(*) OVER ()
                FROM chart_tails WHERE outlier IS NOT NULL
                ORDER BY outlier IN (min(outlier) OVER box, max(outlier) OVER box) DESC,
                    hash(panel_key, series_key, x_key, outlier)
                LIMIT %s""".replace("OVER box", "OVER (PARTITION BY panel_key, series_key, x_key)")
                .formatted(MOST_POINTS));
        if (!rows.isEmpty() && rows.get(0).whole(5) > rows.size()) {
            notes.add("The points are a sample of " + Words.number(MOST_POINTS) + " of the "
                    + Words.number(rows.get(0).whole(5))
                    + " values beyond the whiskers, with the furthest of each box.");
        }
        return rows;
    }

    private List<Row> sample() {
        String select = "SELECT " + groupings.keys() + ", " + measure().number() + ", about FROM ";
        if (survey.rows() <= MOST_POINTS) {
            return session.rows(select + chart.placed());
        }
        notes.add("The points are a random sample of " + Words.number(MOST_POINTS) + " of "
                + Words.count(survey.rows(), "row") + ".");
        // DuckDB's own sampling differs from run to run, but it alone uses every core.
        return session.rows(
                survey.rows() <= MOST_NUMBERED_ROWS
                        ? select + chart.numbered() + " ORDER BY hash(place) LIMIT " + MOST_POINTS
                        : select + chart.placed() + " USING SAMPLE reservoir(" + MOST_POINTS + " ROWS) REPEATABLE (1)");
    }

    private static List<Mark.Point> points(List<Row> rows, MarkPlaces places) {
        return rows.stream()
                .map(row -> new Mark.Point(
                        places.panel(row), places.series(row), places.x(row), row.number(3), row.text(4)))
                .toList();
    }

    /** Panel, series, x, y, the combined number, and how many rows went into it. A hidden "Other" has no x. */
    private List<Row> combined() {
        String counted = "count(" + chart.measure().map(Field::number).orElse("*") + ")";
        return session
                .rows("SELECT %s, %s AS y_key, %s, %s FROM %s GROUP BY 1, 2, 3, 4 ORDER BY 1, 2, 3, 4"
                        .formatted(
                                groupings.keys(),
                                groupings.y().key(),
                                chart.measure().map(this::aggregate).orElse(counted),
                                counted,
                                chart.placed()))
                .stream()
                .filter(row -> row.cell(2) != null)
                .toList();
    }

    private String aggregate(Field measure) {
        return switch (spec.combine()) {
            case SUM -> "sum(" + measure.number() + ")";
            case AVERAGE -> "avg(" + measure.number() + ")";
            case MEDIAN -> quantiles("0.5", "Medians");
            case MINIMUM -> "min(" + measure.number() + ")";
            case MAXIMUM -> "max(" + measure.number() + ")";
            case COUNT -> "count(" + measure.number() + ")";
        };
    }

    private String quantiles(String fractions, String name) {
        boolean exact = survey.allowsExactQuantiles();
        if (!exact) {
            notes.add(name + " are close estimates, as there are " + Words.roughCount(survey.rows(), "row") + ".");
        }
        return (exact ? "quantile_cont(" : "approx_quantile(") + measure().number() + ", " + fractions + ")";
    }

    private Scale.Numbers numbers(Field field) {
        return field.numbers(survey.extent(field));
    }

    private Field measure() {
        return chart.measure().orElseThrow();
    }

    private static boolean anyShared(List<Row> rows) {
        return rows.stream().anyMatch(row -> row.whole(5) > 1);
    }
}

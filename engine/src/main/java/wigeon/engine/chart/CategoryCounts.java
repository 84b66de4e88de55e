package wigeon.engine.chart;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import wigeon.engine.duckdb.Row;
import wigeon.engine.duckdb.Session;

/** Counts the rows of each category, for all of a chart's columns in one reading of the data. */
final class CategoryCounts {
    /** Up to this many rows, even an unsorted table may be in an order that someone chose. */
    private static final int MOST_ARRANGED_ROWS = 100_000;

    private static final int MOST_COUNTED_NUMBERS = 400;

    private final Session session;
    private final ChartRows chart;
    private final FirstLook survey;
    private final boolean sorted;
    private boolean counted;

    /**
     * One category.
     *
     * @param weight its rank by size, the largest being 1
     * @param first the place of its first row in the result, and {@code last} of its last; 0 if not known
     * @param height of its bar, or NaN where sums and counts do not give it
     */
    record Count(@Nullable String value, double number, long weight, long first, long last, double height) {}

    CategoryCounts(Session session, ChartRows chart, FirstLook survey, boolean sorted) {
        this.session = session;
        this.chart = chart;
        this.survey = survey;
        this.sorted = sorted;
    }

    TopCategories top(Field field, int most) {
        if (!counted) {
            count();
            counted = true;
        }
        List<Row> rows = session.rows("""
                SELECT value, number, row_number() OVER (ORDER BY %s DESC NULLS LAST, rows DESC, value) AS weight,
                    first, last, count(value) OVER (), %5$s
                FROM (SELECT %s AS value, min(%s) AS number, sum(rows) AS rows, sum(total) AS total,
                    sum(filled) AS filled, min(first) AS first, max(last) AS last FROM chart_counts GROUP BY 1)
                QUALIFY value IS NULL OR weight <= %4$s OR row_number() OVER (ORDER BY first, rows DESC, value) <= %4$s
                ORDER BY first, weight""".formatted(size(), field.value(), field.number(), most + 2, height()));
        List<Count> counts = rows.stream()
                .map(row ->
                        new Count(row.cell(0), row.number(1), row.whole(2), row.whole(3), row.whole(4), row.number(6)))
                .toList();
        boolean asBars = field.role() == Role.X && chart.spec().kind() == ChartKind.BAR;
        return new TopCategories(
                field,
                field.numbers(survey.extent(field)),
                counts,
                rows.isEmpty() ? 0 : rows.get(0).whole(5),
                most,
                sorted,
                asBars);
    }

    /** Totals are as large as they are drawn; anything else is as large as the number of rows behind it. */
    private String size() {
        ChartSpec spec = chart.spec();
        boolean summed = spec.kind().combines() && spec.combine() == Combine.SUM;
        return chart.measure().isPresent() && summed
                ? "abs(total)"
                : chart.measure().isPresent() ? "rows DESC, total" : "rows";
    }

    private String height() {
        return chart.measure().isEmpty()
                ? "rows"
                : switch (chart.spec().combine()) {
                    case SUM -> "total";
                    case COUNT -> "filled";
                    case AVERAGE -> "total / filled";
                    case MEDIAN, MINIMUM, MAXIMUM -> "NULL";
                };
    }

    private void count() {
        String keys = chart.fields().stream()
                .filter(this::mayBeCategories)
                .map(field -> "CAST(%1$s AS VARCHAR) AS %1$s, %2$s".formatted(field.value(), field.number()))
                .collect(Collectors.joining(", "));
        boolean numbered = sorted || survey.rows() <= MOST_ARRANGED_ROWS;
        session.execute("""
                CREATE TEMPORARY TABLE chart_counts AS
                SELECT %s, count(*) AS rows, sum(%2$s) AS total, count(%2$s) AS filled,
                    min(%3$s) AS first, max(%3$s) AS last
                FROM %4$s GROUP BY ALL""".formatted(
                        keys,
                        chart.measure().map(Field::number).orElse("1"),
                        numbered ? "place" : "0",
                        numbered ? chart.numbered() : chart.placed()));
    }

    private boolean mayBeCategories(Field field) {
        if (!field.isOrdered()) {
            return true;
        }
        return chart.placing().contains(field)
                && field.role() != chart.spec().kind().measure()
                && (survey.extent(field).distinct() <= MOST_COUNTED_NUMBERS
                        || Meaning.of(field.column()) == Meaning.ID);
    }
}

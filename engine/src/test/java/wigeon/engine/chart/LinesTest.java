package wigeon.engine.chart;

import static org.assertj.core.api.Assertions.assertThat;
import static wigeon.engine.chart.TestCharts.amounts;
import static wigeon.engine.chart.TestCharts.chart;

import org.junit.jupiter.api.Test;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Schema;

class LinesTest {
    private static final ChartSpec LINE = ChartSpec.of(ChartKind.LINE, "x", "y");

    @Test
    void missingValuesAndMissingMonthsAreGaps() {
        assertThat(amounts(chart(
                        LINE,
                        "SELECT make_date(2021, i, 1) AS x, nullif(i, 2) AS y FROM range(1, 7) t(i) WHERE i <> 4")))
                .containsExactly("Jan 2021=1", "Feb 2021=∅", "Mar 2021=3", "Apr 2021=∅", "May 2021=5", "Jun 2021=6");
    }

    @Test
    void aSeriesBreaksWhereOnlyTheOthersHaveARow() {
        ChartData data = chart(
                LINE.with(Role.COLOUR, "g"),
                "FROM (VALUES (1, 1, 'a'), (5, 2, 'a'), (40, 3, 'a'), (1, 4, 'b'), (40, 6, 'b')) t(x, y, g)");
        assertThat(amounts(data)).containsExactly("1=1", "5=2", "40=3", "1=4", "5=∅", "40=6");
    }

    @Test
    void irregularReadingsAndWorkingDaysStayJoined() {
        assertThat(amounts(chart(LINE, "FROM (VALUES (0.5, 1), (0.7, 2), (9, 3)) t(x, y)")))
                .noneMatch(point -> point.endsWith("∅"));
        assertThat(amounts(chart(
                        LINE, "SELECT DATE '2021-01-04' + i::INT AS x, i AS y FROM range(70) t(i) WHERE i % 7 < 5")))
                .hasSize(50);
    }

    @Test
    void tooManyMomentsAreGroupedByAPeriodThatIsNamed() {
        ChartData data = chart(
                LINE.with(Combine.SUM),
                "SELECT TIMESTAMP '2020-01-01' + to_minutes(i) AS x, 1 AS y FROM range(43200) t(i)");
        assertThat(amounts(data)).hasSize(30).startsWith("1 Jan 2020=1,440").endsWith("30 Jan 2020=1,440");
        assertThat(data.notes()).containsExactly("x is grouped by day.");
    }

    @Test
    void momentsAreShownOnTheClocksOfTheirColumn() {
        String rows = "SELECT TIMESTAMPTZ '2020-01-01 02:30:00+00' AS x, 1 AS y";
        Schema inNewYork = Schema.of(new Column("x", Column.INSTANT, "America/New_York"), new Column("y", "INTEGER"));
        ChartData data = chart(LINE, TestCharts.sorted(rows, inNewYork));
        assertThat(amounts(data)).containsExactly("31 Dec 2019, 21:30=1");
        assertThat(data.notes()).containsExactly("x is in the time zone America/New_York.");
    }

    @Test
    void weeksQuartersAndTimesOfDayAreNamedAsSuch() {
        assertThat(amounts(chart(LINE, "FROM (VALUES (DATE '1969-12-22', 1), (DATE '1969-12-29', 2)) t(x, y)")))
                .startsWith("Week of 22 Dec 1969=1");
        assertThat(amounts(chart(LINE, "FROM (VALUES (DATE '2020-04-01', 1), (DATE '2020-07-01', 2)) t(x, y)")))
                .containsExactly("Q2 2020=1", "Q3 2020=2");
        assertThat(amounts(chart(LINE, "SELECT DATE '2020-01-01' AS x, 1 AS y")))
                .containsExactly("1 Jan 2020=1");
        assertThat(amounts(chart(LINE, "SELECT TIME '07:05' AS x, 1 AS y"))).containsExactly("07:05=1");
    }

    @Test
    void aLogScaleLeavesOutResultsAndNotTheRowsBehindThem() {
        ChartData data = chart(LINE.with(ChartOption.LOG_Y, true), "FROM (VALUES (1, -2), (1, 10), (2, 0)) t(x, y)");
        assertThat(amounts(data)).containsExactly("1=4", "2=∅");
        assertThat(data.notes()).containsExactly("Left out: 1 point of zero or less, which a log scale cannot show.");
    }

    @Test
    void infinitiesAreLeftOutAndCounted() {
        ChartData data = chart(
                LINE,
                "FROM (VALUES (DATE 'infinity', 1::DOUBLE), (DATE '2020-01-02', 'nan'), (DATE '2020-01-02', 3)) t(x, y)");
        assertThat(amounts(data)).containsExactly("2 Jan 2020=3");
        assertThat(data.notes()).containsExactly("Left out: 1 row with no y; 1 row where x is infinite.");
    }
}

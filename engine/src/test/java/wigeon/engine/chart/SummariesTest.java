package wigeon.engine.chart;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.CalendarNames;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Reference;
import wigeon.engine.relation.AggregateNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.ProjectNode;
import wigeon.engine.relation.Relation;

/** Charts of rows that steps have summarised already. */
class SummariesTest {
    private static final Relation SALES = TestCharts.query("""
FROM (VALUES ('a', 1, 10), ('a', 2, 20), ('b', 1, 50), ('c', 1, 1), ('c', 2, 1), ('c', 3, 1), ('d', 1, 9))
t(shop, seats, price)""");

    @Test
    void averagesGetNoOtherAndTheChosenBarsStandLargestFirst() {
        ChartData data = TestCharts.chart(
                ChartSpec.of(ChartKind.BAR, "shop", "usual").withMost(2),
                summary("shop", "usual", AggregateFunction.AVERAGE));

        assertThat(TestCharts.amounts(data)).containsExactly("b=50", "a=15");
        assertThat(data.notes())
                .singleElement()
                .asString()
                .startsWith("Of 4 values of shop, the 2 largest are shown. There is no “Other”");
        assertThat(data.measure().additive()).isFalse();
    }

    @Test
    void totalsAreAddedUpIntoOtherWhateverTheyAreCalled() {
        Relation totals = summary("shop", "takings", AggregateFunction.SUM);

        assertThat(TestCharts.amounts(
                        TestCharts.chart(new Suggestions(totals).best().withMost(2), totals)))
                .containsExactly("b=50", "a=30", "Other (2)=12");
    }

    @Test
    void theFigureIsSuggestedEvenIfItsNameOrItsKeyLooksLikeSomethingElse() {
        assertThat(new Suggestions(summary("seats", "this_month", AggregateFunction.SUM)).best())
                .isEqualTo(ChartSpec.of(ChartKind.BAR, "seats", "this_month").with(Combine.SUM));
    }

    @Test
    void aCountOfRowsGivesWayToAnyOtherFigure() {
        Relation both = new AggregateNode(
                SALES,
                List.of(new Output("shop", column(SALES, "shop"))),
                List.of(
                        new Output("visits", AggregateFunction.ROWS.of()),
                        new Output("usual", AggregateFunction.AVERAGE.of(column(SALES, "price")))));

        assertThat(new Suggestions(both).best().y()).isEqualTo("usual");
    }

    @Test
    void theColumnThatWasMadeLastIsSuggestedHoweverWideTheTable() {
        Relation wide =
                TestCharts.query("SELECT 'x' AS a, 'x' AS b, 'x' AS c, 'x' AS d, 'x' AS e, 2 AS tip, 10 AS fare");
        List<Output> outputs = Output.all(wide.schema());
        outputs.add(new Output("generosity", Operation.DIVIDE.of(column(wide, "tip"), column(wide, "fare"))));

        assertThat(new Suggestions(new ProjectNode(wide, outputs)).best())
                .isEqualTo(ChartSpec.of(ChartKind.HISTOGRAM, "generosity", null));
    }

    @Test
    void namesOfMonthsKeepTheCalendarsOrderAsBarsAndAsColours() {
        Relation days = TestCharts.query("SELECT DATE '2020-12-31' - (i * 7 % 366)::INT AS day FROM range(366) t(i)");
        Relation named = new ProjectNode(days, List.of(new Output("month", CalendarNames.month(column(days, "day")))));
        ChartData data =
                TestCharts.chart(ChartSpec.of(ChartKind.BAR, "month", null).with(Role.COLOUR, "month"), named);

        assertThat(TestCharts.amounts(data)).startsWith("January=31", "February=29", "March=31", "April=30");
        assertThat(TestCharts.labels(data.series()))
                .hasSize(12)
                .startsWith("January", "February")
                .endsWith("December");
    }

    @Test
    void answersOfASurveyRunFromAgainstToForUnlessTheUserOrdersThem() {
        ChartSpec spec = ChartSpec.of(ChartKind.BAR, "town", null).with(Role.COLOUR, "q");
        ChartData data = TestCharts.chart(
                spec,
                "FROM (VALUES ('a', 'Agree'), ('b', 'Neither'), ('b', 'Strongly disagree'), ('b', 'Agree'), ('a', NULL)) t(town, q)");
        assertThat(TestCharts.labels(data.series()))
                .containsExactly("Strongly disagree", "Neither", "Agree", "(missing)");

        ChartData arranged = Arrangement.of(
                spec.with(ChartStyle.AUTOMATIC
                        .withSeriesOrder(List.of("Gone", "Agree"))
                        .withOrder(List.of("a"))),
                data);
        assertThat(arranged.marks())
                .extracting(mark -> arranged.series().label(mark.series()) + " in "
                        + arranged.x().describe(mark.x()))
                .containsExactly(
                        "Agree in a", "Agree in b", "Strongly disagree in b", "Neither in b", "(missing) in a");
    }

    @Test
    void barsCanStandLargestFirstWhateverTheOrderOfTheRows() {
        ChartSpec spec =
                ChartSpec.of(ChartKind.BAR, "shop", "price").with(Combine.SUM).with(ChartOption.LARGEST_FIRST, true);

        assertThat(TestCharts.amounts(Arrangement.of(spec, TestCharts.chart(spec, SALES))))
                .containsExactly("b=50", "a=30", "d=9", "c=3");
    }

    @Test
    void tenYearsOfDaysStayDays() {
        for (ChartKind kind : List.of(ChartKind.BAR, ChartKind.LINE)) {
            ChartData data = TestCharts.chart(
                    ChartSpec.of(kind, "day", "n"),
                    "SELECT DATE '2010-01-01' + i::INT AS day, 1 AS n FROM range(3660) t(i)");

            assertThat(data.marks()).hasSize(3660);
            assertThat(data.notes()).isEmpty();
        }
    }

    @Test
    void aPeriodThatTheDataCoversOnlyPartlyIsMarkedAndLeftOutOfTheTrend() {
        ChartSpec spec = ChartSpec.of(ChartKind.BAR, "day", "n")
                .with(Combine.SUM)
                .withPeriod(TimeStep.QUARTER)
                .with(ChartOption.TREND, true);
        String rows = "SELECT DATE '2021-01-01' + i::INT AS day, 1 AS n FROM range(283) t(i)";
        ChartData data = TestCharts.chart(spec, rows);

        assertThat(TestCharts.amounts(data)).containsExactly("Q1 2021=90", "Q2 2021=91", "Q3 2021=92", "Q4 2021=10");
        assertThat(data.marks(Mark.Amount.class))
                .extracting(Mark.Amount::partial)
                .containsExactly(false, false, false, true);
        assertThat(data.notes())
                .contains("Q4 2021 is incomplete, and drawn faintly: the data runs from 1 Jan 2021 to 10 Oct 2021.");
        assertThat(data.marks(Mark.Trend.class).get(0).endY()).isBetween(91.9, 92.1);
        assertThat(TestCharts.chart(spec.with(Combine.AVERAGE), rows).marks(Mark.Amount.class))
                .noneMatch(Mark.Amount::partial);
    }

    @Test
    void everyPeriodHoldsItsLastMicrosecond() {
        String rows = "FROM (VALUES (TIMESTAMP '1999-12-31 23:59:59.999999'), (TIMESTAMP '2000-01-01')) t(x)";
        Map.of(
                        TimeStep.SECOND, "31 Dec 1999, 23:59:59=1",
                        TimeStep.MINUTE, "31 Dec 1999, 23:59=1",
                        TimeStep.DAY, "31 Dec 1999=1",
                        TimeStep.WEEK, "Week of 27 Dec 1999=2",
                        TimeStep.DECADE, "1990s=1",
                        TimeStep.CENTURY, "1900s=1")
                .forEach((step, first) -> assertThat(TestCharts.amounts(TestCharts.chart(
                                ChartSpec.of(ChartKind.LINE, "x", null).withPeriod(step), rows)))
                        .startsWith(first));
    }

    @Test
    void aColourSplitsOnlyTheFirstMeasure() {
        ChartSpec spec = ChartSpec.of(ChartKind.BAR, "seats", "price")
                .with(Combine.SUM)
                .withMore(List.of(new ChartMeasure("price", Combine.MAXIMUM, false)));
        assertThat(TestCharts.amounts(TestCharts.chart(spec, SALES)))
                .containsExactly("1=70", "2=21", "3=1", "1=50", "2=20", "3=1");

        ChartData split = TestCharts.chart(spec.with(Role.COLOUR, "shop"), SALES);
        assertThat(TestCharts.labels(split.series())).containsExactly("a", "b", "c", "d", "price");
        assertThat(TestCharts.amounts(split)).hasSize(10).endsWith("1=50", "2=20", "3=1");
        assertThat(split.measureOf(4).line()).isTrue();
    }

    @Test
    void aScatterPlotsTrendIsOfAllItsRows() {
        // Anscombe's first set, 1,000 times over: y = 3.0001 + 0.5001 x, with R² 0.6665.
        ChartData data =
                TestCharts.chart(ChartSpec.of(ChartKind.SCATTER, "x", "y").with(ChartOption.TREND, true), """
SELECT unnest([10, 8, 13, 9, 11, 14, 6, 4, 12, 7, 5]) + 1e9 AS x,
unnest([8.04, 6.95, 7.58, 8.81, 8.33, 9.96, 7.24, 4.26, 10.84, 4.82, 5.68]) AS y FROM range(1000)""");

        Mark.Trend trend = data.marks(Mark.Trend.class).get(0);
        assertThat(trend.y()).isBetween(5.0004, 5.0006);
        assertThat(trend.endY()).isBetween(10.0013, 10.0015);
        assertThat(trend.fit()).isBetween(0.6665, 0.6666);
    }

    @Test
    void aDonutKeepsEveryRowInAFewParts() {
        ChartData data = TestCharts.chart(
                ChartSpec.of(ChartKind.DONUT, "k", "v").with(Combine.SUM),
                "SELECT nullif(i % 10, 0) AS k, i % 10 + 1 AS v FROM range(20) t(i)");

        assertThat(TestCharts.amounts(data))
                .containsExactly("9=20", "8=18", "7=16", "6=14", "5=12", "4=10", "Other (3)=18", "(missing)=2");
    }

    private static Relation summary(String key, String name, AggregateFunction function) {
        return new AggregateNode(
                SALES,
                List.of(new Output(key, column(SALES, key))),
                List.of(new Output(name, function.of(column(SALES, "price")))));
    }

    private static Expression column(Relation rows, String name) {
        return new Reference(rows.schema().find(name).orElseThrow());
    }
}

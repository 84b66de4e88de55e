package wigeon.engine.chart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static wigeon.engine.chart.TestCharts.amounts;
import static wigeon.engine.chart.TestCharts.chart;
import static wigeon.engine.chart.TestCharts.labels;

import java.time.Month;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import wigeon.engine.TestEngine;
import wigeon.engine.sql.Sql;

class DistributionsTest {
    private static final ChartSpec HISTOGRAM = ChartSpec.of(ChartKind.HISTOGRAM, "x", null);
    private static final ChartSpec BOXES = ChartSpec.of(ChartKind.BOX, "x", "y");

    @Test
    void aValueOnAnEdgeFallsInTheBinThatStartsThere() {
        for (String type : List.of("DOUBLE", "FLOAT", "DECIMAL(4, 2)")) {
            assertThat(amounts(
                            chart(HISTOGRAM.withMost(10), "SELECT unnest([-0.1, 0.29, 0.3, 0.7])::" + type + " AS x")))
                    .containsExactly(
                            "-0.1 to under 0=1", "0.2 to under 0.3=1", "0.3 to under 0.4=1", "0.7 to under 0.8=1");
        }
    }

    @Test
    void wholeNumbersGetWholeBins() {
        assertThat(amounts(chart(HISTOGRAM, "SELECT unnest([1, 1, 3]) AS x"))).containsExactly("1=2", "3=1");
        ChartData data = chart(HISTOGRAM.withMost(2), "SELECT range AS x FROM range(1000)");
        assertThat(amounts(data)).containsExactly("0 to 499=500", "500 to 999=500");
        assertThat(data.notes()).containsExactly("x is grouped into ranges of 500.");
    }

    @Test
    void trimmingDropsAWildValueAndSaysSo() {
        ChartData data = chart(
                HISTOGRAM.with(ChartOption.TRIMMED, true),
                "SELECT CASE WHEN i = 400 THEN 1e9 ELSE i % 2 END AS x FROM range(401) t(i)");
        assertThat(amounts(data)).containsExactly("0=200", "1=200");
        assertThat(data.notes()).containsExactly("Left out: 1 row with the most extreme values of x.");
    }

    @Test
    void aBarOfTimesCoversItsPeriod() {
        ChartData data = chart(HISTOGRAM, "SELECT TIME '06:00' + to_minutes(i) AS x FROM range(180) t(i)");
        assertThat(amounts(data)).containsExactly("06:00=60", "07:00=60", "08:00=60");
        double first = data.marks().get(0).x();
        assertThat(List.of(data.x().start(first), data.x().end(first))).containsExactly(6 * 3.6e6, 7 * 3.6e6);
    }

    @Test
    void randomHistogramsCountWhatAPlainLoopCounts() {
        Random random = new Random(6);
        for (int round = 0; round < 12; round++) {
            double size = Math.pow(10, random.nextInt(16) - 6);
            double[] values = DoubleStream.generate(() -> random.nextGaussian() * size)
                    .limit(1 + random.nextInt(200))
                    .toArray();
            boolean log = round % 3 == 0;
            String list =
                    Arrays.stream(values).mapToObj(value -> "'" + value + "'").collect(Collectors.joining(", "));
            ChartData data =
                    chart(HISTOGRAM.with(ChartOption.LOG_X, log), "SELECT unnest([" + list + "])::DOUBLE AS x");
            List<Mark.Amount> bins = data.marks(Mark.Amount.class);
            for (Mark.Amount bin : bins) {
                assertThat(bin.rows())
                        .isEqualTo(Arrays.stream(values)
                                .filter(value -> value >= data.x().start(bin.x())
                                        && value < data.x().end(bin.x()))
                                .count());
            }
            assertThat(bins.stream().mapToLong(Mark.Amount::rows).sum())
                    .isEqualTo(Arrays.stream(values)
                            .filter(value -> !log || value > 0)
                            .count());
        }
    }

    @Test
    void whiskersStopAtTheLastValueWithinOneAndAHalfBoxes() {
        ChartData data = chart(BOXES.with(Role.X, null), "SELECT unnest([-20, 1, 2, 3, 4, 5, 6, 7, 11, 13]) AS y");
        // As R's quantile gives them: 2.25, 4.5 and 6.75, which puts the fences at -4.5 and 13.5.
        assertThat(data.marks())
                .containsExactly(new Mark.Box(0, 0, 0, 1, 2.25, 4.5, 6.75, 13, 10), new Mark.Point(0, 0, 0, -20, ""));
    }

    @Test
    void theFlightsGiveABoxAMonthWithTheDaysAsPointsInAPanelAnOrigin() {
        ChartData data = chart(
                BOXES.with(Role.X, "month").with(Role.PANELS, "origin").with(ChartOption.POINTS, true),
                "SELECT origin, month, day, avg(dep_delay) AS y FROM read_csv("
                        + Sql.pathToRead(TestEngine.sample("flights.csv.gz")) + ", nullstr = 'NA') GROUP BY ALL");
        assertThat(labels(data.panels())).containsExactly("EWR", "JFK", "LGA");
        assertThat(data.marks(Mark.Box.class)).hasSize(36);
        assertThat(data.marks(Mark.Point.class)).hasSize(1095);
        for (Mark.Box box : data.marks(Mark.Box.class)) {
            double[] days = data.marks(Mark.Point.class).stream()
                    .filter(point -> point.panel() == box.panel() && point.x() == box.x())
                    .mapToDouble(Mark.Point::y)
                    .sorted()
                    .toArray();
            assertThat(days).hasSize(Month.of((int) box.x()).length(false));
            assertThat(box.median()).isCloseTo((days[days.length / 2] + days[(days.length - 1) / 2]) / 2, within(1e-9));
        }
        assertThat(data.marks(Mark.Point.class).stream()
                        .max(Comparator.comparingDouble(Mark.Point::y))
                        .orElseThrow()
                        .about())
                .isEqualTo("day: 8");
    }

    @Test
    void boxesOfAMissingColourAreKept() {
        ChartData data = chart(BOXES.with(Role.COLOUR, "g"), "FROM (VALUES ('a', 1, 5), ('a', 2, NULL)) t(x, y, g)");
        assertThat(labels(data.series())).containsExactly("5", "(missing)");
        assertThat(data.marks(Mark.Box.class)).extracting(Mark.Box::median).containsExactly(1.0, 2.0);
    }

    @Test
    void aSampleOfOutliersKeepsTheFurthest() {
        ChartData data =
                chart(BOXES, "SELECT 'a' AS x, CASE WHEN i < 45000 THEN 0 ELSE i END AS y FROM range(50000) t(i)");
        assertThat(data.marks(Mark.Point.class))
                .hasSize(4000)
                .extracting(Mark.Point::y)
                .contains(49999.0);
        assertThat(data.notes()).singleElement().asString().contains("4,000 of the 5,000 values");
    }

    @Test
    void aLargeScatterPlotIsAnEvenRepeatableSampleAndSaysSo() {
        ChartSpec scatter = ChartSpec.of(ChartKind.SCATTER, "x", "y").with(ChartOption.LOG_Y, true);
        String rows = "SELECT i AS x, i AS y FROM range(100001) t(i)";
        ChartData data = chart(scatter, rows);
        assertThat(data).isEqualTo(chart(scatter, rows));
        assertThat(data.marks()).hasSize(4000);
        assertThat(data.marks().stream().mapToDouble(Mark::x).average().orElseThrow())
                .isCloseTo(50_000, withinPercentage(5));
        assertThat(data.notes())
                .containsExactly(
                        "Left out: 1 row where y is zero or less, which a log scale cannot show.",
                        "The points are a random sample of 4,000 of 100,000 rows.");
    }

    @Test
    void aHeatMapCombinesEachCellAndLeavesEmptyOnesOut() {
        ChartData data = chart(
                ChartSpec.of(ChartKind.HEAT_MAP, "x", "y").with(Role.COLOUR, "v"),
                "FROM (VALUES (1, 'a', 2), (1, 'a', 4), (2, 'b', 5), (2, 'a', NULL)) t(x, y, v)");
        assertThat(data.marks(Mark.Cell.class))
                .extracting(cell -> data.x().describe(cell.x()) + data.y().describe(cell.y()) + "=" + cell.value())
                .containsExactly("1a=3.0", "2a=NaN", "2b=5.0");
    }
}

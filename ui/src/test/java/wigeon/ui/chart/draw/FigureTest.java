package wigeon.ui.chart.draw;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jfree.data.Range;
import org.junit.jupiter.api.Test;
import wigeon.engine.chart.Captions;
import wigeon.engine.chart.ChartData;
import wigeon.engine.chart.ChartKind;
import wigeon.engine.chart.ChartMeasure;
import wigeon.engine.chart.ChartOption;
import wigeon.engine.chart.ChartSpec;
import wigeon.engine.chart.ChartStyle;
import wigeon.engine.chart.Combine;
import wigeon.engine.chart.ReferenceLine;
import wigeon.engine.chart.Role;
import wigeon.engine.chart.TestCharts;
import wigeon.engine.chart.TimeStep;
import wigeon.engine.relation.Relation;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnFormat;
import wigeon.engine.schema.Schema;

class FigureTest {
    private static final Look SCREEN = new Look(false, 13);
    private static final ChartSpec BARS = ChartSpec.of(ChartKind.BAR, "k", "v");
    private static final String YEARS = "SELECT 2010 + i AS k, 1200000 + i * 100000 AS v FROM range(4) t(i)";

    /** Few, many and long categories, dates, times, and numbers of both signs and every size, some of them missing. */
    private static final String EVERYTHING = """
            SELECT 'g' || i % 3 AS few, 'Category ' || i % 70 AS many, i % 2 = 0 AS flag,
                repeat('Department of very long names ', 1 + i % 3) || i % 9 AS long,
                DATE '2019-11-20' + (i * 3)::INT AS day, TIMESTAMP '2020-02-28' + to_seconds(i * i) AS moment,
                TIME '06:00' + to_minutes(i) AS clock, 2005 + i % 18 AS year,
                CASE WHEN i % 11 <> 5 THEN sin(i) * 40 END AS signed, exp(i / 12) AS huge, 1e9 + i / 1000 AS narrow,
                i * 1e-9 AS tiny
            FROM range({rows}) t(i)""";

    @Test
    void noLabelOfAnyChartTouchesAnotherOrLeavesThePicture() {
        Random random = new Random(Long.getLong("seed", 6));
        List<Relation> tables = Stream.of("0", "1", "7", "300", "300")
                .map(rows -> TestCharts.query(EVERYTHING.replace("{rows}", rows)))
                .toList();
        for (int round = 0; round < Integer.getInteger("rounds", 70); round++) {
            Relation table = tables.get(round % tables.size());
            ChartSpec spec = randomChart(ChartKind.values()[round % ChartKind.values().length], table.schema(), random);
            int width = 700 + random.nextInt(500);
            int height = 420 + random.nextInt(300);
            Figure figure = new Figure(
                    spec, TestCharts.chart(spec, table), new Look(false, 12 + random.nextInt(6)), Optional.empty());
            List<Writing> written = Writing.on(figure, width, height);
            String chart = spec + " of table " + round % tables.size() + " at " + width + "×" + height;
            assertThat(written).as(chart).hasSizeGreaterThan(1);
            for (int index = 0; index < written.size(); index++) {
                Writing one = written.get(index);
                assertThat(new Rectangle2D.Double(0, 0, width, height)
                                .contains(one.ink().getBounds2D()))
                        .as("%s inside %s", one.text(), chart)
                        .isTrue();
                assertThat(written.subList(0, index).stream()
                                .filter(one::touches)
                                .map(Writing::text))
                        .as("touching %s in %s", one.text(), chart)
                        .isEmpty();
            }
        }
    }

    @Test
    void barsStartAtZeroWithShortNumbersAndPlainYears() {
        assertThat(texts(figure(BARS, YEARS)))
                .contains("0", "1M", "1.20M", "1.50M", "2010", "2011", "2012", "2013")
                .noneMatch(text -> text.contains("2,01") || text.matches("201\\d\\..*"));
    }

    @Test
    void zoomedBarsStillStartAtZero() {
        ChartData data = TestCharts.chart(BARS, YEARS);
        Figure whole = new Figure(BARS, data, SCREEN, Optional.empty());
        texts(whole);
        Optional<Zoom> zoom = whole.selection(560, 100, 890, 120).flatMap(whole::zoomTo);
        assertThat(texts(new Figure(BARS, data, SCREEN, zoom)))
                .contains("0", "2013")
                .doesNotContain("2010");
    }

    @Test
    void datesGetACalendarAndLogScalesPowersOfTen() {
        ChartSpec line = BARS.with(ChartKind.LINE).with(ChartOption.LOG_Y, true);
        assertThat(texts(figure(
                        line, "SELECT DATE '2019-10-01' + i::INT AS k, pow(10, i / 30) AS v FROM range(200) t(i)")))
                .contains("Oct", "2019", "Jan", "2020", "1", "100", "10k", "1M");
    }

    @Test
    void theChartSaysHowRowsWereCombinedEvenUnderTheUsersOwnLabel() {
        String rows = "FROM (VALUES ('a', 1), ('a', 3)) t(k, dep_delay)";
        ChartSpec spec = BARS.with(Role.Y, "dep_delay");
        assertThat(texts(figure(spec, rows))).contains("Average of dep delay", "Average of dep delay by k");
        assertThat(texts(figure(spec.with(new Captions("Lateness", null, "Minutes")), rows)))
                .contains("Lateness", "Minutes", "Average of dep delay is shown.");
    }

    @Test
    void panelsShareOneLegendAndOneScale() {
        ChartSpec spec = BARS.with(ChartKind.LINE).with(Role.COLOUR, "c").with(Role.PANELS, "p");
        List<String> texts = texts(
                figure(spec, "SELECT i AS k, i * 100 AS v, 'red' AS c, 'panel ' || i % 2 AS p FROM range(9) t(i)"));
        assertThat(texts).containsOnlyOnce("red", "panel 0", "panel 1", "800");
    }

    @Test
    void theTooltipOfAStackedBarGivesItsOwnValue() {
        ChartSpec spec = BARS.with(Role.COLOUR, "c").with(ChartOption.STACKED, true);
        Figure figure = figure(spec, "FROM (VALUES ('a', 'low', 1500), ('a', 'top', 1234.5)) t(k, c, v)");
        texts(figure);
        assertThat(figure.markAt(480, 150).orElseThrow().description()).isEqualTo("k: a\nc: top\nv: 1,234.5");
        assertThat(figure.markAt(100, 150)).isEmpty();
    }

    @Test
    void stacksGrowAwayFromZeroOnBothSides() {
        ChartSpec spec = BARS.with(Role.COLOUR, "c").with(ChartOption.STACKED, true);
        ChartData data = TestCharts.chart(
                spec, "FROM (VALUES ('a', 'p', 2), ('a', 'q', -1), ('a', 'r', 3), ('a', 's', NULL)) t(k, c, v)");
        assertThat(Pieces.of(spec, data))
                .extracting(Piece::y)
                .containsExactly(new Range(0, 2), new Range(-1, 0), new Range(2, 5));
    }

    @Test
    void aLineIsNotDrawnAcrossAGap() {
        ChartSpec line = BARS.with(ChartKind.LINE);
        BiFunction<String, Integer, Boolean> inked = (middle, x) -> {
            BufferedImage image = Pictures.image(
                    figure(line, "FROM (VALUES (1, 5), (2, " + middle + "), (3, 5)) t(k, v)"), 900, 500, 1);
            return IntStream.range(60, 400)
                    .map(y -> image.getRGB(x, y) & 0xFFFFFF)
                    .anyMatch(colour -> colour == 0x0072B2);
        };
        assertThat(inked.apply("5", 300)).isTrue();
        assertThat(inked.apply("NULL", 300)).isFalse();
    }

    @Test
    void averagesAndAreasThatChangeSignAreNotStackedAndTheChartSaysWhy() {
        ChartSpec spec = BARS.with(Role.COLOUR, "c").with(ChartOption.STACKED, true);
        String shared = "FROM (VALUES (1, 'p', 2), (1, 'p', 4), (1, 'q', 5)) t(k, c, v)";
        String signed = "FROM (VALUES (1, 'p', 2), (2, 'p', 2), (1, 'q', 1), (2, 'q', -1)) t(k, c, v)";

        assertThat(tips(spec, shared)).containsExactly(3.0, 5.0);
        assertThat(figure(spec, shared).wording().notes())
                .containsExactly("Not stacked, as figures such as averages do not add up.");
        assertThat(tips(spec.with(Combine.SUM), shared)).containsExactly(6.0, 11.0);
        assertThat(tips(spec.with(Role.Y, "mean_v"), "FROM (VALUES (1, 'p', 2), (1, 'q', 5)) t(k, c, mean_v)"))
                .containsExactly(2.0, 5.0);
        assertThat(tips(spec.with(ChartKind.AREA), signed)).containsExactly(2.0, 2.0, 1.0, -1.0);
        assertThat(figure(spec.with(ChartKind.AREA), signed).wording().notes())
                .singleElement()
                .asString()
                .contains("change sign");
    }

    @Test
    void sharesFillEachStackAndAreLabelledUnlessAValueIsBelowZero() {
        ChartSpec spec = BARS.with(Role.COLOUR, "c").with(ChartOption.SHARES, true);
        String rows = "FROM (VALUES ('a', 'p', 1), ('b', 'p', 50), ('a', 'q', 3), ('b', 'q', 0)) t(k, c, v)";

        assertThat(tips(spec, rows)).containsExactly(1.0, 0.25, 1.0, 1.0);
        assertThat(texts(figure(spec, rows))).contains("Shares of c by k", "25%", "75%", "100%");
        assertThat(texts(figure(spec, rows.replace(", 0)", ", -1)"))))
                .contains("Not shown as shares, as some values are below zero.")
                .doesNotContain("100%");
    }

    @Test
    void anAverageOfAveragesIsNotInTheTitleButInTheSmallPrint() {
        Wording wording = figure(BARS.with(Role.Y, "mean_delay"), "FROM (VALUES ('a', 1), ('a', 3)) t(k, mean_delay)")
                .wording();

        assertThat(wording.title()).isEqualTo("Mean delay by k");
        assertThat(wording.notes()).singleElement().asString().contains("the plain average of their mean_delay");
    }

    @Test
    void daysThatAreGroupedAreCalledByTheirPeriod() {
        ChartSpec spec = ChartSpec.of(ChartKind.HISTOGRAM, "day", null);

        assertThat(texts(figure(spec, "SELECT DATE '2010-01-01' + i::INT AS day FROM range(3660) t(i)")))
                .contains("Number of rows by quarter", "Quarter");
    }

    @Test
    void formatsReachBothAxesTheReferenceLineAndTheTips() {
        Schema schema = Schema.of(
                new Column("k", "VARCHAR"),
                new Column("v", "DOUBLE").formatted(ColumnFormat.Numeric.currency("£")),
                new Column("margin", "DOUBLE").formatted(ColumnFormat.Numeric.percent(1)));
        ChartSpec spec = BARS.withMore(List.of(new ChartMeasure("margin", Combine.AVERAGE, true)))
                .with(ChartOption.SECOND_AXIS, true)
                .withReference(new ReferenceLine(25_000, "Target"));
        ChartData data = TestCharts.chart(
                spec, TestCharts.sorted("SELECT 'a' AS k, 20000.5::DOUBLE AS v, 0.125::DOUBLE AS margin", schema));
        Figure figure = new Figure(spec, data, SCREEN, Optional.empty());

        assertThat(texts(figure)).contains("£0", "£25k", "25%", "Target: £25,000", "Margin (right)");
        assertThat(data.marks())
                .map(figure.wording()::describe)
                .containsExactly("k: a\nv: £20,000.50", "k: a\nMargin: 12.5%");
        assertThat(texts(new Figure(spec.with(ChartOption.SECOND_AXIS, false), data, SCREEN, Optional.empty())))
                .contains("25k")
                .doesNotContain("£25k");
    }

    @Test
    void aSeriesKeepsItsColourWhenItIsMovedAndTakesTheUsersOwn() {
        ChartSpec spec = BARS.with(Role.COLOUR, "c");
        ChartData data = TestCharts.chart(spec, "FROM (VALUES ('a', 'p', 1), ('a', 'q', 3)) t(k, c, v)");
        Palette moved = new Palette(
                new Wording(
                        spec.with(ChartStyle.AUTOMATIC
                                .withSeriesOrder(List.of("q"))
                                .withColour("p", "#123456")),
                        data),
                SCREEN);

        assertThat(moved.series(0)).isEqualTo(new Palette(new Wording(spec, data), SCREEN).series(1));
        assertThat(moved.series(1).getRGB()).isEqualTo(0xFF123456);
    }

    @Test
    void aDonutGivesSharesOfATotalAndRefusesWhatHasNone() {
        ChartSpec donut = BARS.with(ChartKind.DONUT);
        String rows = "FROM (VALUES ('a', 10), ('a', 20), ('b', 10)) t(k, v)";

        assertThat(texts(figure(donut.with(Combine.SUM), rows))).contains("40", "75%", "25%");
        assertThat(texts(figure(donut, rows)))
                .anyMatch(text -> text.contains("not parts of a whole"))
                .doesNotContain("60%");
        assertThat(texts(figure(donut, "SELECT 'a' AS k, -1 AS v")))
                .contains("A donut cannot show values below zero. Use bars.");
    }

    @Test
    void aMapOfThePacificIsNotCutInTwo() {
        Figure figure = figure(
                ChartSpec.of(ChartKind.MAP, "lon", "lat"),
                "FROM (VALUES (178.4, -18.1, 'Suva'), (-171.8, -13.8, 'Apia')) t(lon, lat, town)");

        assertThat(texts(figure)).contains("Outlines: Natural Earth.", "175°W");
        assertThat(IntStream.range(0, 90 * 50)
                        .mapToObj(place -> figure.markAt(place / 50 * 10, place % 50 * 10))
                        .flatMap(Optional::stream)
                        .map(Figure.Hit::description)
                        .distinct())
                .containsExactly("town: Suva\n-18.1°, 178.4°", "town: Apia\n-13.8°, -171.8°");
    }

    @Test
    void theCountriesAreWhereTheyBelong() {
        BiPredicate<Double, Double> land = (lon, lat) -> Countries.ALL.stream()
                .anyMatch(country -> DoubleStream.of(-360, 0, 360)
                        .anyMatch(turn -> country.path().contains(lon + turn, lat)));

        assertThat(List.of(
                        land.test(2.35, 48.86), land.test(-177.0, 67.0), land.test(100.0, 67.0), land.test(0.0, -80.0)))
                .containsOnly(true);
        assertThat(List.of(land.test(-30.0, 40.0), land.test(0.0, 67.0), land.test(0.0, -16.5)))
                .containsOnly(false);
    }

    private static List<Double> tips(ChartSpec spec, String select) {
        return Pieces.of(spec, TestCharts.chart(spec, select)).stream()
                .map(Piece::tip)
                .toList();
    }

    private static ChartSpec randomChart(ChartKind kind, Schema schema, Random random) {
        ChartSpec spec = ChartSpec.of(kind, null, null).with(Combine.values()[random.nextInt(Combine.values().length)]);
        for (Role role : Role.values()) {
            List<Column> suitable = schema.columns().stream()
                    .filter(column -> kind.accepts(role, column))
                    .toList();
            if (kind.needs(role)
                    || (kind == ChartKind.MAP && role == Role.Y)
                    || random.nextInt(4) < (role == Role.PANELS ? 1 : role == Role.COLOUR ? 2 : 3)) {
                spec = spec.with(
                        role, suitable.get(random.nextInt(suitable.size())).name());
            }
        }
        for (ChartOption option : kind.options()) {
            spec = spec.with(option, random.nextBoolean());
        }
        return spec.withPeriod(
                        random.nextBoolean() ? null : TimeStep.values()[random.nextInt(TimeStep.values().length)])
                .withReference(random.nextInt(3) > 0 ? null : new ReferenceLine(random.nextInt(40) - 10, "Target"))
                .withMore(
                        random.nextInt(3) > 0
                                ? List.of()
                                : List.of(new ChartMeasure("huge", Combine.SUM, random.nextBoolean())));
    }

    private static Figure figure(ChartSpec spec, String select) {
        return new Figure(spec, TestCharts.chart(spec, select), SCREEN, Optional.empty());
    }

    private static List<String> texts(Figure figure) {
        return Writing.on(figure, 900, 500).stream().map(Writing::text).toList();
    }
}

package wigeon.engine.step;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.time.temporal.IsoFields;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import wigeon.engine.TestEngine;
import wigeon.engine.job.Job;
import wigeon.engine.plan.Audit;
import wigeon.engine.plan.Status;
import wigeon.engine.reference.Values;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnFormat;
import wigeon.engine.step.input.Finding;
import wigeon.engine.step.measure.GroupKey;
import wigeon.engine.step.measure.Measure;
import wigeon.engine.step.measure.Periods;
import wigeon.engine.step.measure.Statistic;
import wigeon.engine.step.recipe.DateFromParts;
import wigeon.engine.step.recipe.EarlierPeriod;
import wigeon.engine.step.recipe.InSequence;
import wigeon.engine.step.recipe.MovingFigure;
import wigeon.engine.step.recipe.Recipe;
import wigeon.engine.step.recipe.TypedFormula;

class CalendarStepsTest {
    private static final Periods MONTHS = new Periods("day", GroupKey.Unit.MONTH);

    @TempDir
    Path folder;

    private TestTable dated(String rows) {
        return TestTable.select(folder, "SELECT day::DATE AS day, n FROM (VALUES " + rows + ") AS t(day, n)");
    }

    private static EarlierPeriod before(GroupKey.Unit unit, int count, GroupKey.Unit back) {
        return new EarlierPeriod(EarlierPeriod.Figure.VALUE, "n", new Periods("day", unit), count, back, List.of());
    }

    @Test
    void aYearWithoutItsMonthGivesMissingAndNotTheYearBeforeThat() {
        TestTable table = dated("('2021-03-31', 3), ('2019-03-01', 1), ('2022-03-02', 4), (NULL, 5), (NULL, 6)");

        assertThat(table.values(before(GroupKey.Unit.MONTH, 1, GroupKey.Unit.YEAR)))
                .containsExactly("∅", "∅", "3", "∅", "∅");
        assertThat(table.values(before(GroupKey.Unit.QUARTER, 2, GroupKey.Unit.YEAR)))
                .containsExactly("1", "∅", "∅", "∅", "∅");
    }

    @Test
    void aLeapDayHasNoDayAYearBeforeAndDoesNotShiftTheOthers() {
        assertThat(dated("('2023-02-28', 1), ('2023-03-01', 2), ('2024-02-29', 3), ('2024-03-01', 4)")
                        .values(before(GroupKey.Unit.DAY, 1, GroupKey.Unit.YEAR)))
                .containsExactly("∅", "∅", "∅", "2");
    }

    @Test
    void theSameWeekAYearBeforeHasTheSameNumber() {
        assertThat(dated("('2019-12-30', 1), ('2020-01-06', 2), ('2021-01-03', 53), ('2021-01-04', 0)")
                        .values(before(GroupKey.Unit.WEEK, 1, GroupKey.Unit.YEAR)))
                .containsExactly("∅", "∅", "∅", "1");
    }

    @Test
    void severalRowsInThePeriodBeforeStopTheWork() {
        TestTable table = dated("('2020-03-01', 1), ('2020-03-02', 2), ('2021-03-01', 3)");

        assertThatThrownBy(() -> table.values(before(GroupKey.Unit.MONTH, 1, GroupKey.Unit.YEAR)))
                .hasMessageStartingWith("“Same period before” needs one row for each month");
    }

    @Test
    void aSmallerLossIsARiseAndNothingGrowsFromZero() {
        assertThat(dated("('2020-01-01', -200), ('2020-02-01', -50), ('2020-03-01', 0), ('2020-04-01', 9)")
                        .values(new EarlierPeriod(
                                EarlierPeriod.Figure.PERCENT_CHANGE, "n", MONTHS, 1, GroupKey.Unit.MONTH, List.of())))
                .containsExactly("∅", "75.0", "100.0", "∅");
    }

    @Test
    void aMovingAverageCountsMonthsAndNotRows() {
        TestTable table = dated("('2020-11-01', 3), ('2020-12-01', 6), ('2021-01-01', 9), ('2021-03-01', 3)");
        Recipe average = new MovingFigure(Statistic.AVERAGE, "n", MONTHS, 3, List.of());

        assertThat(table.values(average)).containsExactly("∅", "∅", "6.0", "6.0");
        assertThat(table.rows(new FillPeriods(MONTHS, List.of(), List.of("n"), false), new NewColumn("mean", average)))
                .endsWith("2021-02-01|0|5.0", "2021-03-01|3|4.0");
    }

    @Test
    void everyGroupIsFilledFromTheTablesFirstPeriodToItsLastOrWithinItsOwn() {
        TestTable table = TestTable.of(
                folder,
                "shop, day, n, tags",
                "('b', DATE '2021-03-09', 1.5, [1]), (NULL, DATE '2021-02-01', NULL, [2]), ('b', DATE '2021-01-01', 2.5, [3]), ('c', NULL, 4.5, [4])");

        assertThat(table.rows(new FillPeriods(MONTHS, List.of("shop"), List.of("n"), false)))
                .containsExactly(
                        "b|2021-01-01|2.5|[3]",
                        "b|2021-02-01|0.0|∅",
                        "b|2021-03-09|1.5|[1]",
                        "c|∅|4.5|[4]",
                        "∅|2021-01-01|0.0|∅",
                        "∅|2021-02-01|∅|[2]",
                        "∅|2021-03-01|0.0|∅");
        assertThat(table.rows(new FillPeriods(MONTHS, List.of("shop"), List.of(), true)))
                .hasSize(5);
    }

    @Test
    void hoursAreFilledAsTheyPassedWhenTheClocksChange() {
        TestTable table = TestTable.of(
                        folder, "day", "(TIMESTAMPTZ '2021-10-30 23:20:00+00'), (TIMESTAMPTZ '2021-10-31 02:10:00+00')")
                .inZone("Europe/London");

        assertThat(table.rows(new FillPeriods(new Periods("day", GroupKey.Unit.HOUR), List.of(), List.of(), false)))
                .containsExactly(
                        "2021-10-30 23:20:00+00",
                        "2021-10-31 00:00:00+00",
                        "2021-10-31 01:00:00+00",
                        "2021-10-31 02:10:00+00");
    }

    @Test
    void aMistypedYearIsRefusedAndNotFilledUpTo() {
        TestTable table = dated("('0021-03-01', 1), ('2021-03-01', 2)");

        assertThatThrownBy(() ->
                        table.rows(new FillPeriods(new Periods("day", GroupKey.Unit.DAY), List.of(), List.of(), false)))
                .hasMessageContaining("gap of 100,000 days or more in “day”");
    }

    @Test
    void previousValueKeepsItsAnswerAndSaysThatItIgnoresTheCalendar() {
        TestTable table = dated("('2019-03-01', 1), ('2021-03-01', 3)");
        Step[] steps = {
            new Summarise(
                    List.of(new GroupKey("day", GroupKey.Unit.YEAR)), List.of(Measure.of("n", Statistic.SUM, "n"))),
            new NewColumn("before", new InSequence(InSequence.Figure.PREVIOUS_VALUE, "n", null, List.of()))
        };

        assertThat(table.rows(steps)).containsExactly("2019-01-01|1|∅", "2021-01-01|3|1");
        assertThat(table.plan(steps).status(2).toString()).contains("not the year before", "Same period before");
    }

    @Test
    void aDateThatDoesNotExistIsMissing() {
        TestTable table = TestTable.of(
                folder,
                "year, month, day, hour, minute",
                "(2013, 1, 31, 5, 15), (2013, 2, 30, 5, 15), (2013, 1, 1, 24, 0), (2013, 1, 1, NULL, 0)");

        assertThat(table.values(DateFromParts.guessed(table.dataset().schema())))
                .containsExactly("2013-01-31 05:15:00", "∅", "∅", "∅");
        assertThat(table.values(new TypedFormula("DATE(year, month, 1) + TIME(6, minute, 0)")))
                .startsWith("2013-01-01 06:15:00");
    }

    @Test
    void correlationUsesTheRowsThatHaveBothAndNeedsBothToVary() {
        TestTable table = TestTable.of(
                folder, "g, x, y", "(1, 1, 1), (1, 2, 3), (1, 3, 2), (1, 9, NULL), (2, 1, 5), (2, 2, 5), (3, 1, 1)");
        List<String> rows = table.rows(
                Summarise.by(
                        List.of("g"),
                        Measure.of("r", Statistic.CORRELATION, "x").against("y")),
                new NewColumn("r", new TypedFormula("ROUND(r, 9)")));

        assertThat(rows).containsExactly("1|0.5", "2|∅", "3|∅");
    }

    @Test
    void theFirstValueKeepsItsType() {
        TestTable table = TestTable.select(
                folder,
                "SELECT 0.1::FLOAT AS a, TIMESTAMP_NS '2021-01-01 00:00:00.123456789' AS b, TIME '10:00' AS c, true AS d, 18446744073709551615::UBIGINT AS e, [1] AS f");
        Measure[] firsts = table.names().stream()
                .map(name -> Measure.of(name, Statistic.FIRST, name))
                .toArray(Measure[]::new);

        assertThat(table.rows(Summarise.by(List.of(), firsts))).isEqualTo(table.rows());
    }

    @Test
    void aFormatFollowsItsColumnAndChangesNoValue() {
        TestTable table = dated("('2020-11-05', 1.254), ('2021-01-01', 9.001)");
        ColumnFormat pounds = ColumnFormat.Numeric.currency("£");
        List<Step> plain = List.of(
                new Summarise(
                        List.of(new GroupKey("day", GroupKey.Unit.MONTH)),
                        List.of(Measure.of("n", Statistic.SUM, "n"), Measure.rows("rows"))),
                new FillPeriods(MONTHS, List.of(), List.of("n"), false),
                new NewColumn("before", before(GroupKey.Unit.MONTH, 2, GroupKey.Unit.MONTH)),
                new NewColumn("mean", new MovingFigure(Statistic.AVERAGE, "n", MONTHS, 2, List.of())));
        Step[] formatted = Stream.concat(Stream.of(new FormatColumns(List.of("n"), pounds)), plain.stream())
                .toArray(Step[]::new);

        assertThat(table.plan(formatted).finished().schema().columns())
                .extracting(Column::format)
                .containsExactly(ColumnFormat.MONTH, pounds, null, pounds, pounds);
        assertThat(table.rows(formatted)).isEqualTo(table.rows(plain.toArray(Step[]::new)));
    }

    @Test
    void aMovingAverageSaysHowManyMonthsItLeavesOut() {
        Step average = new NewColumn("mean", new MovingFigure(Statistic.AVERAGE, "n", MONTHS, 3, List.of()));
        TestTable table = dated("('2020-11-01', 3), ('2020-11-09', 6), ('2021-02-01', 9), (NULL, 1)");
        Function<Status, List<Finding>> findings = status ->
                Audit.run(((Status.Fine) status).probes(), TestEngine.engine().database(), new Job());

        assertThat(findings.apply(table.plan(average).status(1)))
                .singleElement()
                .extracting(Finding::message)
                .asString()
                .contains("leaves out 2 months");
        assertThat(findings.apply(table.plan(new FillPeriods(MONTHS, List.of(), List.of("n"), false), average)
                        .status(2)))
                .isEmpty();
        assertThat(findings.apply(table.plan(new FillPeriods(MONTHS, List.of(), List.of(), false), average)
                        .status(2)))
                .hasSize(1);
    }

    /** Each row's value is its own start, so it is the calendar's answer that must come back, or nothing. */
    @ParameterizedTest
    @EnumSource(GroupKey.Unit.class)
    void everyWayOfGoingBackAgreesWithTheCalendar(GroupKey.Unit unit) {
        TestTable table = TestTable.select(
                folder,
                "SELECT DISTINCT date_trunc('" + unit.label() + "', TIMESTAMP '1968-11-20' + to_hours(range * "
                        + (unit == GroupKey.Unit.HOUR ? 3 : 24)
                        + ")) AS day, day AS n FROM range(6000) WHERE hash(day) % 5 > 0");
        Function<String, LocalDateTime> read =
                text -> LocalDateTime.parse(text.substring(0, 19).replace(' ', 'T'));
        List<LocalDateTime> starts = table.rows().stream().map(read).toList();
        Set<LocalDateTime> present = Set.copyOf(starts);

        for (GroupKey.Unit back : new Periods("day", unit).unitsBack()) {
            int count = back == GroupKey.Unit.YEAR ? 1 : 3;
            List<String> expected = starts.stream()
                    .map(start -> samePeriod(start, unit, count, back)
                            .filter(present::contains)
                            .map(found -> Values.text(found, "UTC"))
                            .orElse("∅"))
                    .toList();
            assertThat(table.values(before(unit, count, back))).as("by " + back).isEqualTo(expected);
            assertThat(expected).anyMatch(value -> !value.equals("∅"));
        }
    }

    private static Optional<LocalDateTime> samePeriod(
            LocalDateTime start, GroupKey.Unit unit, int count, GroupKey.Unit back) {
        if (unit == GroupKey.Unit.WEEK && back == GroupKey.Unit.YEAR) {
            return Optional.of(start.minus(count, IsoFields.WEEK_BASED_YEARS))
                    .filter(found -> found.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR)
                            == start.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR));
        }
        return Optional.of(start.minus(
                        count,
                        back == GroupKey.Unit.QUARTER ? IsoFields.QUARTER_YEARS : ChronoUnit.valueOf(back + "S")))
                .filter(found ->
                        back.compareTo(GroupKey.Unit.MONTH) > 0 || found.getDayOfMonth() == start.getDayOfMonth());
    }

    @Test
    void datesFromRandomPartsAgreeWithTheCalendar() {
        TestTable table = TestTable.select(
                folder,
                "SELECT (1899 + hash(range, 1) % 200)::INT AS year, (hash(range, 2) % 14)::INT AS month, (hash(range, 3) % 33)::INT AS day,"
                        + " (hash(range, 4) % 26)::INT - 1 AS hour, (hash(range, 5) % 62)::INT AS minute, (hash(range, 6) % 62)::INT AS second FROM range(3000)");
        List<String> expected = table.rows().stream()
                .map(row -> {
                    int[] parts = Stream.of(row.split("\\|", -1))
                            .mapToInt(Integer::parseInt)
                            .toArray();
                    try {
                        return Values.text(
                                LocalDateTime.of(parts[0], parts[1], parts[2], parts[3], parts[4], parts[5]), "UTC");
                    } catch (DateTimeException none) {
                        return "∅";
                    }
                })
                .toList();

        assertThat(table.values(DateFromParts.guessed(table.dataset().schema())))
                .isEqualTo(expected);
    }

    @Test
    void correlationsOfRandomGroupsAgreeWithTheFormula() {
        TestTable table = TestTable.select(
                folder,
                "SELECT range % 3 AS g, (hash(range) % 100)::INT AS x, (x * (g - 1) + (hash(range, 1) % 80)::INT)::DECIMAL(9,2) AS y FROM range(3000)");
        List<double[]> rows = table.rows().stream()
                .map(row -> Stream.of(row.split("\\|", -1))
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .toList();
        List<String> found = table.rows(Summarise.by(
                List.of("g"), Measure.of("r", Statistic.CORRELATION, "x").against("y")));

        for (int group = 0; group < 3; group++) {
            int key = group;
            ToDoubleFunction<ToDoubleFunction<double[]>> mean = value -> rows.stream()
                    .filter(row -> row[0] == key)
                    .mapToDouble(value)
                    .average()
                    .orElseThrow();
            double x = mean.applyAsDouble(row -> row[1]);
            double y = mean.applyAsDouble(row -> row[2]);
            double expected = mean.applyAsDouble(row -> (row[1] - x) * (row[2] - y))
                    / Math.sqrt(mean.applyAsDouble(row -> Math.pow(row[1] - x, 2))
                            * mean.applyAsDouble(row -> Math.pow(row[2] - y, 2)));
            assertThat(Double.parseDouble(found.get(group).substring(2))).isCloseTo(expected, within(1e-9));
        }
    }
}

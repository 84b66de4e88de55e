package wigeon.engine.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.Engine;
import wigeon.engine.TestEngine;
import wigeon.engine.job.Job;
import wigeon.engine.render.sql.SqlRenderer;
import wigeon.engine.result.Result;
import wigeon.engine.result.Results;
import wigeon.engine.schema.Column;
import wigeon.engine.source.dataset.Dataset;

class ProfilerTest {
    private final Engine engine = TestEngine.engine();
    private final Job job = new Job();
    private Profiler profiler = new Profiler(engine.database());
    private Results results = engine.results();

    @TempDir
    Path folder;

    private Dataset data(String select) {
        return TestEngine.open(TestEngine.parquet(folder.resolve(UUID.randomUUID() + ".parquet"), select));
    }

    private Result result(Dataset dataset) {
        return results.compute(engine.planner().plan(dataset, List.of(), job), 0, job);
    }

    private Profile profile(Result result) {
        return profiler.profiles(result, result.schema().columns(), job).get(0);
    }

    private Result values(String list) {
        return result(data("SELECT unnest(" + list + ") AS value"));
    }

    @Test
    void aFewWholeNumbersGetABarEach() {
        Profile profile = profile(values("[1, 1, 3, NULL]"));
        assertThat(profile.bars())
                .containsExactly(
                        new Bar.Range("1", "1", true, 2),
                        new Bar.Range("2", "2", true, 0),
                        new Bar.Range("3", "3", true, 1));
        assertThat(profile.missing()).isEqualTo(1);
    }

    @Test
    void rangesBeginAtRoundNumbersAndEndAtTheMaximum() {
        assertThat(profile(values("range(-3, 121)")).bars())
                .startsWith(new Bar.Range("-3", "-1", true, 3), new Bar.Range("0", "4", true, 5))
                .endsWith(new Bar.Range("120", "120", true, 1));
    }

    @Test
    void aFewFarOffValuesShareOneBarRatherThanSqueezeTheRest() {
        Profile profile = profile(result(data("SELECT if(range < 2, 208 + range, 1 + range % 3) FROM range(302)")));
        assertThat(profile.bars())
                .containsExactly(
                        new Bar.Range("1", "1", true, 100),
                        new Bar.Range("2", "2", true, 100),
                        new Bar.Range("3", "3", true, 100),
                        new Bar.Range("4", "209", true, 2));
        assertThat(profile.tails()).isEqualTo(new Tails(false, true));
    }

    @Test
    void barsOfAveragesReachJustBeyondThemSoThatAFilterSurvivesRounding() {
        Profile profile = profile(values("[10 / 3, 71 / 3]"));
        assertThat(profile.range(0, profile.bars().size() - 1)).isEqualTo(new Bar.Range("3.333", "23.67", true, 2));
        assertThat(profile.span()).contains(new Profile.Span("3.3333333333333335", "23.666666666666668"));
    }

    @Test
    void aYearOfDatesGetsABarAMonth() {
        Profile profile = profile(result(data("SELECT DATE '2020-01-01' + CAST(range AS INTEGER) FROM range(366)")));
        assertThat(profile.bars()).hasSize(12).contains(new Bar.Range("2020-02-01", "2020-02-29", true, 29));
    }

    @Test
    void momentsAreCutOnTheClocksOfTheirZone() {
        Column column = new Column("at", Column.INSTANT, "Asia/Kolkata");
        assertThat(TimeCuts.between(column, "2020-01-01 00:00:00+00", "2020-01-25 00:00:00+00"))
                .startsWith("2020-01-01 18:30:00+00", "2020-01-02 18:30:00+00");
    }

    @Test
    void textGetsItsCommonestValuesFirstAndEmptyTextIsNotMissing() {
        Profile profile = profile(values("['b', 'a', '', 'b', NULL, 'B']"));
        assertThat(profile.bars())
                .containsExactly(
                        new Bar.Value("b", 2), new Bar.Value("", 1), new Bar.Value("a", 1), new Bar.Value("B", 1));
        assertThat(profile.distinct()).isEqualTo(4);
        assertThat(profile.approximate()).isFalse();
    }

    @Test
    void quartilesAreThoseOfSpreadsheetsAndLeaveOutNanAndInfinity() {
        Result result = values("CAST(['1', '2', '2', '10', '20', '40', 'nan', 'inf', '-inf', NULL] AS DOUBLE[])");
        Profile profile = profile(result);
        Details details = profiler.details(result, profile, job);
        assertThat(profile.span()).contains(new Profile.Span("1.0", "40.0"));
        assertThat(profile.outsideBars()).isEqualTo(2);
        assertThat(details.quartiles()).map(Double::valueOf).containsExactly(2.0, 6.0, 17.5);
        assertThat(Double.valueOf(details.mean().orElseThrow())).isCloseTo(12.5, within(1e-12));
        assertThat(details.distinct()).isEqualTo(7);
        assertThat(details.frequent()).startsWith(new Bar.Value("2.0", 2));
    }

    @Test
    void hugeWholeNumbersKeepEveryDigit() {
        Result result = values("[9223372036854775805, 9223372036854775806, 9223372036854775807]");
        assertThat(profiler.details(result, profile(result), job).quartiles())
                .containsExactly("9223372036854775805.5", "9223372036854775806", "9223372036854775806.5");
    }

    @Test
    void columnsWithNothingInThemHaveNoBarsAndNoFigures() {
        for (String list : List.of(
                "CAST([NULL] AS DOUBLE[])",
                "CAST([NULL] AS VARCHAR[])",
                "CAST([] AS DATE[])",
                "CAST(['nan'] AS DOUBLE[])")) {
            Result result = values(list);
            Profile profile = profile(result);
            Details details = profiler.details(result, profile, job);
            assertThat(profile.bars()).isEmpty();
            assertThat(details.quartiles()).isEmpty();
            assertThat(details.mean()).isEmpty();
        }
    }

    @Test
    void withTooManyDifferentValuesFiguresAreMarkedAsEstimatesButCountsStayExact() {
        profiler = new Profiler(engine.database(), 100);
        results = new Results(engine.database(), 1);
        Result result =
                result(data("SELECT if(range % 4 = 0, 'often', 'v' || range) AS best, range AS e FROM range(20000)"));
        List<Profile> profiles = profiler.profiles(result, result.schema().columns(), job);
        assertThat(profiles.get(0).approximate()).isTrue();
        assertThat(profiles.get(0).bars()).startsWith(new Bar.Value("often", 5000));
        assertThat(profiler.details(result, profiles.get(0), job).approximate()).isTrue();
        Details numbers = profiler.details(result, profiles.get(1), job);
        assertThat(numbers.approximate()).isTrue();
        assertThat(Double.valueOf(numbers.quartiles().get(1))).isCloseTo(10_000, within(200.0));
        assertThat(Double.valueOf(numbers.mean().orElseThrow())).isCloseTo(9999.5, within(1e-6));
    }

    /** Each expression makes a column from {@code n}, the numbers 0 to 199, and {@code r}, a fixed shuffle of them. */
    @TestFactory
    Stream<DynamicTest> aFilterKeepsExactlyTheRowsThatItsBarsCounted() {
        return Stream.of(
                        "r - 100",
                        "CAST(r + 56 AS UTINYINT)",
                        "CAST(18446744073709551615 - r * 3 AS UBIGINT)",
                        "CAST('99999999999999999999999999999999999999' AS DECIMAL(38, 0)) - r",
                        "CAST(r / 100 - 0.99 AS DECIMAL(3, 2))",
                        "r / 100",
                        "CAST(r / 100 + 0.1 AS FLOAT)",
                        "1 + n % 3 * 2.220446049250313e-16",
                        "(r - 100) * 1.7e306",
                        "r * 5e-324",
                        "CAST(['nan', 'inf', '-inf', '-0.0', '0.0', '0.3'][n % 7] AS DOUBLE)",
                        "7.5",
                        "CASE n WHEN 0 THEN -1e9 WHEN 1 THEN 1e300 ELSE r / 7 END",
                        "CASE n WHEN 0 THEN -9999 WHEN 1 THEN 9999 ELSE r % 30 END",
                        "if(n = 0, TIMESTAMP '2088-01-01', TIMESTAMP '2020-01-01' + to_hours(r))",
                        "if(n = 0, DATE '1900-01-01', DATE '2020-01-01' + CAST(r AS INTEGER))",
                        "DATE '1969-06-01' + CAST(r * 9 AS INTEGER)",
                        "CAST(['infinity', '2020-02-29', '-infinity', '0001-01-01'][n % 5] AS DATE)",
                        "TIMESTAMP '2020-01-01' + to_hours(r * 3)",
                        "TIMESTAMP '2020-01-01' + to_microseconds(r * 100001)",
                        "make_timestamp_ns(1600000000000000001 + r * 100000007)",
                        "TIMESTAMPTZ '2021-03-27 00:00:00+00' + to_minutes(r * 30)",
                        "TIME '00:00:00.5' + to_minutes(r * 7)",
                        "n % 3 = 0",
                        "['a', 'A', '', ' a', 'it''s', '50%', 'NULL', chr(10)][n % 9]",
                        "[n % 3, NULL]",
                        "{'a': n % 2, 'b': ['x, y']}",
                        "CAST('\\x00' || n % 2 AS BLOB)",
                        "CAST('00000000-0000-0000-0000-00000000000' || n % 3 AS UUID)")
                .map(expression -> DynamicTest.dynamicTest(expression, () -> checkFilters(expression)));
    }

    private void checkFilters(String expression) {
        Dataset dataset = data("SELECT if(n = 17, NULL, " + expression
                + ") AS \"k0\" FROM (SELECT range AS n, range * 37 % 200 AS r FROM range(200))");
        Result result = result(dataset);
        Profile profile = profile(result);
        int last = profile.bars().size() - 1;
        assertThat(last).isBetween(0, Ranges.MOST - 1);
        List<List<Bar>> choices = new ArrayList<>(List.of(profile.chosen(0, last), profile.chosen(last / 3, last / 2)));
        IntStream.rangeClosed(0, last).forEach(bar -> choices.add(profile.chosen(bar, bar)));
        profiler.details(result, profile, job).frequent().stream()
                .filter(value -> !String.valueOf(value.value()).endsWith("infinity"))
                .limit(6)
                .forEach(value -> choices.add(List.of(value)));
        String counts = choices.stream()
                .map(bars -> engine.planner().plan(dataset, List.of(BarFilter.keeping(profile.column(), bars)), job))
                .map(plan -> "(SELECT count(*) FROM ("
                        + SqlRenderer.render(plan.finished()).sql() + "))")
                .collect(Collectors.joining(", ", "SELECT unnest([", "])"));
        assertThat(TestEngine.lines(counts))
                .as("%s", choices)
                .isEqualTo(choices.stream()
                        .map(bars -> String.valueOf(
                                bars.stream().mapToLong(Bar::rows).sum()))
                        .toList());
    }
}

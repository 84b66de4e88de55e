package wigeon.engine.step;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.job.Job;
import wigeon.engine.plan.Status;
import wigeon.engine.render.sql.SqlRenderer;
import wigeon.engine.step.condition.Comparison;
import wigeon.engine.step.condition.Conditions;
import wigeon.engine.step.condition.Operator;
import wigeon.engine.step.input.SortKey;
import wigeon.engine.step.measure.GroupKey;
import wigeon.engine.step.measure.Measure;
import wigeon.engine.step.measure.Statistic;
import wigeon.engine.step.recipe.GroupFigure;

/** Each kind of step, as SQL and as rows. */
class StepsTest {
    @TempDir
    Path folder;

    private TestTable sales;

    @BeforeEach
    void makeTable() {
        sales = TestTable.of(
                folder,
                "shop, item, n",
                "('b', 'tea', 2), ('a', 'tea', NULL), ('b', 'jam', 5), (NULL, 'jam', 2), ('a', 'jam', 1)");
    }

    @Test
    void aSummaryComesInTheOrderOfItsKeys() {
        Step step = Summarise.by(List.of("shop"), Measure.rows("rows"), Measure.of("total", Statistic.SUM, "n"));

        assertThat(sales.sql(step))
                .isEqualTo(
                        "SELECT \"shop\", count(*) AS \"rows\", sum(\"n\") AS \"total\" FROM source GROUP BY \"shop\"");
        assertThat(sales.rows(step)).containsExactly("a|2|1", "b|2|7", "∅|1|2");
    }

    @Test
    void everyStatisticSkipsMissingValues() {
        TestTable table = TestTable.of(folder, "n", "(1.0), (NULL), (2.0), (2.0), (7.0)");
        Measure[] measures = Stream.of(
                        Statistic.FILLED,
                        Statistic.DISTINCT,
                        Statistic.AVERAGE,
                        Statistic.MEDIAN,
                        Statistic.MINIMUM,
                        Statistic.MAXIMUM,
                        Statistic.PERCENTILE)
                .map(statistic -> new Measure(statistic.name(), statistic, "n", "75", null))
                .toArray(Measure[]::new);

        assertThat(table.rows(Summarise.by(List.of(), measures))).containsExactly("4|3|3.0|2.0|1.0|7.0|3.25");
        assertThat(Double.parseDouble(
                        table.rows(Summarise.by(List.of(), Measure.of("sd", Statistic.STANDARD_DEVIATION, "n")))
                                .get(0)))
                .isCloseTo(Math.sqrt(22 / 3.0), within(1e-12));
    }

    @Test
    void aMeasureMayHaveItsOwnCondition() {
        Conditions tea = Conditions.all(Comparison.of("item", Operator.IS, "tea"));
        Step step = Summarise.by(
                List.of("shop"),
                Measure.rows("teas").onlyWhere(tea),
                Measure.of("all", Statistic.PERCENT_OF_ROWS, ""),
                Measure.of("own", Statistic.PERCENT_OF_GROUP, "").onlyWhere(tea));

        assertThat(sales.rows(step)).containsExactly("a|1|40.0|50.0", "b|1|40.0|50.0", "∅|0|20.0|0.0");
    }

    @Test
    void sumsOfWholeNumbersKeepEveryDigit() {
        TestTable table = TestTable.of(folder, "n", "(9223372036854775807), (9223372036854775806)");

        assertThat(table.rows(Summarise.by(List.of(), Measure.of("total", Statistic.SUM, "n"))))
                .containsExactly("18446744073709551613");
    }

    @Test
    void datesAreGroupedOnTheClocksOfTheirZone() {
        TestTable table = TestTable.of(
                        folder,
                        "stamp",
                        "(TIMESTAMPTZ '2021-03-01 03:30:00+00'), (TIMESTAMPTZ '2021-03-01 05:30:00+00')")
                .inZone("America/New_York");
        Function<GroupKey.Unit, List<String>> by =
                unit -> table.rows(new Summarise(List.of(new GroupKey("stamp", unit)), List.of(Measure.rows("rows"))));

        assertThat(by.apply(GroupKey.Unit.YEAR)).containsExactly("2021-01-01|2");
        assertThat(by.apply(GroupKey.Unit.MONTH)).containsExactly("2021-02-01|1", "2021-03-01|1");
        assertThat(by.apply(GroupKey.Unit.WEEK)).containsExactly("2021-02-22|1", "2021-03-01|1");
        assertThat(by.apply(GroupKey.Unit.HOUR)).containsExactly("2021-02-28 22:00:00|1", "2021-03-01 00:00:00|1");
        assertThat(table.plan(Summarise.by(List.of(), Measure.of("last", Statistic.MAXIMUM, "stamp")))
                        .finished()
                        .schema()
                        .columns()
                        .get(0)
                        .zone())
                .isEqualTo("America/New_York");
    }

    @Test
    void aSortIsStableAndOutlivesItsColumn() {
        Step[] steps = {Sort.by("n", true), ChooseColumns.of(List.of("item", "shop"))};

        assertThat(sales.sql(steps)).isEqualTo("SELECT \"item\", \"shop\", \"n\" AS \"_n\" FROM step_1");
        assertThat(SqlRenderer.render(sales.plan(steps).finished()).sql())
                .endsWith("ORDER BY \"_n\" DESC NULLS LAST, row_number() OVER ()");
        assertThat(sales.rows(steps)).containsExactly("jam|b", "tea|b", "jam|∅", "jam|a", "tea|a");
    }

    @Test
    void textSortsAsInADictionary() {
        assertThat(TestTable.of(folder, "t", "('Zoe'), ('émile'), ('adam'), ('Frank')")
                        .rows(Sort.by("t", false)))
                .containsExactly("adam", "émile", "Frank", "Zoe");
    }

    @Test
    void columnsCanBeChosenHiddenAndRenamed() {
        Step choose = new ChooseColumns(
                List.of(new ChooseColumns.Choice("n", "shop"), new ChooseColumns.Choice("shop", "n")));

        assertThat(sales.sql(choose)).isEqualTo("SELECT \"n\" AS \"shop\", \"shop\" AS \"n\" FROM source");
        assertThat(sales.rows(choose)).startsWith("2|b");
        assertThat(sales.sql(new HideColumns(List.of("item")))).isEqualTo("SELECT \"shop\", \"n\" FROM source");
        assertThat(sales.rows(new HideColumns(List.of("item")))).startsWith("b|2");
        assertThat(sales.sql(new RenameColumn("n", "sold")))
                .isEqualTo("SELECT \"shop\", \"item\", \"n\" AS \"sold\" FROM source");
        assertThat(sales.rows(new RenameColumn("n", "sold"))).startsWith("b|tea|2");
        assertThat(sales.fault(new RenameColumn("n", "SHOP"))).contains("Two columns would be called");
    }

    @Test
    void firstRowsFollowTheSort() {
        assertThat(sales.sql(new FirstRows(2))).isEqualTo("SELECT * FROM source LIMIT 2");
        assertThat(sales.rows(Sort.by("n", false), new FirstRows(2))).containsExactly("a|jam|1", "b|tea|2");
    }

    @Test
    void topRowsAreTakenFromEachGroup() {
        Step step = new TopRows(1, new SortKey("n", true), List.of("item"));

        assertThat(sales.sql(step))
                .endsWith(
                        "QUALIFY row_number() OVER (PARTITION BY \"item\" ORDER BY \"n\" DESC NULLS LAST, \"_row\") <= 1");
        assertThat(sales.rows(step)).containsExactly("b|jam|5", "b|tea|2");
    }

    @Test
    void theFirstOfEachSetOfDuplicatesIsKept() {
        Step step = new RemoveDuplicates(List.of("n"));

        assertThat(sales.sql(step)).endsWith("QUALIFY row_number() OVER (PARTITION BY \"n\" ORDER BY \"_row\") <= 1");
        assertThat(sales.rows(step)).containsExactly("b|tea|2", "a|tea|∅", "b|jam|5", "a|jam|1");
    }

    @Test
    void aSampleIsRepeatableSpreadOutAndInOrder() {
        TestTable table = TestTable.select(folder, "SELECT range AS n FROM range(10000)");
        List<Long> sample =
                table.rows(new RandomSample(200, 1)).stream().map(Long::valueOf).toList();

        assertThat(table.sql(new RandomSample(200, 1)))
                .contains("ORDER BY hash(")
                .endsWith("LIMIT 200");
        assertThat(sample)
                .hasSize(200)
                .isSorted()
                .doesNotHaveDuplicates()
                .filteredOn(n -> n < 5000)
                .hasSizeBetween(75, 125);
        assertThat(table.rows(new RandomSample(200, 1))).map(Long::valueOf).isEqualTo(sample);
        assertThat(table.rows(new RandomSample(200, 2)))
                .map(Long::valueOf)
                .filteredOn(sample::contains)
                .hasSizeLessThan(20);
    }

    @Test
    void pivotingWiderKeepsTheMissingValue() {
        Step step = new PivotWider(List.of("item"), "shop", Statistic.SUM, "n");

        assertThat(sales.sql(step))
                .contains(
                        "sum(\"n\") FILTER (WHERE \"shop\" = 'a') AS \"a\"",
                        "FILTER (WHERE \"shop\" IS NULL) AS \"missing\"");
        assertThat(sales.rows(step)).containsExactly("jam|1|5|2", "tea|∅|2|∅");
        assertThat(TestTable.select(folder, "SELECT range AS n FROM range(501)")
                        .fault(new PivotWider(List.of(), "n", Statistic.ROWS, "")))
                .contains("more than 500");
    }

    @Test
    void pivotingWiderTakesItsTotalFromTheRowsAndCanFillBlanksWithZero() {
        TestTable table = TestTable.of(
                folder, "item, shop, n", "('jam', 'a', 1), ('jam', 'a', 2), ('jam', 'Total', 9), ('tea', 'a', 4)");
        Step step = new PivotWider(List.of("item"), "shop", Statistic.AVERAGE, "n", true, true);

        assertThat(table.names(step)).containsExactly("item", "a", "Total_2", "Total");
        assertThat(table.rows(step)).containsExactly("jam|1.5|9.0|4.0", "tea|4.0|0.0|4.0");
    }

    @Test
    void pivotingLongerKeepsMissingValues() {
        TestTable table = TestTable.of(folder, "id, x, y", "('p', 1, 2.5), ('q', NULL, 3.5)");
        Step step = new PivotLonger(List.of("x", "y"), "name", "value");

        assertThat(table.sql(step))
                .isEqualTo(
                        "SELECT \"id\", unnest(['x', 'y']) AS \"name\", unnest([CAST(\"x\" AS DECIMAL(18,1)), CAST(\"y\" AS DECIMAL(18,1))]) AS \"value\" FROM source");
        assertThat(table.rows(step)).containsExactly("p|x|1.0", "p|y|2.5", "q|x|∅", "q|y|3.5");
    }

    @Test
    void appendedRowsAreMatchedByNameAndComeLast() {
        TestTable more = TestTable.of(folder, "N, shop, note", "('many', 'c', 'late')");
        Step step = new Append(more.source(), List.of());

        assertThat(sales.sql(step)).contains("UNION ALL");
        assertThat(sales.rows(Sort.by("n", true), new FirstRows(2), step))
                .containsExactly("b|jam|5|∅", "b|tea|2|∅", "c|∅|many|late");
        assertThat(sales.plan(step).status(1))
                .isEqualTo(new Status.Fine(List.of(
                        "Missing in the added rows: item.",
                        "Only in the added rows: note.",
                        "Now text, because the two have different types: n.")));
    }

    @Test
    void aSqlStepSeesTheRowsInOrderAndNoHiddenColumns() {
        Step step = SqlStep.of("SELECT *, n * 2 AS twice FROM previous LIMIT 2; -- doubled");

        assertThat(sales.sql(step))
                .startsWith("WITH previous AS (SELECT \"shop\", \"item\", \"n\" FROM source)")
                .contains("n * 2 AS twice FROM previous LIMIT 2 )");
        assertThat(sales.rows(Sort.by("item", false), new HideColumns(List.of("item")), step))
                .containsExactly("b|5|10", "∅|2|4");
        assertThat(sales.rows(SqlStep.of("SELECT shop, count(*) FROM previous GROUP BY shop")))
                .containsExactly("a|2", "b|2", "∅|1");
        assertThat(sales.rows(SqlStep.of("SELECT shop FROM previous ORDER BY n DESC LIMIT 1")))
                .containsExactly("b");
    }

    @Test
    void theOrderHoldsWhenSeveralThreadsRead() {
        TestTable big = TestTable.select(folder, "SELECT range AS id, range % 7 AS k FROM range(400000)");
        TestTable keys = TestTable.of(folder, "k, label", "(1, 'one')");
        Step someKeys = Filter.keep(Comparison.of("k", Operator.ONE_OF, "0", "1", "2", "3", "4", "5"));
        Step join = new Join(keys.source(), Join.Kind.LEFT, List.of(new Join.Key("k", "k")), List.of());
        Step average = new NewColumn("mean", new GroupFigure(Statistic.AVERAGE, "id", List.of("k")));
        Step append = new Append(
                TestTable.select(folder, "SELECT range AS id FROM range(400000, 600000)")
                        .source(),
                List.of());
        Step sorted = SqlStep.of("SELECT id FROM previous GROUP BY id ORDER BY id");
        for (Step step :
                List.of(someKeys, join, average, append, sorted, new PivotLonger(List.of("k"), "name", "value"))) {
            String ids = SqlRenderer.render(
                            big.plan(step, ChooseColumns.of(List.of("id"))).finished())
                    .sql();

            assertThat(TestEngine.engine().database().rows(new Job(), ids).stream()
                            .mapToLong(row -> row.whole(0))
                            .toArray())
                    .hasSizeGreaterThan(300_000)
                    .isSorted();
        }
    }
}

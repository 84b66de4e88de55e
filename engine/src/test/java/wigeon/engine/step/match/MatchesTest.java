package wigeon.engine.step.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.job.Job;
import wigeon.engine.plan.Audit;
import wigeon.engine.plan.Plan;
import wigeon.engine.step.Append;
import wigeon.engine.step.ChooseColumns;
import wigeon.engine.step.CompareWith;
import wigeon.engine.step.Filter;
import wigeon.engine.step.Join;
import wigeon.engine.step.Step;
import wigeon.engine.step.Summarise;
import wigeon.engine.step.TestTable;
import wigeon.engine.step.condition.Comparison;
import wigeon.engine.step.condition.Operator;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.measure.Measure;

class MatchesTest {
    @TempDir
    Path folder;

    private static Join join(TestTable other, JoinMatch match, String brought, Join.Key... keys) {
        return new Join(other.source(), Join.Kind.LEFT, List.of(keys), List.of(new Rename(brought, brought)), match);
    }

    private static List<String> doubts(Plan plan) {
        return Audit.doubts(plan, TestEngine.engine().database(), new Job());
    }

    @Test
    void theFirstMatchAddsNoRowsAndNoWarning() {
        TestTable orders = TestTable.of(folder, "id", "(2), (1), (2)");
        TestTable names = TestTable.of(folder, "id, name", "(2, 'z'), (1, 'b'), (2, 'a')");
        Join first = join(names, new JoinMatch.First(), "name", new Join.Key("id", "id"));

        assertThat(orders.rows(first)).containsExactly("2|z", "1|b", "2|z");
        assertThat(doubts(orders.plan(first))).isEmpty();
    }

    @Test
    void theNearestEarlierPriceIsThatInForceForEachProduct() {
        TestTable sales = TestTable.of(
                folder,
                "item, sold",
                "('tea', TIMESTAMP '2024-03-01 10:00'), ('jam', TIMESTAMP '2024-01-01'), ('tea', TIMESTAMP '2024-02-29')");
        TestTable prices = TestTable.of(
                folder,
                "item, since, price",
                "('tea', DATE '2024-03-01', 3), ('tea', DATE '2024-01-01', 2), ('jam', DATE '2024-02-01', 5)");
        Join join = join(prices, new NearestEarlier("sold", "since"), "price", new Join.Key("item", "item"));

        assertThat(sales.rows(join, ChooseColumns.of(List.of("price")))).containsExactly("3", "∅", "2");
        assertThat(doubts(sales.plan(join))).singleElement().asString().contains("Without a match: 1 row", "jam");
    }

    @Test
    void aRangeOfDatesHoldsAllOfItsLastDayAndMayBeOpen() {
        TestTable events = TestTable.of(
                folder,
                "seen",
                "(TIMESTAMP '2024-01-31 10:00'), (TIMESTAMP '2030-01-01'), (TIMESTAMP '2023-12-31 23:59')");
        TestTable terms = TestTable.of(
                folder,
                "opens, closes, term",
                "(DATE '2024-01-01', DATE '2024-01-31', 'a'), (DATE '2024-02-01', NULL, 'b'), (NULL, NULL, 'blank')");

        assertThat(events.rows(
                        join(terms, new WithinRange("seen", "opens", "closes", false), "term"),
                        ChooseColumns.of(List.of("term"))))
                .containsExactly("a", "b", "∅");
    }

    @Test
    void rangesThatShareAnEndAreReportedUnlessItIsLeftOut() {
        TestTable marks = TestTable.of(folder, "mark", "(10), (10), (3)");
        TestTable bands = TestTable.of(folder, "low, high, band", "(0, 10, 'fail'), (10, 20, 'pass')");

        assertThat(doubts(marks.plan(join(bands, new WithinRange("mark", "low", "high", false), "band"))))
                .singleElement()
                .asString()
                .contains("Several matches: 2 rows", "adds 2 rows");
        assertThat(marks.rows(join(bands, new WithinRange("mark", "low", "high", true), "band")))
                .containsExactly("10|pass", "10|pass", "3|fail");
    }

    @Test
    void everyPairingTellsItsSizeAndWaitsIfThatIsLarge() {
        TestTable some = TestTable.select(folder, "SELECT range AS a FROM range(2000)");
        TestTable more = TestTable.select(folder, "SELECT range AS b FROM range(600)");
        Step few = Filter.keep(Comparison.of("a", Operator.LESS_THAN, "2"));

        assertThat(some.plan(few, join(more, new EveryPairing(false), "b")).notes())
                .singleElement()
                .asString()
                .endsWith("make 1,200 rows.");
        assertThatThrownBy(() ->
                        some.plan(join(more, new EveryPairing(false), "b")).finished())
                .hasMessageContaining("make 1,200,000 rows. Tick");
        assertThat(some.rows(join(more, new EveryPairing(true), "b"), Summarise.by(List.of(), Measure.rows("n"))))
                .containsExactly("1200000");
    }

    @Test
    void aComparisonGivesOldAndNewValuesAndReportsRepeatedKeys() {
        TestTable january =
                TestTable.of(folder, "id, plan, owed", "(1, NULL, 5), (2, 'a', 5), (3, 'a', 1), (NULL, 'x', 0)");
        TestTable february = TestTable.of(
                folder, "ID, plan, owed", "(4, 'b', 2), (2, NULL, 6), (1, NULL, 5), (NULL, 'x', 0), (4, 'c', 2)");
        CompareWith step = new CompareWith(february.source(), List.of(new Join.Key("id", "id")), false, List.of());

        assertThat(january.names(step))
                .containsExactly("change", "id", "changed_columns", "plan_old", "plan_new", "owed_old", "owed_new");
        assertThat(january.rows(step))
                .containsExactly(
                        "changed|2|plan, owed|a|∅|5|6",
                        "removed|3|∅|a|∅|1|∅",
                        "added|4|∅|∅|b|∅|2",
                        "added|4|∅|∅|c|∅|2");
        assertThat(doubts(january.plan(step)))
                .singleElement()
                .asString()
                .contains("Repeated in table2.parquet: 1 key, such as “4”");
        assertThat(january.rows(new CompareWith(february.source(), step.keys(), true, List.of("plan", "owed"))))
                .containsExactly("added|3|∅", "removed|4|∅", "removed|4|∅");
    }

    @Test
    void appendingNamesEachRowsTableAndSaysWhenRowsAreThereAlready() {
        TestTable first = TestTable.of(folder, "n", "(1)");
        TestTable second = TestTable.of(folder, "n", "(2)");
        Append below = new Append(second.source(), List.of(), "from");

        assertThat(first.plan(below).notes()).isEmpty();
        assertThat(first.rows(below, below))
                .containsExactly("1|table1.parquet", "2|table2.parquet", "2|table2.parquet");
        assertThat(first.plan(below, below).notes()).singleElement().asString().contains("Step 2", "counts twice");
        assertThat(first.plan(new Append(first.source(), List.of())).notes())
                .singleElement()
                .asString()
                .contains("counts twice");
    }
}

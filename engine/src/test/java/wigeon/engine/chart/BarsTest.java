package wigeon.engine.chart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static wigeon.engine.chart.TestCharts.amounts;
import static wigeon.engine.chart.TestCharts.chart;
import static wigeon.engine.chart.TestCharts.labels;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wigeon.engine.TestEngine;
import wigeon.engine.chart.query.Charts;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.relation.Relation;

class BarsTest {
    private static final ChartSpec BARS = ChartSpec.of(ChartKind.BAR, "k", "v");

    @Test
    void rowsThatShareABarAreCombinedAsChosen() {
        String rows = "FROM (VALUES ('a', 1), ('a', 2), ('a', 9), ('a', NULL)) t(k, v)";
        Map<Combine, String> expected = Map.of(
                Combine.SUM,
                "a=12",
                Combine.AVERAGE,
                "a=4",
                Combine.MEDIAN,
                "a=2",
                Combine.MINIMUM,
                "a=1",
                Combine.MAXIMUM,
                "a=9",
                Combine.COUNT,
                "a=3");
        for (Combine combine : Combine.values()) {
            ChartData data = chart(BARS.with(combine), rows);
            assertThat(amounts(data)).containsExactly(expected.get(combine));
            assertThat(data.measure().combined()).isTrue();
            assertThat(data.notes()).containsExactly("Left out: 1 row with no v.");
        }
        assertThat(amounts(chart(BARS.with(Role.Y, null), rows))).containsExactly("a=4");
    }

    @Test
    void aSmallTableKeepsItsOrderAndIsNotCalledCombined() {
        ChartData data = chart(BARS, "FROM (VALUES ('low', 2), ('mid', 9), ('high', -1)) t(k, v)");
        assertThat(amounts(data)).containsExactly("low=2", "mid=9", "high=-1");
        assertThat(data.measure().combined()).isFalse();
        assertThat(data.notes()).isEmpty();
    }

    @Test
    void barsKeepTheOrderOfASortEvenForNumbersAndDates() {
        assertThat(amounts(chart(BARS, "FROM (VALUES ('a', 2), ('b', 9), ('c', 5)) t(k, v)", "v DESC")))
                .containsExactly("b=9", "c=5", "a=2");
        assertThat(amounts(chart(BARS, "FROM (VALUES (2011, 2), (2012, 9), (2013, 5)) t(k, v)", "v DESC")))
                .containsExactly("2012=9", "2013=5", "2011=2");
        assertThat(amounts(
                        chart(BARS, "FROM (VALUES (DATE '2020-01-01', 2), (DATE '2020-01-02', 9)) t(k, v)", "v DESC")))
                .containsExactly("2 Jan 2020=9", "1 Jan 2020=2");
    }

    @Test
    void scatteredRowsGiveTheTallestBarFirstAndWeekdaysTheirOwnOrder() {
        assertThat(amounts(chart(BARS, "FROM (VALUES ('a', 1), ('b', 9), ('a', 3), ('c', 5)) t(k, v)")))
                .containsExactly("b=9", "c=5", "a=2");
        assertThat(amounts(chart(BARS, "FROM (VALUES ('Wed', 1), ('Mon', 2), ('Wed', 3), ('Tue', 5)) t(k, v)")))
                .containsExactly("Mon=2", "Tue=5", "Wed=2");
    }

    @Test
    void otherIsTheAverageOfItsRowsAndNotOfItsCategories() {
        ChartData data = chart(BARS.withMost(2), """
                SELECT k, unnest(vs) AS v
                FROM (VALUES ('a', [7, 7, 7, 7]), ('b', [5, 5, 5, 5]), ('c', [1, 1, 1]), ('d', [13])) t(k, vs)""");
        assertThat(amounts(data)).containsExactly("a=7", "b=5", "Other (2)=4");
        assertThat(data.notes())
                .containsExactly(
                        "Of 4 values of k, the 2 with the most rows are shown; “Other” holds the rows of the other 2.");
    }

    @Test
    void aHiddenOtherIsStillMentioned() {
        ChartData data = chart(
                BARS.withMost(2).with(ChartOption.HIDE_OTHER, true),
                "FROM (VALUES ('a', 4), ('b', 1), ('c', 8), ('d', 2), (NULL, 3)) t(k, v)",
                "v DESC");
        assertThat(amounts(data)).containsExactly("c=8", "a=4", "(missing)=3");
        assertThat(data.notes()).containsExactly("Of 4 values of k, the first 2 are shown.");
    }

    @Test
    void aLeagueTableKeepsItsHeadAndAnAlphabeticalOneItsLargest() {
        String rows = "FROM (VALUES ('a', 4), ('b', 1), ('c', 8), ('d', 2), ('e', 16)) t(k, v)";
        ChartSpec two = BARS.with(Combine.SUM).withMost(2);
        assertThat(amounts(chart(two, rows, "v"))).containsExactly("b=1", "d=2", "Other (3)=28");
        assertThat(amounts(chart(two, rows, "k"))).containsExactly("e=16", "c=8", "Other (3)=7");
    }

    @Test
    void missingEmptyAndHostileTextEachGetTheirOwnBar() {
        ChartSpec spec = ChartSpec.of(ChartKind.BAR, "x\"; --", "place");
        ChartData data = chart(
                spec,
                "FROM (VALUES (NULL, 1), ('', 2), ('it''s 50%s', 3), ('a' || chr(0), NULL)) t(\"x\"\"; --\", place)");
        assertThat(amounts(data)).containsExactly("(empty)=2", "it's 50%s=3", "a\0=∅", "(missing)=1");
    }

    @Test
    void yearsStandOnAnAxisWithoutSeparatorsWhateverTheirType() {
        ChartData data = chart(BARS, "FROM (VALUES (2012.0::DOUBLE, 1500), (2014, 2), (NULL, 3)) t(k, v)", "k");
        assertThat(amounts(data)).containsExactly("2012=1,500", "2014=2");
        assertThat(data.marks()).extracting(Mark::x).containsExactly(2012.0, 2014.0);
        assertThat(data.notes()).containsExactly("Left out: 1 row with no k.");
    }

    @Test
    void longIdsKeepEveryDigit() {
        assertThat(amounts(chart(
                        BARS.with(Role.X, "user_id"),
                        "FROM (VALUES (9007199254740992, 1), (9007199254740993, 2)) t(user_id, v)")))
                .containsExactly("9007199254740992=1", "9007199254740993=2");
    }

    @Test
    void surplusColoursAndPanelsFoldWithoutLosingARow() {
        ChartSpec spec =
                ChartSpec.of(ChartKind.BAR, "k", null).with(Role.COLOUR, "c").with(Role.PANELS, "p");
        ChartData data = chart(
                spec,
                "SELECT i % 2 = 0 AS k, 'c' || i % 21 AS c, nullif('p' || i % 31, 'p0') AS p FROM range(5000) t(i)");
        assertThat(labels(data.series())).hasSize(8).endsWith("Other (14)");
        assertThat(labels(data.panels())).hasSize(13).endsWith("Other (19)", "(missing)");
        assertThat(data.marks(Mark.Amount.class).stream()
                        .mapToDouble(Mark.Amount::value)
                        .sum())
                .isEqualTo(5000);
        assertThat(data.notes()).hasSize(2);
    }

    @Test
    void copyingTheResultFirstChangesNothing() {
        for (int rows : List.of(50, 120_000)) {
            Relation query =
                    TestCharts.query("SELECT 'k' || i % 5 AS k, i AS v FROM range(" + rows + ") t(i)", "v DESC");
            ChartData data =
                    Charts.computeFromFiles(TestEngine.engine().database(), query, BARS.with(Role.Y, null), new Job());
            assertThat(data.marks(Mark.Amount.class))
                    .extracting(bar -> data.x().describe(bar.x()) + "=" + bar.rows())
                    .isEqualTo(Stream.of(4, 3, 2, 1, 0)
                            .map(k -> "k" + k + "=" + rows / 5)
                            .toList());
        }
        assertThat(TestEngine.lines("FROM duckdb_tables() WHERE table_name LIKE 'temporary%'"))
                .isEmpty();
    }

    @Test
    void aChartWhoseColumnsAreGoneOrChangedSaysWhich() {
        assertThatThrownBy(() -> chart(BARS, "SELECT 1 AS k"))
                .isInstanceOf(Problem.class)
                .hasMessageStartingWith("The chart uses “v”, but these rows have no such column.");
        assertThatThrownBy(() -> chart(BARS, "SELECT 1 AS k, 'x' AS v"))
                .hasMessageStartingWith("The chart needs numbers for Y, but the type of “v” is Text.");
    }
}

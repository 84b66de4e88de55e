package wigeon.engine.step;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.duckdb.Session;
import wigeon.engine.job.Job;
import wigeon.engine.render.sql.SqlRenderer;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.step.change.ChangeType;
import wigeon.engine.step.change.CleanText;
import wigeon.engine.step.change.FillMissing;
import wigeon.engine.step.change.ReplaceText;
import wigeon.engine.step.condition.Comparison;
import wigeon.engine.step.condition.Conditions;
import wigeon.engine.step.condition.Operator;
import wigeon.engine.step.input.SortKey;
import wigeon.engine.step.measure.Statistic;
import wigeon.engine.step.recipe.Arithmetic;
import wigeon.engine.step.recipe.Bins;
import wigeon.engine.step.recipe.CombineText;
import wigeon.engine.step.recipe.ExtractText;
import wigeon.engine.step.recipe.GroupFigure;
import wigeon.engine.step.recipe.IfThen;
import wigeon.engine.step.recipe.InSequence;
import wigeon.engine.step.recipe.Operand;
import wigeon.engine.step.recipe.PartOfDate;
import wigeon.engine.step.recipe.Rank;
import wigeon.engine.step.recipe.Recipe;
import wigeon.engine.step.recipe.ShareOfTotal;
import wigeon.engine.step.recipe.TimeBetween;
import wigeon.engine.step.recipe.TypedFormula;

class NewColumnTest {
    @TempDir
    Path folder;

    private static Arithmetic sum(String column, Arithmetic.Sign sign, Operand operand) {
        return new Arithmetic(Operand.ofColumn(column), List.of(new Arithmetic.Next(sign, operand)));
    }

    @Test
    void arithmeticWidensAndGivesMissingForDivisionByZero() {
        TestTable table = TestTable.of(folder, "a, b", "(100::TINYINT, 100::TINYINT), (1::TINYINT, 0::TINYINT)");
        Arithmetic quotient = sum("a", Arithmetic.Sign.DIVIDED_BY, Operand.ofColumn("b"));

        assertThat(table.sql(new NewColumn("c", quotient)))
                .isEqualTo("SELECT *, \"a\" / nullif(\"b\", 0) AS \"c\" FROM source");
        assertThat(table.values(quotient)).containsExactly("1.0", "∅");
        assertThat(table.values(sum("a", Arithmetic.Sign.TIMES, Operand.ofColumn("b"))))
                .containsExactly("10000", "0");
        assertThat(table.values(sum("a", Arithmetic.Sign.MINUS, Operand.ofValue("-1.1"))))
                .containsExactly("101.1", "2.1");
        assertThat(table.fault(new NewColumn("c", sum("a", Arithmetic.Sign.PLUS, Operand.ofValue("b; DROP")))))
                .contains("is not a number");
    }

    @Test
    void aColumnOfTheSameNameIsReplacedWhereItStands() {
        TestTable table = TestTable.of(folder, "a, b", "(2, 'x'), (1, 'y')");
        Step negate = new NewColumn("a", new TypedFormula("-a"));

        assertThat(table.sql(negate)).startsWith("SELECT * REPLACE (");
        assertThat(table.rows(Sort.by("a", false), negate)).containsExactly("-1|y", "-2|x");
    }

    @Test
    void partsOfAMomentAndTheTimeBetweenTwoFollowItsZoneInAnyDuckDb() {
        TestTable table = TestTable.of(
                        folder, "a, b", "(TIMESTAMPTZ '2021-03-14 04:30:00+00', TIMESTAMPTZ '2021-03-14 08:00:00+00')")
                .inZone("America/New_York");
        Stream<Recipe> parts = Stream.of(PartOfDate.Part.values()).map(part -> new PartOfDate(part, "a"));
        List<Recipe> recipes = Stream.concat(
                        parts,
                        Stream.of(
                                new TimeBetween(TimeBetween.Unit.HOURS, "a", "b"),
                                new TypedFormula("TEXT(ADDDAYS(a, 1))")))
                .toList();
        List<Step> steps = new ArrayList<>(List.of(Filter.keep(Comparison.of("a", Operator.IS, "2021-03-13"))));
        recipes.forEach(recipe -> steps.add(new NewColumn("c" + steps.size(), recipe)));
        steps.add(new HideColumns(List.of("a", "b")));
        String sql = SqlRenderer.render(table.plan(steps.toArray(Step[]::new)).finished())
                .sql();

        for (String zone : List.of("UTC", "Asia/Tokyo")) {
            try (Session session = TestEngine.engine().database().session(new Job())) {
                session.execute("SET SESSION TimeZone = '" + zone + "'");
                assertThat(TestEngine.lines(session.rows(sql)))
                        .containsExactly("2021|1|3|March|10|13|72|6|Saturday|2021-03-13|23|30|3.5|2021-03-14 23:30:00");
            }
        }
    }

    @Test
    void textCanBeCleanedSplitAndCombined() {
        TestTable table = TestTable.of(folder, "t, n", "('  o''NEIL,  zoë-ann 7 ', 1), (NULL, 2), (NULL, NULL)");

        assertThat(table.values("t", new CleanText(CleanText.Cleaning.TRIM)))
                .containsExactly("o'NEIL, zoë-ann 7", "∅", "∅");
        assertThat(table.values("t", new CleanText(CleanText.Cleaning.PROPER)))
                .containsExactly("  O'neil,  Zoë-Ann 7 ", "∅", "∅");
        assertThat(table.values("t", new CleanText(CleanText.Cleaning.DIGITS))).startsWith("7");
        assertThat(table.values("t", new ReplaceText(" ", "$1"))).startsWith("$1$1o'NEIL,$1$1zoë-ann$17$1");
        assertThat(table.values(new ExtractText("t", ExtractText.Piece.PART, ",", "", -1)))
                .startsWith("zoë-ann 7");
        assertThat(table.values(new ExtractText("t", ExtractText.Piece.PART, ",", "", 3)))
                .containsOnly("∅");
        assertThat(table.values(new CombineText(List.of("n", "t"), "/")))
                .containsExactly("1/  o'NEIL,  zoë-ann 7 ", "2", "∅");
    }

    @Test
    void ifThenTakesTheFirstCaseThatHoldsAndKeepsCodesAsText() {
        TestTable table = TestTable.of(folder, "n", "(20), (5), (NULL)");
        Function<String, Conditions> over = limit -> Conditions.all(Comparison.of("n", Operator.MORE_THAN, limit));

        assertThat(table.values(new IfThen(
                        List.of(
                                new IfThen.Branch(over.apply("10"), Operand.ofValue("007")),
                                new IfThen.Branch(over.apply("0"), Operand.ofValue("1"))),
                        Operand.BLANK)))
                .containsExactly("007", "1", "∅");
        assertThat(table.values(new IfThen(
                        List.of(new IfThen.Branch(over.apply("10"), Operand.ofValue("10"))), Operand.ofColumn("n"))))
                .containsExactly("10", "5", "∅");
    }

    @Test
    void binsIncludeTheirLowerEnd() {
        TestTable table =
                TestTable.of(folder, "n, x", "(-1, 0.3::DOUBLE), (0, -0.01::DOUBLE), (15, 0.29::DOUBLE), (NULL, NULL)");

        assertThat(table.values(new Bins("n", Bins.Cut.WIDTH, "10"))).containsExactly("-10", "0", "10", "∅");
        assertThat(table.values(new Bins("x", Bins.Cut.WIDTH, "0.1"))).containsExactly("0.3", "-0.1", "0.2", "∅");
        assertThat(table.values(new Bins("n", Bins.Cut.LIMITS, "0, 15")))
                .containsExactly("(1) under 0", "(2) 0 to under 15", "(3) 15 or more", "∅");
        assertThat(table.fault(new NewColumn("c", new Bins("n", Bins.Cut.LIMITS, "15, 0"))))
                .contains("larger than the one before");
    }

    @Test
    void aChangeOfTypeNeverBendsAValue() {
        TestTable table = TestTable.of(folder, "t", "(' 12 '), (''), ('1.5'), ('0x1F')");

        assertThat(table.values("t", new ChangeType(ColumnType.WHOLE_NUMBER, true)))
                .containsExactly("12", "∅", "∅", "∅");
        assertThat(table.values("t", new ChangeType(ColumnType.DECIMAL_NUMBER, true)))
                .containsExactly("12.0", "∅", "1.5", "∅");
        assertThat(table.rows(new FirstRows(2), ChangeColumns.of(new ChangeType(ColumnType.WHOLE_NUMBER, false), "t")))
                .containsExactly("12", "∅");
        assertThatThrownBy(() -> table.values("t", new ChangeType(ColumnType.WHOLE_NUMBER, false)))
                .hasMessageContaining("The value “1.5” in “t” does not fit");
    }

    @Test
    void missingValuesAreFilledInTheColumnsOwnType() {
        TestTable table = TestTable.of(folder, "d, n", "(DATE '2020-01-02', NULL), (NULL, 3)");

        assertThat(table.values("d", new FillMissing(Operand.ofValue("1999-12-31"))))
                .containsExactly("2020-01-02", "1999-12-31");
        assertThat(table.values("n", new FillMissing(Operand.ofValue("0")))).containsExactly("0", "3");
        assertThat(table.fault(ChangeColumns.of(new FillMissing(Operand.ofValue("none")), "n")))
                .contains("is not a number");
    }

    @Test
    void figuresForAGroupLeaveTheRowsInOrder() {
        TestTable table =
                TestTable.of(folder, "g, day, n", "('a', 2, 3), ('b', 1, 4), ('a', 1, 3), ('a', 2, NULL), ('a', 2, 2)");
        List<String> group = List.of("g");
        SortKey byDay = new SortKey("day", false);

        assertThat(table.sql(new NewColumn("c", new GroupFigure(Statistic.SUM, "n", group))))
                .startsWith("SELECT *, sum(\"n\") OVER (PARTITION BY \"g\") AS \"c\"");
        assertThat(table.values(new GroupFigure(Statistic.SUM, "n", group))).containsExactly("8", "4", "8", "8", "8");
        assertThat(table.values(new ShareOfTotal("n", group))).containsExactly("37.5", "100.0", "37.5", "∅", "25.0");
        assertThat(table.values(new Rank(new SortKey("n", true), group))).containsExactly("1", "1", "1", "∅", "3");
        assertThat(table.values(new InSequence(InSequence.Figure.RUNNING_TOTAL, "n", byDay, group)))
                .containsExactly("6", "4", "3", "6", "8");
        assertThat(table.values(new InSequence(InSequence.Figure.PREVIOUS_VALUE, "n", null, group)))
                .containsExactly("∅", "∅", "3", "3", "∅");
        assertThat(table.values(new InSequence(InSequence.Figure.CHANGE, "n", null, List.of())))
                .containsExactly("∅", "1", "-1", "∅", "∅");
        assertThat(table.values(new InSequence(InSequence.Figure.LAST_FILLED, "n", null, group)))
                .containsExactly("3", "4", "3", "3", "2");
    }
}

package wigeon.engine.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wigeon.engine.plan.Plan;
import wigeon.engine.problem.Problem;
import wigeon.engine.step.ChangeColumns;
import wigeon.engine.step.ChooseColumns;
import wigeon.engine.step.Filter;
import wigeon.engine.step.NewColumn;
import wigeon.engine.step.Step;
import wigeon.engine.step.TestTable;
import wigeon.engine.step.change.ReplaceText;
import wigeon.engine.step.condition.Comparison;
import wigeon.engine.step.condition.Operator;
import wigeon.engine.step.recipe.CombineText;
import wigeon.engine.step.recipe.TypedFormula;

/** Each of these would take hours, or more memory than a computer has, if its cost doubled at every level. */
class RunawayFormulasTest {
    private static final String REFUSAL = "add more than 100,000 characters to one text";

    @TempDir
    private Path folder;

    private TestTable table;

    @BeforeEach
    void makeTable() {
        table = TestTable.of(folder, "t, f, d", "('aa', 1.5::DOUBLE, DATE '2020-01-31'), (NULL, NULL, NULL)");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@ & @",
                "CONCAT(@, \"-\", @, @)",
                "SUBSTITUTE(@, \"a\", \"aaa\")",
                "SUBSTITUTE(@, \"a\", @)",
                "SUBSTITUTE(@, \"a\", @, 1)"
            })
    void aTextThatMultipliesStepByStepIsRefused(String form) {
        assertThatThrownBy(() -> table.rows(steps(form, "t", 40)))
                .isInstanceOf(Problem.class)
                .hasMessageContaining(REFUSAL);
    }

    @ParameterizedTest
    @ValueSource(strings = {"t", "\"aa\""})
    void soIsOneThatMultipliesWithinAFormula(String start) {
        String formula = "LEN(" + nested("SUBSTITUTE(@, \"a\", \"" + "a".repeat(200) + "\")", start, 8) + ")";

        assertThatThrownBy(() -> table.values(new TypedFormula(formula))).hasMessageContaining(REFUSAL);
    }

    @Test
    void soIsOneThatCardsMultiply() {
        Step[] replacing = Collections.nCopies(40, ChangeColumns.of(new ReplaceText("a", "aa"), "t"))
                .toArray(Step[]::new);
        List<Step> combining = new ArrayList<>(List.of(steps("@", "t", 2)));
        for (int step = 2; step < 60; step++) {
            combining.add(new NewColumn("t" + step, new CombineText(List.of("t" + (step - 1), "t" + (step - 2)), " ")));
        }

        assertThatThrownBy(() -> table.rows(replacing)).hasMessageContaining(REFUSAL);
        assertThatThrownBy(() -> table.rows(combining.toArray(Step[]::new))).hasMessageContaining(REFUSAL);
    }

    @Test
    void aLongTextMayGrowALittleHoweverManyCallsCouldHaveMultipliedIt() {
        TestTable essay = TestTable.select(folder, "FROM (VALUES (repeat('x', 300000) || '&'), (NULL)) AS v(t)");
        String escaped = nested("SUBSTITUTE(@, \"&\", \"&amp;\")", "t", 10);

        assertThat(essay.values(new TypedFormula("LEN(\"$1\" & SUBSTITUTE(" + escaped + ", \"x\", \"yy\", 2) & 7)")))
                .containsExactly(String.valueOf(2 + 300_001 + 10 * 4 + 1 + 1), "3");
        assertThat(essay.rows(
                        new NewColumn("u", new TypedFormula("RIGHT(" + escaped + ", 4)")),
                        new NewColumn("first", new TypedFormula("LEFT(t, 1)")),
                        new NewColumn("v", new CombineText(List.of("u", "first"), "-")),
                        ChooseColumns.of(List.of("v"))))
                .containsExactly("amp;-x", "∅");
    }

    @Test
    void ordinaryJoiningAndReplacingStayPlainSql() {
        assertThat(table.sql(steps("SUBSTITUTE(@, \"a\", \"ab\") & t", "t", 3))).doesNotContain("CASE");
    }

    @ParameterizedTest
    @ValueSource(strings = {"MAX(@, 1)", "IFERROR(@, 1)", "IF(@ > 1, @, MISSING)"})
    void aFilterAfterManyStepsOnOneColumnRuns(String form) {
        List<Step> steps = new ArrayList<>(List.of(steps(form, "f", 40)));
        steps.add(Filter.keep(Comparison.of("f39", Operator.MORE_THAN, "1")));
        steps.add(ChooseColumns.of(List.of("f39")));

        assertThat(table.rows(steps.toArray(Step[]::new))).containsExactly("1.5");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            PROPER(@)         | t | Aa
            MIN(@, "x")       | t | aa
            IF(f > 1, @, "x") | t | aa
            EOMONTH(@, 1)     | d | 2023-01-31
            """)
    void aFunctionNestedDeeplyInItselfRuns(String form, String column, String answer) {
        assertThat(table.values(new TypedFormula(nested(form, column, 36)))).startsWith(answer);
    }

    @Test
    void formulasThatAreTooComplicatedTogetherAreRefused() {
        String form = nested("SWITCH(@, 1, 2, 3, 4, 5)", "@", 9);
        Plan plan = table.plan(steps(form, "f", 30));

        assertThat(plan.obstacle(1)).isEmpty();
        assertThat(plan.obstacle(30).orElseThrow()).hasMessageContaining("too complicated together");
    }

    private static String nested(String form, String innermost, int depth) {
        return depth == 0 ? innermost : form.replace("@", nested(form, innermost, depth - 1));
    }

    /** Each makes a column from the one before. */
    private static Step[] steps(String form, String column, int count) {
        return IntStream.range(0, count)
                .mapToObj(step -> new NewColumn(
                        column + step, new TypedFormula(form.replace("@", step == 0 ? column : column + (step - 1)))))
                .toArray(Step[]::new);
    }
}

package wigeon.engine.render.sql;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.step.ChooseColumns;
import wigeon.engine.step.Filter;
import wigeon.engine.step.SqlStep;
import wigeon.engine.step.Step;
import wigeon.engine.step.Summarise;
import wigeon.engine.step.TestTable;
import wigeon.engine.step.condition.Comparison;
import wigeon.engine.step.condition.Conditions;
import wigeon.engine.step.condition.Operator;
import wigeon.engine.step.measure.Measure;
import wigeon.engine.step.measure.Statistic;
import wigeon.engine.step.recipe.TypedFormula;

/** The fault needs thousands of 128-bit values with none missing. */
class WideComparisonsTest {
    private static final int ROWS = 5000;

    @TempDir
    Path folder;

    private TestTable table(String type) {
        return TestTable.select(
                folder,
                "SELECT range AS id, (range %% 7)::%1$s AS a, (range %% 5)::%1$s AS b, (range %% 3)::%1$s AS c FROM range(%2$d)"
                        .formatted(type, ROWS));
    }

    private static List<String> expected(IntPredicate test) {
        return IntStream.range(0, ROWS)
                .mapToObj(row -> String.valueOf(test.test(row)))
                .toList();
    }

    private static Map<String, IntPredicate> comparisons() {
        return Map.of(
                "a = b", row -> row % 7 == row % 5,
                "a <> b", row -> row % 7 != row % 5,
                "a < b", row -> row % 7 < row % 5,
                "a <= b", row -> row % 7 <= row % 5,
                "a > b", row -> row % 7 > row % 5,
                "a >= b", row -> row % 7 >= row % 5,
                "NOT (a < b OR b < c)", row -> !(row % 7 < row % 5 || row % 5 < row % 3),
                "a >= 3", row -> row % 7 >= 3,
                "3 > a", row -> 3 > row % 7);
    }

    @Test
    void formulasCompareWideNumbersRightly() {
        TestTable table = table("DECIMAL(38,2)");
        comparisons()
                .forEach((test, answer) -> assertThat(table.values(new TypedFormula(test)))
                        .as(test)
                        .isEqualTo(expected(answer)));
    }

    @Test
    void removingShopsBelowTargetLeavesTheOthers() {
        Step sums = Summarise.by(
                List.of("id"), Measure.of("sales", Statistic.SUM, "a"), Measure.of("target", Statistic.SUM, "b"));
        Step remove = new Filter(
                Filter.Action.REMOVE, Conditions.all(Comparison.ofColumns("sales", Operator.LESS_THAN, "target")));

        assertThat(table("BIGINT").rows(sums, remove, ChooseColumns.of(List.of("id"))))
                .isEqualTo(IntStream.range(0, ROWS)
                        .filter(row -> row % 7 >= row % 5)
                        .mapToObj(String::valueOf)
                        .toList());
    }

    @Test
    void typedSqlComparesWideNumbersRightlyWhereverItStands() {
        TestTable table = table("DECIMAL(38,2)");
        Map<String, IntPredicate> tests = new HashMap<>(comparisons());
        tests.put("a BETWEEN c AND b", row -> row % 7 >= row % 3 && row % 7 <= row % 5);
        tests.put("3 BETWEEN b AND a", row -> 3 >= row % 5 && 3 <= row % 7);
        tests.put("a IN (b, c)", row -> row % 7 == row % 5 || row % 7 == row % 3);
        tests.put("a NOT IN (b, 1)", row -> row % 7 != row % 5 && row % 7 != 1);
        tests.put("a < ANY (SELECT c FROM previous WHERE id < 3)", row -> row % 7 < 2);
        tests.forEach((test, answer) -> {
            String count =
                    String.valueOf(IntStream.range(0, ROWS).filter(answer).count());
            assertThat(table.rows(SqlStep.of("SELECT " + test + " FROM previous ORDER BY id")))
                    .as(test)
                    .isEqualTo(expected(answer));
            assertThat(table.rows(SqlStep.of("SELECT count(*) FILTER (" + test
                            + "), (SELECT count(*) FROM previous WHERE " + test + ") FROM previous")))
                    .as(test)
                    .containsExactly(count + "|" + count);
        });
    }

    @Test
    void typedSqlKeepsTheNamesOfItsColumns() {
        assertThat(table("BIGINT").names(SqlStep.of("SELECT a < b, a > b AS more FROM previous")))
                .containsExactly("(a < b)", "more");
    }
}

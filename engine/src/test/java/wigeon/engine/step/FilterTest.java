package wigeon.engine.step;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.duckdb.Row;
import wigeon.engine.job.Job;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.DatePart;
import wigeon.engine.schema.Derivation;
import wigeon.engine.step.condition.Comparison;
import wigeon.engine.step.condition.Conditions;
import wigeon.engine.step.condition.Operator;
import wigeon.engine.step.quick.QuickSteps;
import wigeon.engine.step.recipe.TypedFormula;

class FilterTest {
    @TempDir
    Path folder;

    private static Step keep(String column, Operator operator, @Nullable String... values) {
        return Filter.keep(Comparison.of(column, operator, values));
    }

    @Test
    void theColumnStaysBareInTheSql() {
        TestTable table = TestTable.of(folder, "n, t", "(1, 'a'), (7, 'b'), (9, 'c')");
        Step filter = Filter.keep(
                Comparison.of("N", Operator.MORE_THAN, "5"),
                Conditions.any(Comparison.of("t", Operator.IS, "b"), Comparison.of("t", Operator.MISSING)));

        assertThat(table.sql(filter))
                .isEqualTo("SELECT * FROM source WHERE \"n\" > 5 AND (\"t\" = 'b' OR \"t\" IS NULL)");
        assertThat(table.rows(filter)).containsExactly("7|b");
    }

    @Test
    void missingValuesPassEveryNotAndAreNotRemoved() {
        TestTable table = TestTable.of(folder, "t", "('a'), (NULL), ('b')");

        assertThat(table.rows(keep("t", Operator.IS_NOT, "a"))).containsExactly("∅", "b");
        assertThat(table.rows(keep("t", Operator.DOES_NOT_CONTAIN, "A"))).containsExactly("∅", "b");
        assertThat(table.rows(keep("t", Operator.NONE_OF, "a", "b"))).containsExactly("∅");
        assertThat(table.rows(keep("t", Operator.NONE_OF, "a", null))).containsExactly("b");
        assertThat(table.rows(new Filter(Filter.Action.REMOVE, Conditions.all(Comparison.of("t", Operator.IS, "a")))))
                .containsExactly("∅", "b");
    }

    @Test
    void textIsMatchedLiterallyAndIgnoresCapitalsUnlessAsked() {
        TestTable table = TestTable.of(folder, "t", "('50% off'), ('500 off'), ('EBOOK'), ('Ebook'), ('ÉTÉ')");

        assertThat(table.rows(keep("t", Operator.STARTS_WITH, "50%"))).containsExactly("50% off");
        assertThat(table.rows(keep("t", Operator.CONTAINS, "_"))).isEmpty();
        assertThat(table.rows(keep("t", Operator.CONTAINS, "été"))).containsExactly("ÉTÉ");
        assertThat(table.rows(keep("t", Operator.ENDS_WITH, "BOOK"))).containsExactly("EBOOK", "Ebook");
        assertThat(table.rows(Filter.keep(new Comparison("t", Operator.ENDS_WITH, List.of("BOOK"), null, true))))
                .containsExactly("EBOOK");
    }

    @Test
    void aDateMonthOrYearCountsAsAWhole() {
        TestTable table = TestTable.of(
                folder,
                "stamp",
                "(TIMESTAMP '2021-01-31 10:00'), (TIMESTAMP '2021-02-01 00:00'), (TIMESTAMP '2020-12-31 23:59:59')");

        assertThat(table.rows(keep("stamp", Operator.AT_MOST, "2021-01-31")))
                .containsExactly("2021-01-31 10:00:00", "2020-12-31 23:59:59");
        assertThat(table.rows(keep("stamp", Operator.MORE_THAN, "2021-01-31"))).containsExactly("2021-02-01 00:00:00");
        assertThat(table.rows(keep("stamp", Operator.IS, "2021-01"))).containsExactly("2021-01-31 10:00:00");
        assertThat(table.rows(keep("stamp", Operator.BETWEEN, "2020", "2020"))).containsExactly("2020-12-31 23:59:59");
        assertThat(table.rows(keep("stamp", Operator.IS, "2021-02-01 0:00"))).containsExactly("2021-02-01 00:00:00");
    }

    @Test
    void momentsAreComparedOnTheClocksOfTheirZone() {
        TestTable table = TestTable.of(
                        folder,
                        "id, stamp",
                        "(1, TIMESTAMPTZ '2021-06-01 03:00:00+00'), (2, TIMESTAMPTZ '2021-06-01 05:00:00+00')")
                .inZone("America/New_York");

        assertThat(table.rows(keep("stamp", Operator.IS, "2021-05-31"), new HideColumns(List.of("stamp"))))
                .containsExactly("1");
        assertThat(table.rows(keep("stamp", Operator.IS, "2021-06-01 05:00:00+00"), new HideColumns(List.of("stamp"))))
                .containsExactly("2");
    }

    @Test
    void aValueThatDoesNotFitIsAnErrorAndNotAnEmptyResult() {
        TestTable table = TestTable.of(folder, "n, d, t", "(1, DATE '2021-01-01', 'a')");

        assertThat(table.fault(keep("n", Operator.IS, "abc"))).contains("“abc” is not a number");
        assertThat(table.fault(keep("n", Operator.MORE_THAN, "1,5"))).contains("is not a number");
        assertThat(table.fault(keep("n", Operator.IS, "1.5"))).contains("can never be 1.5");
        assertThat(table.fault(keep("n", Operator.BETWEEN, "9", "2"))).contains("smaller or earlier value first");
        assertThat(table.fault(keep("n", Operator.IS, "1) OR (1=1"))).contains("is not a number");
        assertThat(table.fault(keep("d", Operator.IS, "03/04/2021"))).contains("is not a date");
        assertThat(table.fault(keep("d", Operator.IS, "2021-02-30"))).contains("no such date");
        assertThat(table.fault(keep("t", Operator.MORE_THAN, "5"))).contains("does not work on “t”");
        assertThat(table.fault(Filter.keep(Comparison.ofColumns("t", Operator.IS, "n"))))
                .contains("cannot be mixed");
    }

    @Test
    void notANumberIsNotMoreThanAnything() {
        assertThat(TestTable.of(folder, "x", "('NaN'::DOUBLE), (7::DOUBLE)").rows(keep("x", Operator.MORE_THAN, "5")))
                .containsExactly("7.0");
    }

    @Test
    void aCellsOwnTextFindsExactlyItsRow() {
        TestTable table = TestTable.select(folder, """
                SELECT * FROM (VALUES
                  (0.1::FLOAT, 0.1::DOUBLE + 0.2::DOUBLE, 9007199254740993, '', DATE 'infinity', [1], TIME '09:05:01.5'),
                  (0.2::FLOAT, 0.3::DOUBLE, 9007199254740992, NULL, DATE '2020-01-01', [2], TIME '09:05:01')) AS t(f, d, n, t, day, list, clock)""");
        for (Row row : TestEngine.engine()
                .database()
                .rows(new Job(), table.dataset().query().sql())) {
            for (int place = 0; place < row.cells().size(); place++) {
                Column column = table.dataset().schema().columns().get(place);

                assertThat(table.rows(QuickSteps.keep(column, row.cell(place))))
                        .isEqualTo(TestEngine.lines(List.of(row)));
                assertThat(table.rows(QuickSteps.exclude(column, row.cell(place))))
                        .hasSize(1)
                        .isNotEqualTo(TestEngine.lines(List.of(row)));
            }
        }
    }

    @Test
    void aFilterOnADateAlsoNamesTheFoldersMadeFromIt() {
        TestTable table = TestTable.select(
                folder,
                "SELECT d, year(d) AS y, month(d) AS m, day(d) AS dd FROM range(DATE '2020-01-01', DATE '2022-01-01', INTERVAL 7 HOUR) AS t(d)");
        TestTable folders = table.deriving(
                new Derivation("y", "d", DatePart.YEAR, "UTC"),
                new Derivation("m", "d", DatePart.MONTH, "UTC"),
                new Derivation("dd", "d", DatePart.DAY, "UTC"));
        Step newYear = keep("d", Operator.BETWEEN, "2020-12-30", "2021-01-02");

        assertThat(folders.sql(newYear)).contains("\"y\" >= 2020", "\"m\" IN (12, 1)", "IN (30, 31, 1, 2)");
        assertThat(folders.sql(new NewColumn("y", new TypedFormula("1")), newYear))
                .doesNotContain("\"y\"");
        for (Operator operator : List.of(
                Operator.IS,
                Operator.IS_NOT,
                Operator.MORE_THAN,
                Operator.AT_LEAST,
                Operator.LESS_THAN,
                Operator.AT_MOST)) {
            for (String date : List.of("2020-12-31", "2021-03", "2021-01-01 00:00")) {
                assertThat(folders.rows(keep("d", operator, date))).isEqualTo(table.rows(keep("d", operator, date)));
            }
        }
        assertThat(folders.rows(newYear)).isEqualTo(table.rows(newYear)).hasSize(14);
    }
}

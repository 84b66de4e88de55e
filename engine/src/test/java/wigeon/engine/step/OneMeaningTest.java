package wigeon.engine.step;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wigeon.engine.TestEngine;
import wigeon.engine.job.Job;
import wigeon.engine.plan.Plan;
import wigeon.engine.plan.Planner;
import wigeon.engine.plan.Status;
import wigeon.engine.project.Project;
import wigeon.engine.project.ProjectFile;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.DatePart;
import wigeon.engine.schema.Derivation;
import wigeon.engine.step.condition.Comparison;
import wigeon.engine.step.condition.Operator;
import wigeon.engine.step.measure.Measure;
import wigeon.engine.step.measure.Statistic;
import wigeon.engine.step.recipe.PartOfDate;
import wigeon.engine.step.recipe.TypedFormula;

/** Money, NaN, text and dates mean the same to every step. */
class OneMeaningTest {
    @TempDir
    Path folder;

    private TestTable csv(String text) {
        return new TestTable(TestEngine.open(TestEngine.write(folder.resolve("data.csv"), text)));
    }

    private static List<String> values(TestTable table, String formula) {
        return table.values(new TypedFormula(formula));
    }

    private static Step figures(String column, Statistic... statistics) {
        return Summarise.by(
                List.of(),
                Stream.of(statistics)
                        .map(each -> Measure.of(each.name(), each, column))
                        .toArray(Measure[]::new));
    }

    @Test
    void moneyAddsUpRoundsAndCancelsOut() {
        TestTable sales = csv("net,tax,total,rate\n0.10,0.20,0.30,1.005\n19.99,-20.09,-0.10,0.123456789\n");

        assertThat(values(sales, "net + tax = total")).containsExactly("true", "true");
        assertThat(values(sales, "ROUND(rate, 2) & \"/\" & FLOOR(net * 100) & \"/\" & MOD(net, 0.05)"))
                .containsExactly("1.01/10/0", "0.12/1999/0.04");
        assertThat(values(sales, "net * 1000000000 * rate * rate").get(1)).isEqualTo("304679159.21630851479000000000");
        assertThat(sales.rows(figures("total", Statistic.SUM, Statistic.MEDIAN)))
                .containsExactly("0.20|0.1");
    }

    @Test
    void aProductWithTooManyPlacesIsFloatingAndDoesNotOverflow() {
        TestTable rates = csv("amount,rate\n90000000000.25,1.123456789\n");

        assertThat(Double.valueOf(values(rates, "amount * rate * rate * rate").get(0)))
                .isCloseTo(90000000000.25 * Math.pow(1.123456789, 3), within(0.001));
    }

    /** pyarrow, which wrote the file, leaves NaN out of the minimum and maximum that DuckDB trusts. */
    @Test
    void nanIsMissingThoughTheStatisticsDoNotShowIt() {
        TestTable table = new TestTable(
                TestEngine.open(Path.of("src/test/resources/wigeon/engine/step/nan-outside-statistics.parquet")));

        assertThat(table.rows(figures("v", Statistic.AVERAGE, Statistic.MAXIMUM, Statistic.FILLED)))
                .containsExactly("50.5|100.0|2");
        Step onlyV = ChooseColumns.of(List.of("v"));
        assertThat(table.rows(Filter.keep(Comparison.of("v", Operator.LESS_THAN, "500")), onlyV))
                .containsExactly("1.0", "100.0");
        assertThat(table.rows(Filter.keep(Comparison.of("v", Operator.MORE_THAN, "0")), onlyV))
                .containsExactly("1.0", "100.0");
        assertThat(table.rows(Filter.keep(Comparison.of("flag", Operator.IS, "1")), onlyV))
                .containsExactly("1.0", "100.0", "∅");
        assertThat(table.rows(Filter.keep(Comparison.of("v", Operator.MISSING)), onlyV))
                .containsExactly("∅", "∅");
        assertThat(table.rows(Sort.by("v", true), onlyV)).containsExactly("100.0", "1.0", "∅", "∅");
        assertThat(table.rows(SqlStep.of("SELECT count(v) FROM previous"))).containsExactly("2");
    }

    @Test
    void aFormulaComparesAsAFilterDoes() {
        TestTable times = csv("at\n2020-12-31 23:00\n2021-06-30 10:00\n2021-07-01 00:00\n2022-01-01 00:00\nNA\n");
        Map<String, Operator> signs = Map.of(
                "=", Operator.IS,
                "<>", Operator.IS_NOT,
                "<", Operator.LESS_THAN,
                "<=", Operator.AT_MOST,
                ">", Operator.MORE_THAN,
                ">=", Operator.AT_LEAST);

        assertThat(values(times, "\"2021-06\" >= at")).containsExactly("true", "true", "false", "false", "∅");
        for (String span : List.of("2021", "2021-06", "2021-06-30", "2021-06-30 10:00")) {
            signs.forEach((sign, operator) -> assertThat(times.rows(
                            new NewColumn("yes", new TypedFormula("at " + sign + " \"" + span + "\"")),
                            Filter.keep(Comparison.of("yes", Operator.IS, "yes")),
                            new HideColumns(List.of("yes"))))
                    .as(sign + span)
                    .isEqualTo(times.rows(Filter.keep(Comparison.of("at", operator, span)))));
        }
    }

    @Test
    void textHasOneOrder() {
        TestTable words = csv("word\nZebra\nÉclair\napple\nBanana\n");

        assertThat(words.rows(Sort.by("word", false))).containsExactly("apple", "Banana", "Éclair", "Zebra");
        assertThat(words.rows(figures("word", Statistic.MINIMUM, Statistic.MAXIMUM)))
                .containsExactly("apple|Zebra");
        assertThat(values(words, "word < \"fig\"")).containsExactly("false", "true", "true", "true");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            MONTHNAME(day); January April December
            TEXT(day, "mmm"); Jan Apr Dec
            IF(day > "2000", DAYNAME(day)); Monday Tuesday Sunday""")
    void namesOfMonthsAndWeekdaysKeepTheCalendarsOrder(String formula, String names) {
        TestTable days = csv("day\n2024-12-01\n2024-04-01\n2024-01-09\n");
        Step name = new NewColumn("name", new TypedFormula(formula));

        assertThat(days.rows(name, Summarise.by(List.of("name")))).containsExactly(names.split(" "));
        assertThat(days.names(name, new PivotWider(List.of(), "name", Statistic.ROWS, "")))
                .containsExactly(names.split(" "));
    }

    @Test
    void aStepThatRecomputesAFolderColumnStillLetsAFilterSkipFolders() {
        TestTable folders = TestTable.of(folder, "day, doy", "(DATE '2020-02-01', 32)")
                .deriving(new Derivation("doy", "day", DatePart.DAY_OF_YEAR, Column.UTC));

        Plan plan = folders.plan(
                new NewColumn("doy", new PartOfDate(PartOfDate.Part.DAY_OF_YEAR, "day")),
                Filter.keep(Comparison.of("doy", Operator.IS, "32")));

        assertThat(plan.filteredColumns()).containsExactly("doy");
        assertThat(TestEngine.lines(plan.finished())).containsExactly("2020-02-01|32");
    }

    @Test
    void anOutlineReadsNoDataAndLeavesAPivotPending() {
        TestTable table = csv("k,v\na,1\nb,2\n");
        List<Step> steps = List.of(new PivotWider(List.of(), "k", Statistic.SUM, "v"), Sort.by("b", false));
        Planner planner = TestEngine.engine().planner();

        Plan outline = planner.outline(
                table.dataset(), Project.of(table.source()).withSteps(steps).pipelines(), new Job());

        assertThat(outline.status(1)).isInstanceOf(Status.Pending.class);
        assertThat(outline.status(2)).isEqualTo(new Status.Waiting(1));
        assertThat(TestEngine.lines(
                        planner.plan(table.dataset(), steps, new Job()).finished()))
                .containsExactly("1|2");
    }

    @Test
    void theFormulasOfVersion1KeepTheirAnswers() {
        TestEngine.write(folder.resolve("data.csv"), "date,name\n2024-01-03,\"it's\u00a0\u00a02nd\"\n");
        Path file = TestEngine.write(folder.resolve("old.wigeon"), """
                {"wigeon": 1, "source": {"paths": ["data.csv"]}, "steps": [
                  {"step": "new_column", "name": "name", "from": {"kind": "formula", "formula": "PROPER(trim(name)) & ' DATE(1)'"}},
                  {"step": "new_column", "name": "none", "from": {"kind": "formula", "formula": "DATE(2023, 2, 30)"}},
                  {"step": "new_column", "name": "date", "from": {"kind": "formula",
                    "formula": "weekday (ADDDAYS(date, WEEKDAY(date))) & WEEKDAY(DATE(24, 1, 1))"}}]}""");

        Project project = ProjectFile.load(file);

        assertThat(new TestTable(TestEngine.open(folder.resolve("data.csv")))
                        .rows(project.steps().toArray(Step[]::new)))
                .containsExactly("61|It's 2nd DATE(1)|∅");
    }

    @Test
    void anUnknownFunctionLeadsToTheNearestOneOrToACard() {
        TestTable table = csv("n\n1\n");
        Function<String, String> fault = formula -> table.fault(new NewColumn("made", new TypedFormula(formula)));

        assertThat(fault.apply("VLOOKUP(n, 2)")).contains("add a Join step");
        assertThat(fault.apply("countif(n)")).contains("Group and summarise");
        assertThat(fault.apply("RUOND(n)")).endsWith("Did you mean ROUND?");
        assertThat(fault.apply("coalesce(n, 1)")).endsWith("Did you mean IFMISSING?");
        assertThat(fault.apply("TEXT(n, \"0.0E+00\")")).contains("does not know the format");
    }
}

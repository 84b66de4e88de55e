package wigeon.engine.step;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.job.Job;
import wigeon.engine.plan.Audit;
import wigeon.engine.plan.Status;
import wigeon.engine.project.Project;
import wigeon.engine.query.Queries;
import wigeon.engine.relation.Relation;
import wigeon.engine.result.TextSearch;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.spelling.ValueCount;
import wigeon.engine.step.change.Correction;
import wigeon.engine.step.change.ReplaceValues;
import wigeon.engine.step.check.Rule;
import wigeon.engine.step.condition.Comparison;
import wigeon.engine.step.condition.Conditions;
import wigeon.engine.step.condition.Operator;
import wigeon.engine.step.input.Probe;
import wigeon.engine.step.recipe.ExtractText;
import wigeon.engine.step.recipe.Recipe;

class CleaningTest {
    @TempDir
    Path folder;

    private static List<String> doubts(TestTable table, Step... steps) {
        return Audit.doubts(table.plan(steps), TestEngine.engine().database(), new Job());
    }

    private static ReplaceValues.Pair pair(@Nullable String from, @Nullable String to) {
        return new ReplaceValues.Pair(from, to);
    }

    private static Correction correction(TestTable table, int row, int column, String to) {
        Relation rows = table.plan().finished();
        Probe.Data data = relation -> Queries.rows(TestEngine.engine().database(), relation, new Job());
        return Correction.of(rows, data.rows(rows).get(row), column, to, data);
    }

    @Test
    void aListOfReplacementsSaysWhatItHasNotSeen() {
        TestTable table =
                TestTable.of(folder, "town", "('Leeds'), ('LEEDS'), ('leeds.'), ('York'), ('Bath'), ('Bath'), (NULL)");
        ReplaceValues list = ReplaceValues.of(pair("LEEDS", "Leeds"));

        assertThat(doubts(table, ChangeColumns.of(list.having(List.of(new ValueCount("York", 1))), "town")))
                .containsExactly(
                        "Step 1 (Replace values): town has 2 values that this list has not seen: “Bath” and “leeds.”.");
        assertThat(doubts(table, ChangeColumns.of(list, "town")))
                .singleElement()
                .asString()
                .contains("1 other spelling", "“leeds.”");
    }

    @Test
    void longListsGiveWhatShortOnesDo() {
        TestTable table = TestTable.of(folder, "t", "('é7'), ('é300'), (''), (NULL)");
        List<String> many =
                IntStream.range(0, 300).mapToObj(number -> "é" + number).toList();
        ReplaceValues list = new ReplaceValues(
                many.stream().map(value -> pair(value, value + "!")).toList(), List.of(""));

        assertThat(table.values("t", list)).containsExactly("é7!", "é300", "", "∅");
        assertThat(doubts(table, ChangeColumns.of(list, "t")))
                .singleElement()
                .asString()
                .endsWith("not seen: “é300”.");
        assertThat(table.rows(Filter.keep(Comparison.of("t", Operator.NONE_OF, many.toArray(String[]::new)))))
                .containsExactly("é300", "", "∅");
    }

    @Test
    void laterReplacementsApplyToWhatEarlierOnesGave() {
        assertThat(ReplaceValues.of(pair("a", "b"), pair("x", "y"))
                        .then(List.of(pair("b", "c"), pair("y", "x")))
                        .pairs())
                .containsExactly(pair("a", "c"), pair("b", "c"), pair("y", "x"));
    }

    @Test
    void codesReplacedByWordsBecomeText() {
        TestTable table = TestTable.of(folder, "n", "(1), (2), (-999)");

        assertThat(table.values("n", ReplaceValues.of(pair("1", "Yes"), pair("-999", null))))
                .containsExactly("Yes", "2", "∅");
        assertThat(table.plan(ChangeColumns.of(ReplaceValues.of(pair("-999", null)), "n"))
                        .finished()
                        .schema()
                        .columns()
                        .get(0)
                        .type())
                .isEqualTo(ColumnType.WHOLE_NUMBER);
    }

    @Test
    void aCorrectionFollowsItsKeyIntoOtherDataAndSaysWhenItFindsNoneOrSeveral() {
        Step step = new CorrectCells(
                List.of(correction(TestTable.of(folder, "id, town, n", "(1, 'a', 5), (2, 'a', 5)"), 1, 1, "b")));
        TestTable moved = TestTable.of(folder, "id, town, n", "(2, 'a', 6), (1, 'a', 5)");

        assertThat(moved.rows(step)).containsExactly("2|b|6", "1|a|5");
        assertThat(doubts(moved, step)).isEmpty();
        assertThat(doubts(TestTable.of(folder, "id, town", "(2, 'c')"), step))
                .singleElement()
                .asString()
                .contains("No row has “a” in town where id is 2");
        assertThat(doubts(TestTable.of(folder, "id, town", "(2, 'a'), (2, 'a')"), step))
                .singleElement()
                .asString()
                .contains("2 rows have");
    }

    @Test
    void withoutAKeyARowIsFoundByAllItsValuesAndNoOtherByTheSecondAfter() {
        TestTable table = TestTable.of(
                folder,
                "shop, seen, share, n",
                "('a', TIMESTAMP '2020-01-01 00:00:00', 0.1::DOUBLE, 1), ('a', TIMESTAMP '2020-01-01 00:00:00.5', 0.1, 1), ('a', NULL, 0.1, 1)");

        assertThat(table.rows(
                        new CorrectCells(List.of(correction(table, 0, 3, "7"), correction(table, 2, 3, "9"))),
                        ChooseColumns.of(List.of("n"))))
                .containsExactly("7", "1", "9");
        assertThat(table.fault(new CorrectCells(List.of(correction(table, 0, 3, "1.5")))))
                .contains("cannot hold 1.5");
    }

    @Test
    void aFailingCheckStopsAnExportAndLeavesNoFile() {
        TestTable table = TestTable.of(folder, "id, age", "(1, 30), (1, 200), (2, NULL)");
        Path out = folder.resolve("out.csv");
        Map<Rule, String> failures = Map.of(
                new Rule.Unique(List.of("id")), "2 rows fail",
                new Rule.Filled(List.of("id", "age")), "1 row fails",
                new Rule.Meets(Conditions.all(Comparison.of("age", Operator.BETWEEN, "0", "120"))), "2 rows fail");

        failures.forEach((rule, words) -> assertThatThrownBy(() -> TestEngine.engine()
                        .converter()
                        .export(Project.of(table.source(), new Check(rule), new FirstRows(1)), out, false, new Job()))
                .hasMessageContaining("Step 1 (Check): " + words));
        assertThat(out).doesNotExist();
        assertThat(TestEngine.engine()
                        .converter()
                        .export(
                                Project.of(table.source(), new Check(new Rule.Unique(List.of()))),
                                out,
                                false,
                                new Job())
                        .rows())
                .isEqualTo(3);
    }

    @Test
    void listsOfRecordsExpandAlikeFromJsonAndParquet() {
        TestTable json = new TestTable(TestEngine.open(TestEngine.write(folder.resolve("posts.jsonl"), """
                {"id": 1, "tags": [{"text": "b", "a, \\"n\\"": 3}, {"text": "a"}]}
                {"id": 2, "tags": []}
                {"id": 3}
                """)));
        TestTable parquet = TestTable.of(
                folder,
                "id, tags",
                "(1, [{'text': 'b', 'a, \"n\"': 3}, {'text': 'a', 'a, \"n\"': NULL}]), (2, []), (3, NULL)");

        for (TestTable table : List.of(json, parquet)) {
            assertThat(table.names(new Expand("tags"))).containsExactly("id", "tags.text", "tags.a, \"n\"");
            assertThat(table.rows(Sort.by("id", true), new Expand("tags")))
                    .containsExactly("3|∅|∅", "2|∅|∅", "1|b|3", "1|a|∅");
            assertThat(table.plan(new Expand("tags"))
                            .finished()
                            .schema()
                            .columns()
                            .get(2)
                            .type())
                    .isEqualTo(ColumnType.WHOLE_NUMBER);
        }
    }

    @Test
    void expandingLosesNoValueAndBendsNone() {
        TestTable json = TestTable.of(
                folder,
                "v",
                "('{\"code\": \"007\", \"big\": 12345678901234567890123}'), ('{broken'), ('{\"code\": 8}')");
        TestTable map = TestTable.of(folder, "m", "(MAP {'a': [1, 2]})");

        assertThat(json.rows(new Expand("v"))).containsExactly("007|12345678901234567890123|∅", "∅|∅|{broken", "8|∅|∅");
        assertThat(map.rows(new Expand("m"), new Expand("m.value"))).containsExactly("a|1", "a|2");
        assertThat(TestTable.of(folder, "t", "('a;b')").fault(new Expand("t"))).contains("Split into rows");
    }

    @Test
    void aPatternGivesItsFirstGroupAndIsRefusedIfItLooksAround() {
        TestTable table = TestTable.of(folder, "t", "('room 12b, floor 3'), ('none')");
        Function<String, Recipe> pattern = text -> ExtractText.of("t", ExtractText.Piece.PATTERN, text);

        assertThat(table.values(pattern.apply("\\p{Nd}+"))).containsExactly("12", "∅");
        assertThat(table.values(pattern.apply("floor (\\d)"))).containsExactly("3", "∅");
        assertThat(table.fault(new NewColumn("c", pattern.apply("(?<=room )\\d"))))
                .contains("look behind");
        assertThat(table.plan(new NewColumn("c", pattern.apply("(\\d"))).status(1))
                .isInstanceOf(Status.Incomplete.class);
    }

    @Test
    void theEndsOfARangeMayBeColumns() {
        TestTable table = TestTable.of(folder, "n, most", "(1, 5), (4, 5), (6, 5)");

        assertThat(table.rows(Filter.keep(new Comparison("n", Operator.BETWEEN, List.of("2"), null, false, "most"))))
                .containsExactly("4|5");
    }

    @Test
    void aSearchGivesThePlacesOfItsRowsInTheResultsOrder() {
        TestTable table = TestTable.select(
                folder, "SELECT range AS n, if(range % 100000 = 7, 'On PAPER', 'screen') AS t FROM range(300000)");
        List<TextSearch.Match> found = new ArrayList<>();

        TextSearch.run(
                table.plan(Sort.by("n", true)).finished(),
                "paper",
                TestEngine.engine().database(),
                new Job(),
                found::add);
        TextSearch.run(table.plan().finished(), "299999", TestEngine.engine().database(), new Job(), found::add);

        assertThat(found)
                .containsExactly(
                        new TextSearch.Match(99_992, 1),
                        new TextSearch.Match(199_992, 1),
                        new TextSearch.Match(299_992, 1),
                        new TextSearch.Match(299_999, 0));
    }
}

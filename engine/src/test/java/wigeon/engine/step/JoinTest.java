package wigeon.engine.step;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.job.Job;
import wigeon.engine.plan.Audit;
import wigeon.engine.plan.Status;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.ScanNode;
import wigeon.engine.render.sql.SqlRenderer;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.step.input.Finding;
import wigeon.engine.step.input.Probe;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.measure.Measure;
import wigeon.engine.step.quick.JoinKeys;

class JoinTest {
    @TempDir
    Path folder;

    private TestTable mine;
    private TestTable other;

    @BeforeEach
    void makeTables() {
        mine = TestTable.of(folder, "code, name", "('b', 'one'), (NULL, 'two'), ('a', 'three'), ('x', 'four')");
        other = TestTable.of(
                folder, "id, name", "('a', 'Ant'), ('b', 'Bee'), ('b', 'Bat'), ('c', 'Cat'), (NULL, 'Nil')");
    }

    private Join join(Join.Kind kind) {
        return new Join(other.source(), kind, List.of(new Join.Key("code", "id")), List.of());
    }

    @Test
    void eachKindKeepsItsRowsInMyOrder() {
        assertThat(mine.rows(join(Join.Kind.LEFT)))
                .containsExactly("b|one|Bee", "b|one|Bat", "∅|two|∅", "a|three|Ant", "x|four|∅");
        assertThat(mine.rows(join(Join.Kind.INNER))).containsExactly("b|one|Bee", "b|one|Bat", "a|three|Ant");
        assertThat(mine.rows(join(Join.Kind.FULL)))
                .containsExactly("b|one|Bee", "b|one|Bat", "∅|two|∅", "a|three|Ant", "x|four|∅", "c|∅|Cat", "∅|∅|Nil");
        assertThat(mine.rows(join(Join.Kind.ONLY_MATCHING))).containsExactly("b|one", "a|three");
        assertThat(mine.rows(join(Join.Kind.ONLY_UNMATCHED))).containsExactly("∅|two", "x|four");
        assertThat(mine.names(join(Join.Kind.LEFT))).containsExactly("code", "name", "name_2");
    }

    @Test
    void aSummaryOfAJoinNumbersNoRows() {
        String sql = SqlRenderer.render(mine.plan(
                                Sort.by("name", false),
                                join(Join.Kind.LEFT),
                                Summarise.by(List.of("name_2"), Measure.rows("rows")))
                        .finished())
                .sql();

        assertThat(sql).contains("LEFT JOIN", "ON mine.\"code\" = other.\"id\"").doesNotContain("row_number");
    }

    @Test
    void aChosenNameThatMyDataAlsoHasIsAnError() {
        assertThat(mine.fault(new Join(
                        other.source(),
                        Join.Kind.LEFT,
                        List.of(new Join.Key("code", "id")),
                        List.of(new Rename("name", "Name")))))
                .contains("Two columns would be called");
    }

    @Test
    void textNeverJoinsToNumbers() {
        TestTable numbers = TestTable.of(folder, "id", "(1)");

        assertThat(mine.fault(
                        new Join(numbers.source(), Join.Kind.LEFT, List.of(new Join.Key("code", "id")), List.of())))
                .contains("Text", "Whole number", "cannot match");
    }

    @Test
    void theReportCountsUnmatchedAndMultipliedRows() {
        List<Probe> probes = ((Status.Fine) mine.plan(join(Join.Kind.LEFT)).status(1)).probes();

        assertThat(Audit.run(probes, TestEngine.engine().database(), new Job()))
                .extracting(Finding::message)
                .satisfiesExactly(
                        matched -> assertThat(matched).isEqualTo("With a match: 2 rows."),
                        unmatched ->
                                assertThat(unmatched).isEqualTo("Without a match: 2 rows, such as “missing”, “x”."),
                        several -> assertThat(several)
                                .startsWith("Several matches: 1 row.")
                                .contains("adds 1 row "),
                        unused ->
                                assertThat(unused).startsWith("Not matched in").endsWith(": 2 rows."));
    }

    @Test
    void keysAreSuggestedByNameOrElseByValues() {
        Relation flights = new ScanNode(TestEngine.open(TestEngine.sample("flights.csv.gz")));
        Function<String, List<Join.Key>> with = file -> JoinKeys.suggest(
                flights,
                new ScanNode(TestEngine.open(TestEngine.sample(file))),
                TestEngine.engine().database(),
                new Job());

        assertThat(with.apply("airlines.csv")).containsExactly(new Join.Key("carrier", "carrier"));
        assertThat(JoinKeys.suggest(
                        flights,
                        TestTable.of(folder, "code, label", "('UA', 'big'), ('AA', 'big')")
                                .plan()
                                .finished(),
                        TestEngine.engine().database(),
                        new Job()))
                .containsExactly(new Join.Key("carrier", "code"));
        assertThat(with.apply("airports.csv"))
                .singleElement()
                .isIn(new Join.Key("dest", "faa"), new Join.Key("origin", "faa"));
    }

    @Test
    void severalKeysAreSuggestedByTheirValuesEvenIfOneNeedsMending() {
        TestTable sales =
                TestTable.select(folder, "SELECT 'shop ' || range % 3 AS sheet, range // 3 AS quarter FROM range(12)");
        TestTable targets = TestTable.select(
                folder, "SELECT 'shop ' || range % 3 AS shop, (range // 3)::VARCHAR AS name FROM range(12)");

        assertThat(JoinKeys.suggest(
                        sales.plan().finished(),
                        targets.plan().finished(),
                        TestEngine.engine().database(),
                        new Job()))
                .containsExactly(new Join.Key("sheet", "shop"), new Join.Key("quarter", "name"));
    }

    @Test
    void aDoubtAboutTheOtherFileIsPassedOn() {
        Path file = TestEngine.write(folder.resolve("days.csv"), "id,day\na,03/04/2022\nb,05/06/2022\n");

        assertThat(mine.plan(new Join(
                                SourceSpec.of(file), Join.Kind.LEFT, List.of(new Join.Key("code", "id")), List.of()))
                        .notes())
                .singleElement()
                .asString()
                .startsWith("Step 1 (Join): days.csv: ")
                .contains("“day”");
    }

    @Test
    void aJoinedFileThatChangesOrGoesIsNoticed() throws IOException {
        Path file = other.source().paths().get(0);
        mine.rows(join(Join.Kind.INNER));
        TestEngine.parquet(file, "SELECT 'x' AS id, 42 AS answer");

        assertThat(mine.rows(join(Join.Kind.INNER))).containsExactly("x|four|42");
        Files.delete(file);
        assertThat(mine.fault(join(Join.Kind.INNER)))
                .contains(file.getFileName().toString());
    }
}

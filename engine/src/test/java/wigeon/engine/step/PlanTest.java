package wigeon.engine.step;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.plan.Plan;
import wigeon.engine.plan.Renames;
import wigeon.engine.plan.Status;
import wigeon.engine.project.Project;
import wigeon.engine.project.ProjectFile;
import wigeon.engine.step.condition.Comparison;
import wigeon.engine.step.condition.Operator;
import wigeon.engine.step.measure.Measure;
import wigeon.engine.step.recipe.TypedFormula;

class PlanTest {
    private static final Step OVER_ONE = Filter.keep(Comparison.of("n", Operator.MORE_THAN, "1"));

    @TempDir
    Path folder;

    private TestTable table;

    @BeforeEach
    void makeTable() {
        table = TestTable.of(folder, "n, t", "(1, 'a'), (2, 'b')");
    }

    private static Step[] follow(String from, String to, Step... later) {
        return Stream.concat(
                        Stream.of(new RenameColumn(from, to)), Renames.follow(List.of(later), 0, from, to).stream())
                .toArray(Step[]::new);
    }

    @Test
    void anUnfinishedStepIsLeftOutOfThePreviewButStopsAnExport() {
        Plan plan = table.plan(Filter.keep(Comparison.BLANK), OVER_ONE);

        assertThat(plan.status(1)).isEqualTo(new Status.Incomplete("Choose a column."));
        assertThat(TestEngine.lines(plan.after(2))).containsExactly("2|b");
        assertThat(plan.obstacle(2)).isEmpty();
        assertThatThrownBy(plan::finished).hasMessageContaining("Step 1 (Keep rows) is unfinished");
    }

    @Test
    void aStepThatIsSwitchedOffStopsNothing() {
        assertThat(table.rows(new SwitchedOff(Sort.by("gone", false)), new SwitchedOff(OVER_ONE)))
                .hasSize(2);
    }

    @Test
    void nothingRunsAfterABrokenStep() {
        Plan plan = table.plan(OVER_ONE, Sort.by("gone", false), new FirstRows(1));

        assertThat(plan.status(3)).isEqualTo(new Status.Waiting(2));
        assertThat(plan.after(3)).isEqualTo(plan.after(1));
        assertThat(plan.obstacle(1)).isEmpty();
        assertThat(plan.obstacle(3)).isPresent();
        assertThatThrownBy(plan::finished)
                .hasMessageContaining("Step 2 (Sort)")
                .hasMessageContaining("no column “gone”");
    }

    @Test
    void aStepThatNeedsAnUnfinishedColumnWaitsForIt() {
        assertThat(table.plan(new NewColumn("c", new TypedFormula("")), Sort.by("c", false))
                        .status(2))
                .isEqualTo(new Status.Waiting(1));
    }

    @Test
    void aHundredStepsRunAndMoreAreRefused() {
        Step[] steps = Collections.nCopies(101, new NewColumn("n", new TypedFormula("n + 1")))
                .toArray(Step[]::new);

        assertThat(table.rows(Arrays.copyOf(steps, 100))).containsExactly("101|a", "102|b");
        assertThat(table.fault(steps)).contains("at most 100 steps");
    }

    @Test
    void planningReadsNoData() throws IOException {
        Files.delete(table.source().paths().get(0));

        assertThat(table.names(
                        OVER_ONE,
                        new NewColumn("half", new TypedFormula("n / 2")),
                        SqlStep.of("FROM previous"),
                        Summarise.by(List.of("half"), Measure.rows("rows"))))
                .containsExactly("half", "rows");
    }

    @Test
    void thePlanKnowsWhatStreamsAndWhatIsFilteredOn() {
        Plan plan = table.plan(
                new RenameColumn("t", "word"),
                Filter.keep(Comparison.of("word", Operator.IS, "a")),
                new NewColumn("n", new TypedFormula("n + 1")),
                OVER_ONE,
                Sort.by("n", false));

        assertThat(plan.filteredColumns()).containsExactly("t");
        assertThat(List.of(plan.streams(4), plan.streams(5))).containsExactly(true, false);
    }

    @Test
    void formulasSqlAndAppendedFilesFollowARename() {
        Step[] steps = follow(
                "n",
                "how many]",
                new NewColumn("c", new TypedFormula("N * 2 & \" n\"")),
                new Append(table.source(), List.of()),
                SqlStep.of("SELECT n, c FROM previous WHERE n > 1"),
                Sort.by("n", true));

        assertThat(table.names(steps)).containsExactly("how many]", "c");
        assertThat(table.rows(steps)).containsExactly("2|4 n", "2|∅");
    }

    @Test
    void aLaterColumnOfTheNewNameStepsAside() {
        Step[] steps = follow(
                "n",
                "c",
                new NewColumn("c", new TypedFormula("n * 10")),
                new NewColumn("d", new TypedFormula("c + n")));

        assertThat(table.names(steps)).containsExactly("c", "t", "c_2", "d");
        assertThat(table.rows(steps)).containsExactly("1|a|10|11", "2|b|20|22");
    }

    @Test
    void aProjectFileNamesItsStepsPlainly() throws IOException {
        Path file = folder.resolve("a.wigeon");
        ProjectFile.save(Project.of(table.source(), OVER_ONE, Summarise.by(List.of("t"), Measure.rows("rows"))), file);

        assertThat(Files.readString(file).replaceAll("\\s", ""))
                .contains(
                        "{\"step\":\"filter\",\"action\":\"keep\",\"where\":{\"match\":\"all\",\"conditions\":[{\"column\":\"n\",\"operator\":\"more_than\",\"values\":[\"1\"]}]}}",
                        "{\"step\":\"summarise\",\"keys\":[{\"column\":\"t\"}],\"measures\":[{\"name\":\"rows\",\"statistic\":\"rows\"}]}");
    }
}

package wigeon.ui.steps;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.plan.Status;
import wigeon.engine.project.Project;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.sql.Query;
import wigeon.engine.step.ChooseColumns;
import wigeon.engine.step.FirstRows;
import wigeon.engine.step.Join;
import wigeon.engine.step.NewColumn;
import wigeon.engine.step.RenameColumn;
import wigeon.engine.step.Sort;
import wigeon.engine.step.Step;
import wigeon.engine.step.Summarise;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.measure.Measure;
import wigeon.engine.step.measure.Statistic;
import wigeon.engine.step.recipe.FillMissing;
import wigeon.engine.step.recipe.Operand;
import wigeon.ui.document.Document;
import wigeon.ui.job.TestJobs;

class StepsModelTest {
    private static final Step TOTALS = Summarise.by(List.of("shop"), Measure.of("total", Statistic.SUM, "n"));

    private final TestJobs jobs = new TestJobs();

    @TempDir
    Path folder;

    private Document document;

    private StepsModel open(Step... steps) {
        document = jobs.open(Project.of(
                SourceSpec.of(TestEngine.write(folder.resolve("sales.csv"), "shop,n\na,1\nb,5\na,2\n")), steps));
        return new StepsModel(document);
    }

    private List<String> rows() {
        jobs.settle();
        return TestEngine.lines(document.plan().get().finished().sql());
    }

    @AfterEach
    void close() {
        document.close();
    }

    @Test
    void laterStepsFollowANameAsItIsTypedAndOneUndoTakesItBack() {
        StepsModel model = open(TOTALS, Sort.by("total", true));
        Object typing = new Object();

        for (String name : List.of("s", "so", "sold")) {
            model.replace(0, Summarise.by(List.of("shop"), Measure.of(name, Statistic.SUM, "n")), typing);
        }

        assertThat(model.steps().get(1)).isEqualTo(Sort.by("sold", true));
        assertThat(rows()).containsExactly("b|5", "a|3");
        document.history().undo();
        assertThat(model.steps()).containsExactly(TOTALS, Sort.by("total", true));
    }

    @Test
    void reorderingColumnsOrRemovingAMeasureRenamesNothing() {
        StepsModel model = open(
                ChooseColumns.of(List.of("shop", "n")),
                Summarise.by(List.of("shop"), Measure.rows("rows"), Measure.of("total", Statistic.SUM, "n")),
                Sort.by("rows", true));

        model.replace(0, ChooseColumns.of(List.of("n", "shop")), new Object());
        model.replace(1, TOTALS, new Object());

        assertThat(model.steps()).endsWith(TOTALS, Sort.by("rows", true));
    }

    @Test
    void mendingAnotherColumnLeavesLaterStepsAlone() {
        StepsModel model = open(new NewColumn("shop", new FillMissing("shop", Operand.ofValue("x"))), TOTALS);

        model.replace(0, new NewColumn("n", new FillMissing("n", Operand.ofValue("0"))), new Object());

        assertThat(model.steps().get(1)).isEqualTo(TOTALS);
    }

    @Test
    void switchingOffOrDeletingARenameGivesLaterStepsTheOldName() {
        StepsModel model = open(new RenameColumn("n", "sold"), Sort.by("sold", true));

        model.switchOnOrOff(0);
        assertThat(rows()).startsWith("b|5");
        model.switchOnOrOff(0);
        assertThat(rows()).startsWith("b|5");
        assertThat(model.steps().get(1)).isEqualTo(Sort.by("sold", true));
        model.delete(0);
        assertThat(model.steps()).containsExactly(Sort.by("n", true));
    }

    @Test
    void aStepWhoseColumnHasGoneStaysAndCanUseAnother() {
        StepsModel model = open(TOTALS, Sort.by("n", true));

        assertThat(model.status(1)).containsInstanceOf(Status.Broken.class);
        model.useInstead(1, "n", "total");

        assertThat(rows()).containsExactly("b|5", "a|3");
    }

    @Test
    void theSelectionFollowsAStepThatIsMovedDuplicatedOrDeleted() {
        StepsModel model = open(new FirstRows(1), Sort.by("n", true));

        model.move(1, 0);
        assertThat(model.selected()).isZero();
        assertThat(rows()).containsExactly("b|5");
        model.duplicate(0);
        assertThat(model.selected()).isEqualTo(1);
        model.delete(0);
        assertThat(model.selected()).isZero();
        assertThat(model.steps()).containsExactly(Sort.by("n", true), new FirstRows(1));
    }

    @Test
    void aJoinIsPreparedWithItsKeysAndReportsRowsThatMultiply() {
        StepsModel model = open();
        JoinModel joins = new JoinModel(document);
        SourceSpec towns = SourceSpec.of(TestEngine.write(folder.resolve("towns.csv"), "shop,n\na,Ayr\na,Ely\n"));
        Query sales = document.plan().get().after(0);

        joins.prepare(towns, Join.Kind.LEFT, sales, join -> model.insert(0, join), Assertions::fail);
        jobs.settle();
        Join join = (Join) model.steps().get(0);
        joins.report(join, sales);
        jobs.settle();

        assertThat(join)
                .isEqualTo(new Join(
                        towns, Join.Kind.LEFT, List.of(new Join.Key("shop", "shop")), List.of(new Rename("n", "n_2"))));
        assertThat(JoinModel.describe(joins.report().get().orElseThrow(), join))
                .contains(
                        "With a match: 2 rows.",
                        "Without: 1 row, such as “b”.",
                        "Several matches: 2 rows",
                        "adds 2 rows");
    }
}

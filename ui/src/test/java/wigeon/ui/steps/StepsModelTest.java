package wigeon.ui.steps;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.plan.Status;
import wigeon.engine.project.Project;
import wigeon.engine.project.TableEdits;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.TableReference;
import wigeon.engine.step.ChangeColumns;
import wigeon.engine.step.ChooseColumns;
import wigeon.engine.step.Filter;
import wigeon.engine.step.FirstRows;
import wigeon.engine.step.HideColumns;
import wigeon.engine.step.Join;
import wigeon.engine.step.RenameColumn;
import wigeon.engine.step.Sort;
import wigeon.engine.step.Step;
import wigeon.engine.step.Summarise;
import wigeon.engine.step.SwitchedOff;
import wigeon.engine.step.change.FillMissing;
import wigeon.engine.step.condition.Comparison;
import wigeon.engine.step.condition.Conditions;
import wigeon.engine.step.condition.Operator;
import wigeon.engine.step.input.Finding;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.match.KeyMismatch;
import wigeon.engine.step.measure.Measure;
import wigeon.engine.step.measure.Statistic;
import wigeon.engine.step.recipe.Operand;
import wigeon.engine.step.recipe.Recipe;
import wigeon.ui.document.Document;
import wigeon.ui.document.DroppedColumn;
import wigeon.ui.document.Message;
import wigeon.ui.job.TestJobs;
import wigeon.ui.steps.editor.StepKinds;
import wigeon.ui.steps.form.EditorGroup;
import wigeon.ui.steps.recipe.RecipeKinds;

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
        return TestEngine.lines(document.plan().get().finished());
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
        StepsModel model = open(ChangeColumns.of(new FillMissing(Operand.ofValue("x")), "shop"), TOTALS);

        model.replace(0, ChangeColumns.of(new FillMissing(Operand.ofValue("0")), "n"), new Object());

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
        FindingsModel findings = new FindingsModel(document);
        SourceSpec towns = SourceSpec.of(TestEngine.write(folder.resolve("towns.csv"), "shop,n\na,Ayr\na,Ely\n"));

        model.insert(0, new Join(null, Join.Kind.LEFT, List.of(), List.of()));
        jobs.settle();
        joins.choose(
                0,
                towns,
                choice -> new Join(choice.other(), Join.Kind.LEFT, choice.keys(), List.of(new Rename("n", "n_2"))),
                Assertions::fail);
        jobs.settle();
        Join join = (Join) model.steps().get(0);

        assertThat(join)
                .isEqualTo(new Join(
                        new TableReference("towns"),
                        Join.Kind.LEFT,
                        List.of(new Join.Key("shop", "shop")),
                        List.of(new Rename("n", "n_2"))));
        assertThat(findings.about(0).stream().map(Finding::message).collect(Collectors.joining("\n")))
                .contains(
                        "With a match: 2 rows.",
                        "Without a match: 1 row, such as “b”.",
                        "Several matches: 2 rows",
                        "adds 2 rows");

        model.insert(1, new FirstRows(1));
        jobs.settle();
        assertThat(findings.about(0))
                .filteredOn(Finding::isSerious)
                .hasSize(2)
                .anyMatch(doubt -> doubt.message().contains("inflates totals"));
    }

    @Test
    void aJoinThatMultipliesRowsIsToldOfOnEveryTableThatDrawsOnIt() {
        SourceSpec towns = SourceSpec.of(TestEngine.write(folder.resolve("towns.csv"), "shop,town\na,Ayr\na,Ely\n"));
        open(new Join(towns, Join.Kind.INNER, List.of(new Join.Key("shop", "shop")), List.of()));
        new FindingsModel(document);
        jobs.settle();
        assertThat(document.notices().board().get().shown()).isEmpty();

        document.edit(project -> TableEdits.add(project, new TableReference("sales")));
        document.edit(project -> TableEdits.add(project, new TableReference(project.current())));
        jobs.settle();

        Message warning = document.notices().board().get().shown().get(0);
        assertThat(warning.rank()).isEqualTo(Message.Rank.WARNING);
        assertThat(warning.text()).startsWith("In “sales”, step 1").contains("inflates totals");
        warning.actions().get(0).run().run();
        jobs.settle();
        assertThat(document.project().get().current()).isEqualTo("sales");
        assertThat(document.notices().board().get().shown()).isEmpty();
    }

    @Test
    void everyStepAndEveryRecipeHasAnEditor() {
        open();
        assertThat(EditorGroup.kinds(StepKinds.ALL)
                        .<Class<?>>map(kind -> kind.blank().apply(Schema.of()).getClass()))
                .containsAll(records(Step.class)
                        .filter(type -> type != SwitchedOff.class)
                        .toList());
        assertThat(EditorGroup.kinds(RecipeKinds.ALL)
                        .<Class<?>>map(kind -> kind.blank().apply(Schema.of()).getClass()))
                .containsAll(records(Recipe.class).toList());
    }

    private static Stream<Class<?>> records(Class<?> type) {
        return type.isSealed()
                ? Stream.of(type.getPermittedSubclasses()).flatMap(StepsModelTest::records)
                : Stream.of(type);
    }

    @Test
    void aFilterOnAColumnThatASummaryDroppedGoesBeforeItAndLeavesItsOtherConditions() {
        Comparison big = Comparison.of("total", Operator.MORE_THAN, "2");
        StepsModel model = open(TOTALS, Filter.keep(big, Comparison.BLANK));
        DroppedColumn dropped = model.dropped(1, "N").orElseThrow();
        assertThat(dropped.whereItWent()).isEqualTo("“n” is not in the result of step 1.");

        model.filterBefore(dropped.index(), Comparison.of("n", Operator.MORE_THAN, "1"), 1, Comparison.BLANK);

        assertThat(model.steps()).endsWith(TOTALS, Filter.keep(big)).hasSize(3);
        assertThat(rows()).containsExactly("b|5");
        assertThat(model.selected()).isZero();
    }

    @Test
    void aHiddenColumnIsCalledHiddenAndCanBeShown() {
        StepsModel model = open(new HideColumns(List.of("n")), Sort.by("n", true));
        DroppedColumn hidden = model.dropped(1, "n").orElseThrow();
        assertThat(hidden.whereItWent()).isEqualTo("“n” is hidden by step 1.");

        hidden.show(document);

        assertThat(model.steps()).containsExactly(Sort.by("n", true));
        assertThat(model.selected()).isZero();
    }

    @Test
    void aColumnHiddenInTheColumnsTabIsCalledHiddenAndCanBeShown() {
        StepsModel model = open(Sort.by("n", true));
        document.edit(project -> project.withSource(project.source().withColumn("n", edit -> edit.withHidden(true))));
        jobs.settle();
        DroppedColumn hidden = model.dropped(0, "n").orElseThrow();
        assertThat(hidden.whereItWent()).isEqualTo("“n” is hidden in the Columns tab.");

        hidden.show(document);

        assertThat(rows()).startsWith("b|5");
    }

    @Test
    void anUntickedColumnIsShownAtTheEnd() {
        open(ChooseColumns.of(List.of("n"))).dropped(1, "shop").orElseThrow().show(document);

        assertThat(rows()).startsWith("1|a");
    }

    @Test
    void aRenamedColumnIsNotDroppedAndOneHiddenBeforeASummaryCannotBeShownAfterIt() {
        StepsModel model = open(
                new RenameColumn("shop", "store"),
                new HideColumns(List.of("n")),
                Summarise.by(List.of(), Measure.rows("rows")));

        assertThat(model.dropped(3))
                .extracting(dropped -> dropped.column().name() + " " + dropped.index() + " " + dropped.showable())
                .containsExactly("store 2 false", "n 1 false");
    }

    @Test
    void aValueThatNoRowHasOffersTheRealSpelling() {
        Filter typed = Filter.keep(
                Conditions.any(Comparison.of("shop", Operator.IS, "B "), Comparison.of("shop", Operator.IS, "a")));
        StepsModel model = open(typed);
        ValuesModel values = new ValuesModel(document);
        jobs.settle();

        assertThat(values.nearMisses(0))
                .flatExtracting(ValuesModel.NearMiss::alternatives)
                .containsExactly("b");

        model.replace(0, values.nearMisses(0).get(0).mend(typed, "b"), new Object());
        assertThat(rows()).hasSize(3);
        assertThat(values.nearMisses(0)).isEmpty();
    }

    @Test
    void keysOfDifferentKindsAreMendedOnEitherSide() {
        StepsModel model = open();
        JoinModel joins = new JoinModel(document);
        SourceSpec codes = SourceSpec.of(TestEngine.write(folder.resolve("codes.csv"), "code,word\n01,one\n02,two\n"));
        model.insert(0, new Join(codes, Join.Kind.INNER, List.of(new Join.Key("n", "code")), List.of()));
        jobs.settle();
        KeyMismatch keys = (KeyMismatch) ((Status.Broken) model.status(0).orElseThrow()).problem();

        joins.changeTheirs(0, keys);
        jobs.settle();
        assertThat(TestEngine.lines(document.plan().get().finished())).anyMatch(row -> row.endsWith("|1|one"));

        document.history().undo();
        joins.changeMine(0, keys);
        jobs.settle();
        assertThat(TestEngine.lines(document.plan().get().finished())).isEmpty();
    }
}

package wigeon.ui.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.pivot.PivotField;
import wigeon.engine.pivot.PivotSpec;
import wigeon.engine.project.Project;
import wigeon.engine.report.ReportCard;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.step.FirstRows;
import wigeon.engine.step.HideColumns;
import wigeon.ui.document.Document;
import wigeon.ui.document.TabName;
import wigeon.ui.job.TestJobs;
import wigeon.ui.kit.ScriptedDialogs;
import wigeon.ui.report.content.ReportContent;
import wigeon.ui.report.content.Section;

class ReportModelTest {
    private final TestJobs jobs = new TestJobs();
    private final ScriptedDialogs dialogs = new ScriptedDialogs();
    private Document document;
    private ReportModel model;

    @TempDir
    Path folder;

    @BeforeEach
    void open() {
        Path file = TestEngine.write(folder.resolve("sales.csv"), "shop,sold\na,1\nb,2\nb,6\n");
        document = jobs.open(Project.of(SourceSpec.of(file)));
        model = new ReportModel(document, dialogs);
    }

    @AfterEach
    void close() {
        document.close();
        jobs.settle();
    }

    @Test
    void theFirstThingAddedBringsATitleAndEachTabAddsWhatItShows() {
        model.addShown();
        document.tab().set(TabName.CHART);
        model.addShown();
        pivotBy("shop");
        model.addShown();

        assertThat(model.cards())
                .extracting(ReportCard::name)
                .containsExactly("Text", "Table: sales", "Chart of sales", "Pivot of sales");
        assertThat(shown().title()).isEqualTo("Sales report");
        assertThat(shown().sources()).isEqualTo("From sales.csv (3 rows)");
    }

    @Test
    void aCardKeepsItsPivotUntilItIsEditedAndTakenBack() {
        pivotBy("shop");
        model.addShown();
        pivotBy("sold");
        assertThat(shown().sections().get(1).title()).isEqualTo("Number of rows by shop");

        model.edit(1);
        assertThat(document.tab().get()).isEqualTo(TabName.PIVOT);
        assertThat(document.project().get().table().pivot().rows()).containsExactly(PivotField.of("shop"));
        pivotBy("sold");
        document.notices().board().get().shown().get(0).actions().get(0).run().run();
        assertThat(document.tab().get()).isEqualTo(TabName.REPORT);
        assertThat(shown().sections().get(1).title()).isEqualTo("Number of rows by sold");
    }

    @Test
    void cardsFollowTheStepsAndOneThatBreaksLeavesTheRest() {
        model.addShown();
        pivotBy("shop");
        model.addShown();
        shown();
        document.addStep(new HideColumns(List.of("shop")));
        assertThat(document.tab().get()).isEqualTo(TabName.TABLE);

        List<Section> sections = shown().sections();
        assertThat(((Section.Tabular) sections.get(1).body()).table().tabbed()).isEqualTo("sold\n1\n2\n6\n");
        assertThat(sections.get(2).body()).isInstanceOf(Section.Failed.class);
    }

    @Test
    void aChartTakesTheRoomBesideACardOfHalfWidth() {
        document.tab().set(TabName.CHART);
        model.addShown();
        model.change(1, "width", card -> card.with("", true));
        model.addShown();
        model.addShown();

        assertThat(model.cards()).extracting(ReportCard::half).containsExactly(false, true, true, false);
    }

    @Test
    void anEarlierStepIsNotAddedAsIfItWereTheResult() {
        document.addStep(new FirstRows(1));
        document.select(0);
        dialogs.answers.add("Show final result");
        model.addShown();

        assertThat(model.cards()).isEmpty();
        assertThat(document.selected().get()).isEqualTo(1);
    }

    @Test
    void cardsMoveAndAreDeletedAndBothUndo() {
        model.addShown();
        shown();
        model.move(1, -1);
        model.delete(1);
        assertThat(model.cards()).extracting(ReportCard::name).containsExactly("Table: sales");

        document.history().undo();
        document.history().undo();
        assertThat(model.cards()).extracting(ReportCard::name).containsExactly("Text", "Table: sales");
        assertThat(document.tab().get()).isEqualTo(TabName.REPORT);
    }

    @Test
    void exportingAddsTheEndingAndAsksBeforeReplacingThatName() {
        model.addShown();
        Path old = TestEngine.write(folder.resolve("out.html"), "old");
        List<Path> saved = new ArrayList<>();
        dialogs.answers.addAll(List.of("Web page", "Replace"));
        dialogs.paths.add(folder.resolve("out"));
        new ReportExport(document, dialogs, saved::add).start();
        jobs.settle();

        assertThat(dialogs.questions).anyMatch(question -> question.contains("Replace out.html?"));
        assertThat(saved).containsExactly(old);
        assertThat(old).content(StandardCharsets.UTF_8).contains("Sales report");
    }

    private void pivotBy(String column) {
        document.tab().set(TabName.PIVOT);
        document.edit(project -> project.editing(
                "sales", table -> table.withPivot(PivotSpec.of(List.of(PivotField.of(column)), List.of()))));
    }

    private ReportContent shown() {
        document.tab().set(TabName.REPORT);
        jobs.settle();
        return model.content().get().orElseThrow();
    }
}

package wigeon.ui.document;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.project.Project;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.folder.MissingData;
import wigeon.engine.step.Filter;
import wigeon.engine.step.Sort;
import wigeon.engine.step.SqlStep;
import wigeon.engine.step.Step;
import wigeon.engine.step.SwitchedOff;
import wigeon.engine.step.condition.Comparison;
import wigeon.engine.step.condition.Operator;
import wigeon.ui.job.Activity;
import wigeon.ui.job.TestJobs;

class DocumentTest {
    private final TestJobs jobs = new TestJobs();
    private Path file;
    private Document document;

    @BeforeEach
    void open(@TempDir Path folder) {
        file = TestEngine.write(folder.resolve("sales.csv"), "shop,sold\nA,5\nB,7\nA,1\n");
        document = jobs.open(Project.of(SourceSpec.of(file)));
    }

    private List<String> shown() {
        jobs.settle();
        assertThat(document.preview().stale().get()).isFalse();
        return TestEngine.lines(document.preview().result().get().orElseThrow().firstRows());
    }

    private static Step onlyShop(String shop) {
        return Filter.keep(Comparison.of("shop", Operator.IS, shop));
    }

    @Test
    void selectingACardShowsTheRowsAfterIt() {
        document.addStep(onlyShop("A"));
        document.addStep(Sort.by("sold", false));
        assertThat(shown()).containsExactly("A|1", "A|5");
        assertThat(document.rowCounts().known()).isEqualTo(Map.of(0, 3L, 1, 2L, 2, 2L));
        document.select(1);
        assertThat(shown()).containsExactly("A|5", "A|1");
    }

    @Test
    void undoAndRedoBringTheirRowsBack() {
        document.addStep(onlyShop("B"));
        document.history().undo();
        assertThat(shown()).hasSize(3);
        document.history().redo();
        assertThat(shown()).containsExactly("B|7");
    }

    @Test
    void typingUndoesAsOneEdit() {
        for (String typed : List.of("A", "Al", "Ald")) {
            document.edit("the value", project -> project.withSteps(List.of(onlyShop(typed))));
        }
        document.history().undo();
        assertThat(shown()).hasSize(3);
        assertThat(document.history().nothingToUndo().get()).isTrue();
    }

    @Test
    void aBrokenStepLeavesTheRowsStaleAndUncounted() {
        document.addStep(Sort.by("price", false));
        jobs.settle();
        assertThat(document.preview().stale().get()).isTrue();
        assertThat(document.state().get().rowsProblem().orElseThrow()).hasMessageContaining("price");
        assertThat(document.rowCounts().known()).containsOnlyKeys(0);
        document.history().undo();
        assertThat(shown()).hasSize(3);
    }

    @Test
    void whilePausedEditsStartNoQuery() {
        document.preview().paused().set(true);
        document.addStep(onlyShop("B"));
        jobs.settle();
        assertThat(document.preview().result().get().orElseThrow().firstRows()).hasSize(3);
        assertThat(document.preview().stale().get()).isTrue();
        document.preview().paused().set(false);
        assertThat(shown()).containsExactly("B|7");
    }

    @Test
    void theNextAnswerComesFromTheFileAsItIsNow() {
        TestEngine.write(file, "shop,sold\nB,2.5\nB,30\nC,4\nC,4\n");
        document.addStep(onlyShop("B"));
        assertThat(shown()).containsExactly("B|2.5", "B|30.0");
        assertThat(document.rowCounts().known()).containsEntry(0, 4L);
    }

    @Test
    void rowsStayStaleWhileTheProjectsDataCannotBeOpened() {
        document.edit(
                project -> project.withSource(project.source().movedTo(List.of(file.resolveSibling("gone.csv")))));
        jobs.settle();
        document.addStep(onlyShop("B"));
        jobs.settle();
        assertThat(document.preview().stale().get()).isTrue();
        document.edit(project -> project.withSource(project.source().movedTo(List.of(file))));
        assertThat(shown()).containsExactly("B|7");
    }

    @Test
    void aFileThatNeverStopsChangingGetsAMessage() {
        StringBuilder content = new StringBuilder("shop,sold\n");
        document.plan()
                .subscribe(
                        plan -> TestEngine.write(file, content.append("B,1\n").toString()));
        document.addStep(onlyShop("B"));
        jobs.settle();
        assertThat(document.state().get().rowsProblem().orElseThrow()).hasMessageContaining("keeps changing");
    }

    @Test
    void aDeletedFileIsNoticed() throws IOException {
        Files.delete(file);
        document.source().reopenIfChanged();
        jobs.settle();
        assertThat(document.state().get().dataProblem()).containsInstanceOf(MissingData.class);
    }

    @Test
    void noListenerEverSeesCurrentRowsOfAnotherPlanOrOfDataThatIsBeingOpened() {
        List<Boolean> agreed = new ArrayList<>();
        Runnable look = () -> agreed.add(document.preview().stale().get()
                || (!document.source().opening().get()
                        && document.preview()
                                .result()
                                .get()
                                .orElseThrow()
                                .relation()
                                .equals(document.plan()
                                        .get()
                                        .after(document.selected().get()))));
        Stream.of(
                        document.plan(),
                        document.source().opening(),
                        document.preview().result(),
                        document.preview().stale())
                .forEach(part -> part.subscribe(look));

        document.addStep(onlyShop("B"));
        jobs.settle();
        document.source().reopen();
        document.preview().refresh();

        assertThat(shown()).containsExactly("B|7");
        assertThat(agreed).isNotEmpty().containsOnly(true);
    }

    @Test
    void anEditThatChangesNoRowLeavesThemUndimmed() {
        List<Boolean> dimmed = new ArrayList<>();
        document.preview().stale().subscribe((before, after) -> dimmed.add(after));

        document.addStep(new SwitchedOff(onlyShop("B")));

        assertThat(shown()).hasSize(3);
        assertThat(dimmed).isEmpty();
    }

    @Test
    void nothingIsCountedAfterCancelUntilTheRowsAreAskedForAgain() {
        document.addStep(SqlStep.of(
                "SELECT count(*) AS n FROM previous, range(100000) AS a, range(100000) AS b, range(100000) AS c"));
        jobs.runUntil(() -> document.state().get().answer() instanceof Phase.Running);
        jobs.jobs().running().forEach(Activity::cancel);
        jobs.runUntil(() -> document.state().get().answer() instanceof Phase.Failed);

        assertThat(document.rowCounts().counting().get()).isFalse();
        assertThat(document.scansAllowed().get()).isFalse();

        document.retry();
        assertThat(document.scansAllowed().get()).isTrue();
        document.close();
        jobs.settle();
    }
}

package wigeon.ui.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.compare.Contender;
import wigeon.engine.compare.Standing;
import wigeon.engine.convert.Conversion;
import wigeon.engine.convert.TestConversions;
import wigeon.engine.job.Job;
import wigeon.engine.project.Project;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.step.Filter;
import wigeon.engine.step.FirstRows;
import wigeon.engine.step.RenameColumn;
import wigeon.engine.step.condition.Comparison;
import wigeon.engine.step.condition.Operator;
import wigeon.ui.document.Document;
import wigeon.ui.job.TestJobs;
import wigeon.ui.job.Urgency;
import wigeon.ui.kit.ScriptedDialogs;

class CompareModelTest {
    private final TestJobs jobs = new TestJobs();
    private final ScriptedDialogs dialogs = new ScriptedDialogs();

    @TempDir
    Path folder;

    private Document document;
    private CompareModel model;

    @BeforeEach
    void openData() {
        Path data = TestEngine.write(folder.resolve("pets.csv"), "kind,n\ncat,1\ndog,2\ndog,3\n");
        document = jobs.open(Project.of(SourceSpec.of(data), Filter.keep(Comparison.of("kind", Operator.IS, "dog"))));
        model = new CompareModel(document, dialogs);
    }

    @Test
    void oneClickBuildsAndRacesTheUsualThreeWhichGoWithTheDocument() {
        model.buildUsual();
        jobs.settle();
        assertThat(model.finished.get()).isTrue();
        assertThat(model.standings.get())
                .extracting(Standing::label)
                .containsExactly("CSV", "One Parquet file", "Parquet by kind");

        Path copy = model.standings.get().get(1).data().files().get(0).path();
        document.close();
        jobs.settle();
        assertThat(copy).doesNotExist();
        assertThat(TestConversions.entries(folder)).containsExactly("pets.csv");
    }

    @Test
    void aCopyThatConvertNamedGetsAShortLabelAndIsListedOnce() {
        model.add(folder.resolve("pets-by-kind"));
        model.add(folder.resolve("pets-by-kind"));
        assertThat(model.contenders).extracting(Contender::label).containsExactly("pets.csv", "Split by kind");
    }

    @Test
    void editingTheStepsClearsTimesThatNoLongerApply() {
        model.buildUsual();
        jobs.settle();
        document.addStep(new FirstRows(1));
        jobs.settle();
        assertThat(model.standings.get()).isEmpty();
        assertThat(model.contenders)
                .hasSize(3)
                .allMatch(contender -> contender.project().steps().size() == 2);
    }

    @Test
    void pinnedQuestionsKeepTheirOwnStepsAndTheirAnswersAreNotCompared() {
        model.mode.set(CompareModel.Mode.QUESTIONS);
        dialogs.answers.addAll(List.of("Dogs", "All"));
        model.pin();
        document.edit(project -> project.withSteps(List.of()));
        model.pin();
        model.run();
        jobs.settle();
        assertThat(model.contenders)
                .extracting(contender -> contender.project().steps().size())
                .containsExactly(1, 0);
        assertThat(model.standings.get())
                .extracting(Standing::label, Standing::sameAnswer)
                .containsExactly(tuple("Dogs", Optional.empty()), tuple("All", Optional.empty()));
    }

    @Test
    void aRaceGivesWayToOtherWorkAndThenStartsOver() {
        CompletableFuture<String> release = new CompletableFuture<>();
        model.add(TestEngine.parquet(folder.resolve("pets.parquet"), "SELECT 'dog' AS kind, 2 AS n"));
        model.run();
        document.lane(Urgency.WRITING).run("Other work", job -> release.join(), done -> {}, dialogs::show);
        jobs.runUntil(model.waiting::get);
        assertThat(model.finished.get()).isFalse();

        release.complete("done");
        jobs.settle();
        assertThat(model.finished.get()).isTrue();
    }

    @Test
    void aLayoutSplitByAColumnThatAStepMadeSkipsFilesForAFilterOnIt() {
        Project marked = document.project().get().withSteps(List.of(new RenameColumn("kind", "animal")));
        Path split = folder.resolve("pets-result-by-animal");
        TestEngine.engine().converter().convert(Conversion.of(marked, TestConversions.by("animal"), split), new Job());
        document.edit(project -> marked);
        model.add(split, marked.steps());

        document.addStep(Filter.keep(Comparison.of("animal", Operator.IS, "dog")));
        model.run();
        jobs.settle();

        Standing standing = model.standings.get().get(1);
        assertThat(standing.label()).isEqualTo("Split by animal");
        assertThat(standing.reading()).startsWith("1 of 2 files");
        assertThat(standing.sameAnswer()).contains(true);
    }

    @Test
    void anUnfinishedQuestionIsNotPinned() {
        model.mode.set(CompareModel.Mode.QUESTIONS);
        document.addStep(Filter.keep(Comparison.BLANK));
        jobs.settle();

        model.pin();

        assertThat(model.contenders).isEmpty();
        assertThat(model.problem.get().orElseThrow()).hasMessageContaining("unfinished");
    }
}

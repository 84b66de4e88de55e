package wigeon.ui.fastcopy;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import javafx.beans.property.SimpleLongProperty;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.project.Project;
import wigeon.engine.result.Origin;
import wigeon.engine.result.Result;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.options.ReadOptions;
import wigeon.engine.step.Sort;
import wigeon.ui.document.Document;
import wigeon.ui.job.TestJobs;

class FastCopyModelTest {
    private final TestJobs jobs = new TestJobs();
    private Project project;

    @BeforeEach
    void write(@TempDir Path folder) {
        project = Project.of(
                SourceSpec.of(TestEngine.write(folder.resolve("sales.csv"), "shop,sold\nA,5\nB,7\n")),
                Sort.by("sold", true));
    }

    private FastCopyModel watch(Document document, Duration slow) {
        return watch(document, slow, false);
    }

    private FastCopyModel watch(Document document, Duration slow, boolean cheap) {
        FastCopyModel model = new FastCopyModel(document, new SimpleLongProperty(1_000_000), slow, dataset -> cheap);
        jobs.settle();
        return model;
    }

    private static Result result(Document document) {
        return document.preview().result().get().orElseThrow();
    }

    private static List<Path> copiesOnDisk(Document document) {
        return document.plan().get().dataset().copies().filter(Files::exists).toList();
    }

    @Test
    void quickQuestionsBringNoOffer() {
        assertThat(watch(jobs.open(project), Duration.ofDays(1)).offer.get()).isEmpty();
    }

    @Test
    void aCheapCopyIsMadeUnaskedLeavesTheRowsOnShowAloneAndAnswersTheNextQuestion() {
        Document document = jobs.open(project);
        Result shown = result(document);

        FastCopyModel model = watch(document, Duration.ZERO, true);

        assertThat(result(document)).isSameAs(shown);
        assertThat(shown.origin()).isEqualTo(Origin.FILES);
        assertThat(model.offer.get()).isEmpty();

        document.edit(before -> before.withSteps(List.of(Sort.by("shop", false))));
        jobs.settle();

        assertThat(result(document).origin()).isEqualTo(Origin.FAST_COPY);
        assertThat(TestEngine.lines(result(document).firstRows())).containsExactly("A|5", "B|7");
    }

    @Test
    void aCopyGoesWithTheLastDocumentThatReadsIt() {
        Document first = jobs.open(project);
        Document second = jobs.open(project);
        watch(first, Duration.ZERO, true);

        first.close();
        jobs.settle();
        assertThat(copiesOnDisk(second)).hasSize(1);

        second.close();
        jobs.settle();
        assertThat(copiesOnDisk(second)).isEmpty();
    }

    @Test
    void aChangedReadingOptionReplacesTheCopies(@TempDir Path folder) {
        Path file = TestEngine.write(folder.resolve("posts.jsonl"), "{\"user\": {\"name\": \"Ann\"}}\n");
        Document document = jobs.open(Project.of(SourceSpec.of(file)));
        watch(document, Duration.ZERO, true);
        List<Path> earlier = copiesOnDisk(document);

        document.edit(before -> before.withSource(
                before.source().withReading(options -> options.with(ReadOptions.Switch.KEEP_NESTED, true))));
        jobs.settle();

        assertThat(earlier).hasSize(2).noneMatch(Files::exists);
        assertThat(copiesOnDisk(document)).hasSize(2);

        document.history().undo();
        jobs.settle();

        assertThat(TestEngine.lines(result(document).firstRows())).containsExactly("Ann");
    }

    @Test
    void aKeptCopyServesLaterDocumentsUntilTheFileChanges() {
        Document first = jobs.open(project);
        watch(first, Duration.ZERO, true).keep();
        jobs.settle();
        first.close();
        Document later = jobs.open(project);
        FastCopyModel model = watch(later, Duration.ZERO);

        assertThat(model.state.get()).isEqualTo(FastCopyModel.State.KEPT);

        TestEngine.write(project.source().paths().get(0), "shop,sold\nC,9\n");
        later.select(0);
        jobs.settle();

        assertThat(model.state.get()).isEqualTo(FastCopyModel.State.NONE);
        assertThat(TestEngine.lines(result(later).firstRows())).containsExactly("C|9");
    }

    @Test
    void aDeclinedOfferIsNotRepeated() {
        FastCopyModel model = watch(jobs.open(project), Duration.ZERO);
        assertThat(model.offer.get()).isPresent();

        model.decline();
        jobs.settle();

        assertThat(watch(jobs.open(project), Duration.ZERO).offer.get()).isEmpty();
    }
}

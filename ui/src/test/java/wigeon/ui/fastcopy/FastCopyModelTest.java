package wigeon.ui.fastcopy;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import javafx.beans.property.SimpleLongProperty;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.project.Project;
import wigeon.engine.source.SourceSpec;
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
        FastCopyModel model = new FastCopyModel(document, new SimpleLongProperty(1_000_000), slow);
        jobs.settle();
        return model;
    }

    @Test
    void quickQuestionsBringNoOffer() {
        assertThat(watch(jobs.open(project), Duration.ofDays(1)).offer.get()).isEmpty();
    }

    @Test
    void anAcceptedCopyServesThisAndLaterDocumentsUntilTheFileChanges() {
        Document document = jobs.open(project);
        FastCopyModel model = watch(document, Duration.ZERO);
        model.accept();
        jobs.settle();
        assertThat(model.inUse()).isTrue();
        assertThat(TestEngine.lines(
                        document.preview().result().get().orElseThrow().firstRows()))
                .containsExactly("B|7", "A|5");
        assertThat(watch(jobs.open(project), Duration.ZERO).inUse()).isTrue();

        TestEngine.write(project.source().paths().get(0), "shop,sold\nC,9\n");
        document.select(0);
        jobs.settle();
        assertThat(model.inUse()).isFalse();
        assertThat(TestEngine.lines(
                        document.preview().result().get().orElseThrow().firstRows()))
                .containsExactly("C|9");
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

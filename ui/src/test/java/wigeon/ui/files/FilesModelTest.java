package wigeon.ui.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.inspect.FileNode;
import wigeon.engine.project.Project;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.step.Filter;
import wigeon.engine.step.condition.Comparison;
import wigeon.engine.step.condition.Operator;
import wigeon.ui.document.Document;
import wigeon.ui.document.TabName;
import wigeon.ui.job.TestJobs;

class FilesModelTest {
    private final TestJobs jobs = new TestJobs();

    @Test
    void aFilterOnAFolderShowsWhichFilesItSkipped(@TempDir Path folder) {
        TestEngine.write(folder.resolve("year=2020/a.csv"), "sold\n5\n");
        TestEngine.write(folder.resolve("year=2021/a.csv"), "sold\n7\n");
        TestEngine.write(folder.resolve("year=2022/a.csv"), "sold\n9\n");
        Document document = jobs.open(Project.of(SourceSpec.of(folder)));
        document.tab().set(TabName.FILES);
        FilesModel model = new FilesModel(document);
        jobs.settle();
        FileNode root = model.tree.get().orElseThrow();
        assertThat(model.use(root)).isEmpty();

        document.addStep(Filter.keep(Comparison.of("year", Operator.IS, "2022")));
        jobs.settle();
        assertThat(root.children().stream().map(model::use)).endsWith("skipped", "read");
        assertThat(model.summary.get()).startsWith("Your steps read ").contains(" of 3 files");
    }

    @Test
    void filesThatTheFirstRowsDidNotReachAreNotCalledSkipped(@TempDir Path folder) {
        for (int year = 2019; year <= 2022; year++) {
            TestEngine.parquet(folder.resolve("year=" + year + "/a.parquet"), "SELECT range AS n FROM range(400000)");
        }
        Document document = jobs.open(
                Project.of(SourceSpec.of(folder), Filter.keep(Comparison.of("year", Operator.IS_NOT, "2019"))));
        FilesModel model = new FilesModel(document);
        assertThat(model.canMeasure.get()).isTrue();

        document.tab().set(TabName.FILES);
        jobs.settle();

        assertThat(model.tree.get().orElseThrow().children().stream().map(model::use))
                .containsExactly("skipped", "read", "read", "read");
    }
}

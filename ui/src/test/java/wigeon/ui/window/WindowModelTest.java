package wigeon.ui.window;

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
import wigeon.engine.duckdb.Limits;
import wigeon.engine.project.Drafts;
import wigeon.engine.project.Project;
import wigeon.engine.project.ProjectFile;
import wigeon.engine.remote.server.Login;
import wigeon.engine.remote.server.Server;
import wigeon.engine.remote.server.TestPostgres;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.step.Sort;
import wigeon.ui.job.TestJobs;
import wigeon.ui.kit.ScriptedDialogs;
import wigeon.ui.preferences.Preferences;

class WindowModelTest {
    private final List<WindowModel> otherWindows = new ArrayList<>();
    private final TestJobs jobs = new TestJobs();
    private final ScriptedDialogs dialogs = new ScriptedDialogs();

    @TempDir
    Path folder;

    private Path data;
    private WindowModel model;

    @BeforeEach
    void start() {
        data = TestEngine.write(folder.resolve("sales.csv"), "shop,sold\nA,5\nB,7\n");
        Workspace workspace = new Workspace(
                TestEngine::engine,
                new Preferences(Limits.forThisMachine(folder)),
                new Drafts(folder.resolve("drafts")),
                Runnable::run,
                folder.resolve("examples"),
                folder.resolve("log"));
        model = window(workspace);
    }

    private WindowModel window(Workspace workspace) {
        return new WindowModel(workspace, jobs.jobs(), dialogs, () -> {
            otherWindows.add(window(workspace));
            return otherWindows.get(otherWindows.size() - 1);
        });
    }

    private void open(Path path) {
        model.open(List.of(path));
        jobs.settle();
    }

    private WindowModel.Open current() {
        return model.open().get().orElseThrow();
    }

    private void openAndSort() {
        open(data);
        current().document().addStep(Sort.by("sold", true));
        jobs.settle();
    }

    private Path saveAs(String name) {
        dialogs.paths.add(folder.resolve(name));
        current().saving().save(() -> {});
        jobs.settle();
        return folder.resolve(name);
    }

    private List<String> shown() {
        jobs.settle();
        return TestEngine.lines(
                current().document().preview().result().get().orElseThrow().firstRows());
    }

    private List<Path> drafts() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(ProjectFile::isProject)
                    .filter(model.workspace().drafts()::holds)
                    .toList();
        }
    }

    @Test
    void unsavedMeansDifferentFromWhatWasSaved() {
        openAndSort();
        assertThat(model.hasUnsavedWork()).isTrue();
        Path saved = saveAs("best.wigeon");
        assertThat(model.hasUnsavedWork()).isFalse();
        current().document().history().undo();
        assertThat(model.hasUnsavedWork()).isTrue();
        current().document().history().redo();
        assertThat(model.hasUnsavedWork()).isFalse();
        assertThat(model.workspace().preferences().recent).containsExactly(saved, data);
    }

    @Test
    void aProjectIsNeverSavedOverItsData() {
        openAndSort();
        saveAs("sales.csv");
        assertThat(data).hasContent("shop,sold\nA,5\nB,7\n");
        assertThat(folder.resolve("sales.csv.wigeon")).exists();
    }

    @Test
    void closingAsksAndCancelKeepsTheWork() {
        openAndSort();
        model.closeDocument(() -> {});
        assertThat(dialogs.questions).containsExactly("Save your work on sales.csv?");
        assertThat(shown()).containsExactly("B|7", "A|5");

        dialogs.answers.add("Don’t save");
        model.closeDocument(() -> {});
        assertThat(model.open().get()).isEmpty();
    }

    @Test
    void aSaveThatFailsKeepsTheDocumentOpen() {
        openAndSort();
        dialogs.answers.add("Save");
        dialogs.paths.add(folder.resolve("no such folder/a.wigeon"));
        model.closeDocument(() -> {});
        jobs.settle();
        assertThat(dialogs.problems).singleElement().asString().contains("could not save");
        assertThat(model.hasUnsavedWork()).isTrue();
    }

    @Test
    void unsavedWorkIsRecoveredAfterACrash() throws IOException {
        openAndSort();
        assertThat(model.workspace().drafts().abandoned()).isEmpty();
        // A process with our number but another start time is one that has gone.
        Files.move(
                drafts().get(0).getParent(),
                folder.resolve("drafts/" + ProcessHandle.current().pid() + "_1_x"));
        start();

        open(model.workspace().drafts().abandoned().get(0));
        assertThat(shown()).containsExactly("B|7", "A|5");
        assertThat(model.hasUnsavedWork()).isTrue();
        assertThat(drafts()).hasSize(1);
        saveAs("kept.wigeon");
        assertThat(drafts()).isEmpty();
    }

    @Test
    void movedDataCanBeLocated() throws IOException {
        openAndSort();
        Path project = saveAs("best.wigeon");
        model.closeDocument(() -> {});
        dialogs.paths.add(Files.move(data, folder.resolve("moved.csv")));
        open(project);
        model.refusal().get().orElseThrow().locate().orElseThrow().run();
        jobs.settle();
        assertThat(shown()).containsExactly("B|7", "A|5");
        assertThat(model.hasUnsavedWork()).isTrue();
    }

    @Test
    void theStepsRunOnOtherDataByColumnName() {
        openAndSort();
        dialogs.paths.add(
                TestEngine.parquet(folder.resolve("other.parquet"), "FROM (VALUES (1, 'X'), (2, 'Y')) t(Sold, Shop)"));
        OtherDataModel otherData = model.open().get().orElseThrow().otherData();
        otherData.swap(otherData.files().get(0), false);
        assertThat(shown()).containsExactly("2|Y", "1|X");
    }

    @Test
    void theStepsRunOnAServersTableInPlaceOfTheFile() throws Exception {
        openAndSort();
        Server server = TestPostgres.database(
                "CREATE TABLE sales AS SELECT * FROM (VALUES (1, 'X', 0), (2, 'Y', 0)) t(sold, shop, unticked)");
        current().document().engine().sources().servers().agree(Login.of(server, TestPostgres.PASSWORD, Map.of()));
        OtherDataModel otherData = current().otherData();
        otherData.swap(
                otherData.files().get(0),
                SourceSpec.on(server, "public.sales").withColumn("unticked", edit -> edit.withHidden(true)));
        assertThat(shown()).containsExactly("2|Y", "1|X");
        assertThat(current().document().project().get().source().server()).isEqualTo(server);
    }

    @Test
    void anExampleIsSavedElsewhere() throws IOException {
        Path example = Files.createDirectory(folder.resolve("examples")).resolve("sales.wigeon");
        ProjectFile.save(Project.of(SourceSpec.of(data)), example);
        String before = Files.readString(example);
        open(example);
        current().document().addStep(Sort.by("sold", true));
        assertThat(ProjectFile.load(saveAs("mine.wigeon")).steps()).hasSize(1);
        assertThat(example).hasContent(before);
    }

    @Test
    void otherDataOpensInANewWindowOnlyIfThisOneHoldsUnsavedWorkAndTheDataOpens() {
        open(TestEngine.sample("airlines.csv"));
        openAndSort();
        open(folder.resolve("gone.csv"));
        assertThat(otherWindows).isEmpty();

        open(TestEngine.sample("airlines.csv"));

        assertThat(dialogs.questions).isEmpty();
        assertThat(shown()).containsExactly("B|7", "A|5");
        assertThat(otherWindows)
                .singleElement()
                .satisfies(other -> assertThat(
                                other.open().get().orElseThrow().saving().name().get())
                        .isEqualTo("airlines.csv"));
    }
}

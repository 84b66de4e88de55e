package wigeon.ui.convert;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.convert.SplitKey;
import wigeon.engine.convert.TestConversions;
import wigeon.engine.project.Project;
import wigeon.engine.remote.server.Login;
import wigeon.engine.remote.server.Server;
import wigeon.engine.remote.server.TestPostgres;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.step.Filter;
import wigeon.engine.step.FirstRows;
import wigeon.engine.step.HideColumns;
import wigeon.engine.step.Step;
import wigeon.engine.step.condition.Comparison;
import wigeon.ui.document.Document;
import wigeon.ui.job.TestJobs;
import wigeon.ui.kit.ScriptedDialogs;

class ConvertModelTest {
    private final TestJobs jobs = new TestJobs();
    private final ScriptedDialogs dialogs = new ScriptedDialogs();

    @TempDir
    Path folder;

    private Document open(Step... steps) {
        Path data = TestEngine.write(folder.toAbsolutePath().resolve("in/pets.csv"), "kind,n\ncat,1\ndog,2\ndog,3\n");
        return jobs.open(Project.of(SourceSpec.of(data), steps));
    }

    private ConvertModel model(Step... steps) {
        ConvertModel model = new ConvertModel(open(steps), dialogs);
        jobs.settle();
        return model;
    }

    private void splitByKind(ConvertModel model) {
        model.edit(layout -> layout.splitBy(List.of(SplitKey.of("kind"))));
        jobs.settle();
    }

    private void convert(ConvertModel model) {
        model.convert();
        jobs.settle();
    }

    @Test
    void afterAQuestionAllTheDataIsTheDefaultAndBothAreCounted() {
        ConvertModel model = model(new FirstRows(1));
        assertThat(model.ofResult.get()).isFalse();
        assertThat(List.of(model.rowCount(false), model.rowCount(true)))
                .containsExactly(Optional.of(3L), Optional.of(1L));
        model.close();
        jobs.settle();
        assertThat(model.forecasts.outlook.get()).isEmpty();
    }

    @Test
    void theForecastAndTheNameFollowTheLayoutUntilTheUserTypesAName() {
        ConvertModel model = model();
        assertThat(model.place.path()).contains(folder.resolve("in/pets.parquet"));
        splitByKind(model);
        assertThat(model.place.path()).contains(folder.resolve("in/pets-by-kind"));
        assertThat(model.forecasts.outlook.get().orElseThrow().forecast().files())
                .isEqualTo(2);

        model.edit(layout -> layout.splitBy(List.of()));
        model.place.text.set("mine.csv");
        assertThat(model.layout.get().format().name()).isEqualTo("CSV");
        model.setFormat(TestConversions.PARQUET.format());
        assertThat(model.place.path()).contains(folder.resolve("in/mine.parquet"));
    }

    @Test
    void replacingIsAskedAboutAndNoIsTakenForAnAnswer() {
        ConvertModel model = model();
        Path earlier = TestEngine.write(folder.resolve("in/pets.parquet"), "precious");
        convert(model);
        assertThat(dialogs.questions).containsExactly("Replace pets.parquet?");
        assertThat(earlier).hasContent("precious");

        dialogs.answers.add("Replace");
        convert(model);
        assertThat(model.writing.outcome().get().orElseThrow().rows()).isEqualTo(3);
    }

    @Test
    void addingTheSameFileToAFolderIsCaughtInTheForecast() {
        ConvertModel model = model();
        splitByKind(model);
        convert(model);
        dialogs.paths.add(folder.resolve("in/pets-by-kind"));
        model.place.chooseFolderToAddTo();
        jobs.settle();

        assertThat(model.forecasts.outlook.get().orElseThrow().forecast().refusals())
                .singleElement()
                .asString()
                .contains("already been added");
        convert(model);
        assertThat(dialogs.questions).containsExactly("Add pets.csv a second time?");
        assertThat(TestConversions.rows(folder.resolve("in/pets-by-kind"))).hasSize(3);
    }

    @Test
    void anUnfinishedStepHoldsUpTheResultButNotAllTheData() {
        ConvertModel model = model(Filter.keep(Comparison.BLANK));
        model.ofResult.set(true);
        jobs.settle();
        assertThat(model.forecasts.problem.get().orElseThrow()).hasMessageContaining("unfinished");
        model.ofResult.set(false);
        convert(model);
        assertThat(model.writing.outcome().get()).isPresent();
    }

    @Test
    void anExportGoesOnOnceTheUserAgreesToFetchManyRows() throws Exception {
        Server server =
                TestPostgres.database("CREATE TABLE many AS SELECT generate_series(1, 110000) AS n; ANALYZE many");
        TestEngine.engine().sources().servers().agree(Login.of(server, TestPostgres.PASSWORD, Map.of()));
        ExportModel model = new ExportModel(jobs.open(Project.of(SourceSpec.on(server, "many"))), dialogs);
        dialogs.paths.add(folder.resolve("many.parquet"));
        dialogs.answers.add("Fetch them");
        model.export();
        jobs.settle();

        assertThat(dialogs.questions).containsExactly("Fetch the rows?");
        assertThat(model.writing.outcome().get().orElseThrow().rows()).isEqualTo(110_000);
    }

    @Test
    void anExportAsksAgainBeforeReplacingAFileWhoseEndingItAdded() {
        ExportModel model = new ExportModel(open(new FirstRows(1)), dialogs);
        model.format.set(TestConversions.CSV.format());
        Path earlier = TestEngine.write(folder.resolve("out.csv"), "precious");
        for (String chosen : List.of("out", "out.csv")) {
            assertThat(earlier).hasContent("precious");
            dialogs.paths.add(folder.resolve(chosen));
            model.export();
            jobs.settle();
        }
        assertThat(dialogs.questions).containsExactly("Replace out.csv?");
        assertThat(earlier).hasContent("kind,n\ncat,1\n");
    }

    @Test
    void timeLeftIsGivenOnceThereIsEnoughToGoOn() {
        assertThat(WritingModel.progressText(0.5, Duration.ofSeconds(1))).isEqualTo("50%");
        assertThat(WritingModel.progressText(0.25, Duration.ofSeconds(23))).isEqualTo("25% · about 1 min 10 s left");
    }

    @Test
    void stepsThatKeepEveryRowAreConvertedButOnlyLikeIsComparedWithLike() {
        ConvertModel model = model(new HideColumns(List.of("n")));
        assertThat(model.ofResult.get()).isTrue();
        assertThat(model.aboutSize(13, 3)).isEqualTo("for 3 rows × 1 column");

        model.ofResult.set(false);
        assertThat(model.aboutSize(5, 3)).isEqualTo("20% of the size of the CSV");
    }

    @Test
    void anAddressDoesNotBecomeAFolder() {
        ConvertModel model = model();
        model.place.text.set("postgresql://ann:hush@127.0.0.1/shop");

        convert(model);

        assertThat(model.forecasts.problem.get())
                .get()
                .asString()
                .contains("Save to")
                .doesNotContain("hush");
        assertThat(TestConversions.entries(folder.resolve("in"))).containsExactly("pets.csv");
    }
}

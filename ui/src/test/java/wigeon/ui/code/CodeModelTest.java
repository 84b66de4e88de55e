package wigeon.ui.code;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import wigeon.engine.TestEngine;
import wigeon.engine.code.Language;
import wigeon.engine.project.Project;
import wigeon.engine.remote.server.Login;
import wigeon.engine.remote.server.Server;
import wigeon.engine.remote.server.TestPostgres;
import wigeon.engine.render.script.Script;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.step.FirstRows;
import wigeon.engine.step.Sort;
import wigeon.engine.step.SqlStep;
import wigeon.engine.step.Step;
import wigeon.engine.step.Summarise;
import wigeon.engine.step.measure.Measure;
import wigeon.engine.step.measure.Statistic;
import wigeon.ui.document.Document;
import wigeon.ui.document.TabName;
import wigeon.ui.job.TestJobs;

class CodeModelTest {
    private final TestJobs jobs = new TestJobs();

    @TempDir
    private Path folder;

    private CodeModel open(String text, Language language, Step... steps) {
        Document document =
                jobs.open(Project.of(SourceSpec.of(TestEngine.write(folder.resolve("sales.csv"), text)), steps));
        CodeModel model = new CodeModel(document);
        model.language.set(language);
        document.tab().set(TabName.CODE);
        jobs.settle();
        return model;
    }

    private static CodeModel.Written written(CodeModel model) {
        return (CodeModel.Written) model.shown.get();
    }

    @Test
    void aBrokenStepLeavesNoCodeThatCouldPassForItsAnswer() {
        CodeModel model = open("shop,sold\nA,5\n", Language.SQL, Sort.by("sold", true), Sort.by("gone", true));

        assertThat(((CodeModel.Absent) model.shown.get()).why()).startsWith("Step 2 (Sort) cannot run.");
    }

    @Test
    void aStepThatALanguageCannotExpressIsRefusedByItsNumber() {
        CodeModel model =
                open("shop,sold\nA,5\n", Language.R, Sort.by("sold", true), SqlStep.of("SELECT shop FROM previous"));
        assertThat(((CodeModel.Absent) model.shown.get()).why()).startsWith("Step 2 cannot be written in R.");

        model.language.set(Language.SQL);
        jobs.settle();

        assertThat(written(model).script().text()).contains("SELECT shop FROM previous");
    }

    @ParameterizedTest
    @EnumSource(names = "SERVER", mode = EnumSource.Mode.EXCLUDE)
    void eachStepsLinesAreKnownAndColouringKeepsEveryCharacter(Language language) {
        Script script = written(open(
                        "shop,\"it's # \"\"sold\"\"\"\nA,5\n",
                        language,
                        Sort.by("it's # \"sold\"", true),
                        new FirstRows(3)))
                .script();

        List<Colouring.Line> lines = Colouring.lines(script, language);

        assertThat(lines.stream().map(Colouring.Line::text))
                .containsExactlyElementsOf(script.text().lines().toList());
        assertThat(lines.stream()
                        .filter(line -> line.step() == 2)
                        .map(Colouring.Line::text)
                        .collect(Collectors.joining("\n")))
                .contains("2. First rows")
                .containsPattern("LIMIT 3|slice_head\\(n = 3\\)|\\.head\\(3\\)")
                .doesNotContain("1. Sort");
        assertThat(lines.stream()
                        .flatMap(line -> line.pieces().stream())
                        .filter(piece -> piece.kind() == Colouring.Kind.COMMENT)
                        .map(Colouring.Piece::text))
                .allMatch(comment -> comment.matches("(--|#) (\\d\\. |sales|The).*"));
    }

    @Test
    void aServersTableShowsTheSqlThatTheServerIsSent() throws Exception {
        Server server =
                TestPostgres.database("CREATE TABLE sales AS SELECT 'a b' AS shop, generate_series(1, 5) AS sold");
        TestEngine.engine().sources().servers().agree(Login.of(server, TestPostgres.PASSWORD, Map.of()));
        Document document = jobs.open(Project.of(
                SourceSpec.on(server, "sales"), Summarise.by(List.of(), Measure.of("all", Statistic.SUM, "sold"))));
        CodeModel model = new CodeModel(document);
        document.tab().set(TabName.CODE);
        jobs.settle();

        Script script = written(model).script();
        assertThat(TestPostgres.execute(server, script.text())).containsExactly("15");
        assertThat(script.text()).endsWith("-- That gives the final result.\n").doesNotContain(TestPostgres.PASSWORD);
        assertThat(script.lines())
                .anyMatch(line -> line.step() == 1 && line.text().contains("sum("));

        document.addStep(SqlStep.of("SELECT * FROM previous"));
        jobs.settle();
        assertThat(written(model).script().text()).endsWith("is done on this computer.\n");
    }

    @Test
    void sqlForAFileThatNeedsAWorkingCopyRunsOnceItsExportIsWritten() {
        CodeModel model = open("shop,sold\nA,5.25\nshop,sold\nB,6.50\n", Language.SQL, Sort.by("sold", true));
        assertThat(written(model).needsExport()).isTrue();

        model.export();
        jobs.settle();

        assertThat(written(model).needsExport()).isFalse();
        assertThat(written(model).script().text()).contains("read_parquet").doesNotContain("read_csv");
        assertThat(TestEngine.lines(written(model).script().text().replace(";\n", "")))
                .containsExactly("B|6.50", "A|5.25");
    }
}

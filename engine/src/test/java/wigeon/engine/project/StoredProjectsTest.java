package wigeon.engine.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wigeon.engine.Engine;
import wigeon.engine.TestEngine;
import wigeon.engine.chart.Captions;
import wigeon.engine.chart.ChartKind;
import wigeon.engine.chart.ChartOption;
import wigeon.engine.chart.ChartSpec;
import wigeon.engine.chart.ChartStyle;
import wigeon.engine.chart.Combine;
import wigeon.engine.job.Job;
import wigeon.engine.plan.Plan;
import wigeon.engine.schema.DatePart;
import wigeon.engine.schema.Derivation;
import wigeon.engine.source.dataset.Dataset;

/** A project of each released version, with every kind of step. The files are never edited; their rows were worked out apart from Wigeon. */
class StoredProjectsTest {

    @ParameterizedTest
    @ValueSource(strings = "version-1.wigeon")
    void itOpensWholeAndSurvivesSaving(String name, @TempDir Path folder) {
        Project project = ProjectFile.load(Path.of("../engine/src/test/resources/projects", name));
        Engine engine = TestEngine.engine();
        Plan plan = engine.planner()
                .plan(engine.sources().openChecked(project.source(), new Job()), project.steps(), new Job());

        assertThat(TestEngine.lines(plan.finished()))
                .containsExactly(
                        "Bergen NUT|2021-03-01|124.0|0.0",
                        "Oslo OATS|2021-03-01|115.0|0.0",
                        "Oslo FIG|2021-02-01|45.0|1.0");
        assertThat(project.chart())
                .isEqualTo(new ChartSpec(
                        ChartKind.BAR,
                        "what",
                        "score",
                        "early",
                        "month",
                        Combine.SUM,
                        List.of(),
                        10,
                        null,
                        List.of(ChartOption.STACKED),
                        null,
                        ChartStyle.AUTOMATIC,
                        new Captions("Scores", "What", "Score")));
        ProjectFile.save(project, folder.resolve(name));
        assertThat(ProjectFile.load(folder.resolve(name))).isEqualTo(project);
    }

    @ParameterizedTest
    @ValueSource(strings = "folder-version-1")
    void aFolderThatWigeonWroteKeepsItsTypesAndDerivation(String name) {
        Dataset data = TestEngine.open(Path.of("../engine/src/test/resources/projects", name));
        assertThat(TestEngine.lines(data.query().sql()))
                .containsExactlyInAnyOrder("007|2021-03-01|1|2021", "∅|2022-04-02|2|2022", "a/b|2022-05-03|3|2022");
        assertThat(data.derivations()).containsExactly(new Derivation("year", "day", DatePart.YEAR, "UTC"));
    }
}

package wigeon.engine.reference;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import wigeon.engine.Engine;
import wigeon.engine.TestEngine;
import wigeon.engine.job.Job;
import wigeon.engine.project.Project;
import wigeon.engine.project.ProjectFile;
import wigeon.engine.query.Queries;
import wigeon.engine.relation.Relation;
import wigeon.engine.render.sql.SqlRenderer;
import wigeon.engine.step.Step;
import wigeon.engine.step.TestTable;

/** Random steps on thousands of rows give the same rows, in order, as plain Java does. */
class RandomPipelinesTest {
    private static final int ROWS = 3000;
    private static final int PIPELINES = 24;

    @ParameterizedTest
    @MethodSource("seeds")
    void theyGiveWhatTheReferenceGivesAndSurviveSaving(int seed, @TempDir Path folder) {
        Engine engine = TestEngine.engine();
        RandomSteps random = new RandomSteps(seed, ROWS, folder);
        TestTable data = new TestTable(engine.sources().openChecked(random.source, new Job()));
        List<Step> all = new ArrayList<>();
        for (int round = 0; round < PIPELINES; round++) {
            List<Step> steps = random.pipeline(1 + round % 6);

            Relation result = data.plan(steps.toArray(Step[]::new)).finished();

            String sql = SqlRenderer.render(result).sql();
            assertThat(result.schema().names()).as(sql).isEqualTo(random.table.names());
            assertThat(random.table.difference(Queries.rows(engine.database(), result, new Job())))
                    .as(sql)
                    .isEmpty();
            all.addAll(steps);
        }
        Path file = folder.resolve("steps.wigeon");
        Project project = Project.of(random.source, all.toArray(Step[]::new));
        ProjectFile.save(project, file);
        assertThat(ProjectFile.load(file)).isEqualTo(project);
    }

    /** {@code -Dwigeon.seeds=200} looks further. */
    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("wigeon.seeds", 6));
    }
}

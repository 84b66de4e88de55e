package wigeon.engine.step;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.project.Project;
import wigeon.engine.project.ProjectFile;
import wigeon.engine.render.sql.SqlRenderer;
import wigeon.engine.sql.Query;

/** Random steps over tables with missing values and hostile names give the same rows, in order, as plain Java does. */
class RandomPipelinesTest {
    @Test
    void theyGiveWhatTheReferenceGivesAndSurviveSaving(@TempDir Path folder) {
        for (int seed = 0; seed < 8; seed++) {
            RandomSteps random = new RandomSteps(seed, folder);
            ReferenceTable start = random.table;
            TestTable data = TestTable.select(folder, start.select());
            List<Step> all = new ArrayList<>();
            for (int round = 0; round < 18; round++) {
                random.table = start;
                Step[] steps =
                        Stream.generate(random::next).limit(1L + round % 6).toArray(Step[]::new);
                Query result = SqlRenderer.render(data.plan(steps).finished());

                assertThat(result.schema().names()).as(result.sql()).isEqualTo(random.table.names());
                assertThat(TestEngine.lines(result.sql())).as(result.sql()).isEqualTo(random.table.lines());
                all.addAll(List.of(steps));
            }
            Path file = folder.resolve("steps.wigeon");
            ProjectFile.save(Project.of(data.source()).withSteps(all), file);
            assertThat(ProjectFile.load(file).steps()).isEqualTo(all);
        }
    }
}

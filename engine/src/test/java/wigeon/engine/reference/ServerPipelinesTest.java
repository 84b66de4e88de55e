package wigeon.engine.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import wigeon.engine.Engine;
import wigeon.engine.TestEngine;
import wigeon.engine.job.Job;
import wigeon.engine.project.DataSwap;
import wigeon.engine.project.Project;
import wigeon.engine.project.ProjectTable;
import wigeon.engine.query.Queries;
import wigeon.engine.query.ServerWork;
import wigeon.engine.relation.Relation;
import wigeon.engine.remote.server.ServerKind;
import wigeon.engine.remote.server.TestServers;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.DataType;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.step.HideColumns;
import wigeon.engine.step.Sort;
import wigeon.engine.step.Step;
import wigeon.engine.step.input.SortKey;

/** Random steps on a server's tables give the same rows, in order, as plain Java does. */
class ServerPipelinesTest {
    private static final int ROWS = 2000;
    private static final int PIPELINES = 18;
    private static final Column PLACE = new Column("place in file", DataType.WHOLE);

    static Stream<Arguments> cases() {
        return Stream.of(ServerKind.values())
                .flatMap(kind -> IntStream.range(0, Integer.getInteger("wigeon.seeds", 3))
                        .mapToObj(seed -> Arguments.of(kind, seed)));
    }

    /** PostgreSQL keeps the order of the file. Trino's rows have none, so there a sort always comes first. */
    @ParameterizedTest
    @MethodSource("cases")
    void theyGiveWhatTheReferenceGives(ServerKind kind, int seed, @TempDir Path folder) throws Exception {
        Engine engine = TestEngine.engine();
        RandomSteps random = new RandomSteps(seed, ROWS, folder);
        SourceSpec main = upload(kind, random.source);
        SourceSpec other = upload(kind, random.otherSource).withColumn(PLACE.name(), edit -> edit.withHidden(true));
        List<Step> sorting =
                List.of(new Sort(List.of(new SortKey(PLACE.name(), false))), new HideColumns(List.of(PLACE.name())));
        int whollyThere = 0;
        for (int round = 0; round < PIPELINES; round++) {
            boolean sorted = kind == ServerKind.TRINO || round % 3 > 0;
            boolean bothThere = round % 4 > 0;
            List<Step> steps = ReferenceTable.joined(sorted ? sorting : List.of(), random.pipeline(1 + round % 5));
            ProjectTable table = ProjectTable.of(
                    "t",
                    sorted ? main : main.withColumn(PLACE.name(), edit -> edit.withHidden(true)),
                    steps.toArray(Step[]::new));
            Project project = DataSwap.of(
                            Project.of(table),
                            bothThere ? Map.of(random.otherSource.paths(), other.paths()) : Map.of(),
                            (old, swapped) -> other,
                            engine.sources(),
                            new Job())
                    .project();
            Relation result =
                    engine.planner().plan(project.pipelines(), new Job()).finished();
            String about = steps.toString();

            assertThat(result.schema().names()).as(about).isEqualTo(random.table.names());
            assertThatCode(() -> assertThat(random.table.difference(Queries.rows(engine.database(), result, new Job())))
                            .isEmpty())
                    .as(about)
                    .doesNotThrowAnyException();
            whollyThere += ServerWork.isAllOf(result) ? 1 : 0;
        }
        assertThat(whollyThere).isGreaterThanOrEqualTo(PIPELINES / 4);
    }

    private static SourceSpec upload(ServerKind kind, SourceSpec file) throws Exception {
        Dataset data = TestEngine.engine().sources().openChecked(file, new Job());
        Schema schema =
                new Schema(ReferenceTable.joined(List.of(PLACE), data.schema().columns()));
        return TestServers.table(
                kind,
                schema,
                "SELECT row_number() OVER (), * FROM (" + data.query().sql() + ")");
    }
}

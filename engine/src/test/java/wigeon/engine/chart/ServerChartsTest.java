package wigeon.engine.chart;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import wigeon.engine.Engine;
import wigeon.engine.TestEngine;
import wigeon.engine.chart.query.Charts;
import wigeon.engine.job.Job;
import wigeon.engine.plan.Plan;
import wigeon.engine.profile.Bar;
import wigeon.engine.profile.Profile;
import wigeon.engine.profile.Profiler;
import wigeon.engine.project.Project;
import wigeon.engine.relation.Relation;
import wigeon.engine.remote.server.Login;
import wigeon.engine.remote.server.Server;
import wigeon.engine.remote.server.TestPostgres;
import wigeon.engine.result.Result;
import wigeon.engine.source.SourceSpec;

/** The table is too large to be fetched unasked, so whatever is not worked out on the server fails. */
class ServerChartsTest {
    private static final String ROWS = """
SELECT 'k' || ((i % 41) * (i % 41) % 41) AS k, i % 3 AS g, CAST(i % 97 AS DOUBLE PRECISION) / 4 AS v, i % 89 AS w,
DATE '2020-01-01' + CAST(i % 700 AS INTEGER) AS day FROM generate_series(1, 120000) AS t(i)""";

    @Test
    void chartsAndProfilesOfAServersTableAreThoseOfTheSameRowsHere() throws Exception {
        Engine engine = TestEngine.engine();
        Job job = new Job();
        Server server = TestPostgres.database("CREATE TABLE big AS " + ROWS + "; ANALYZE big");
        engine.sources().servers().agree(Login.of(server, TestPostgres.PASSWORD, Map.of()));
        Plan plan =
                engine.planner().plan(Project.of(SourceSpec.on(server, "big")).pipelines(), job);
        Relation there = plan.finished();
        Relation here = TestCharts.query(ROWS);

        for (ChartSpec spec : List.of(
                ChartSpec.of(ChartKind.BAR, "k", "v")
                        .with(Combine.SUM)
                        .with(Role.COLOUR, "g")
                        .withMost(15),
                ChartSpec.of(ChartKind.LINE, "day", "v").with(Combine.MEDIAN).withPeriod(TimeStep.QUARTER),
                ChartSpec.of(ChartKind.HISTOGRAM, "v", null).with(ChartOption.TRIMMED, true),
                ChartSpec.of(ChartKind.BOX, "g", "v"),
                ChartSpec.of(ChartKind.MAP, "w", "v"))) {
            assertThat(Charts.computeFromFiles(engine.database(), there, spec, job))
                    .isEqualTo(TestCharts.chart(spec, here));
        }
        assertThat(Charts.computeFromFiles(engine.database(), there, ChartSpec.of(ChartKind.SCATTER, "v", "w"), job)
                        .marks())
                .hasSize(4000);

        Result result = engine.results().compute(plan, 0, job);
        Profiler profiler = new Profiler(engine.database());
        List<Profile> profiles = profiler.profiles(result, result.schema().columns(), job);
        assertThat(profiles.get(0).distinct()).isEqualTo(21);
        assertThat(profiles.get(1).bars()).extracting(Bar::rows).containsExactly(40_000L, 40_000L, 40_000L);
        assertThat(profiler.details(result, profiles.get(1), job).quartiles()).containsExactly("0", "1", "2");
    }
}

package wigeon.engine.code;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import wigeon.engine.Engine;
import wigeon.engine.TestEngine;
import wigeon.engine.job.Job;
import wigeon.engine.plan.Plan;
import wigeon.engine.project.Project;
import wigeon.engine.reference.RandomSteps;
import wigeon.engine.step.PivotWider;
import wigeon.engine.step.RandomSample;
import wigeon.engine.step.Step;
import wigeon.engine.step.TestTable;
import wigeon.engine.step.measure.Statistic;

/** Seeded random steps, on Parquet and on CSV. */
final class PipelineTrials {
    private static final int SEEDS = Integer.getInteger("wigeon.seeds", 10);
    private static final int PIPELINES = 24;

    private PipelineTrials() {}

    static List<ScriptTrial> all(Path folder) {
        Engine engine = TestEngine.engine();
        List<ScriptTrial> trials = new ArrayList<>();
        for (int seed = 0; seed < SEEDS; seed++) {
            RandomSteps random = new RandomSteps(seed, seed == 0 ? 2000 : 100, folder);
            Path csv = folder.resolve("table " + seed + ".csv");
            engine.converter().export(Project.of(random.source), csv, false, new Job());
            TestTable typed = new TestTable(engine.sources().openChecked(random.source, new Job()));
            TestTable text = new TestTable(TestEngine.open(csv));
            for (int round = 0; round < PIPELINES; round++) {
                List<Step> steps = new ArrayList<>(random.pipeline(1 + round % 5));
                if (round == PIPELINES - 1) {
                    steps.add(new RandomSample(7, seed));
                }
                Plan plan = (round % 2 == 0 ? typed : text).plan(steps.toArray(Step[]::new));
                // Read from text, a column may get another type, which the steps do not suit.
                Plan fitting = plan.obstacle(steps.size()).isEmpty() ? plan : typed.plan(steps.toArray(Step[]::new));
                trials.add(new ScriptTrial("pipelines", "seed " + seed + " round " + round, fitting.finished()));
            }
        }
        TestTable sales = new TestTable(TestEngine.open(TestEngine.write(
                folder.resolve("wide.csv"),
                "shop,year,kind,sold\nb,2020,x,1.5\nA,2021,y,2\nb,2020,y,\n,2021,x,4\nb,2021,x,5\n")));
        for (Statistic statistic : Statistic.simple()) {
            Step wider =
                    new PivotWider(List.of("shop"), statistic.ordinal() % 2 == 0 ? "year" : "kind", statistic, "sold");
            trials.add(new ScriptTrial(
                    "pipelines", "wider " + statistic, sales.plan(wider).finished()));
        }
        return trials;
    }
}

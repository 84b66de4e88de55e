package wigeon.app.benchmark;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import wigeon.engine.Engine;
import wigeon.engine.duckdb.Limits;
import wigeon.engine.job.Job;
import wigeon.engine.practice.PracticeKind;
import wigeon.engine.problem.Problem;
import wigeon.engine.project.Project;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.step.Join;
import wigeon.engine.step.Sort;
import wigeon.engine.step.Step;
import wigeon.engine.step.Summarise;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.measure.Measure;
import wigeon.engine.step.measure.Statistic;
import wigeon.engine.words.Words;

/** Heavy steps on a 3 GB CSV with a fifth of that for memory, each written out in full. */
final class Spilling {
    private Spilling() {}

    static void measure(BenchmarkData data) throws Exception {
        long bytes = 3 * BenchmarkData.GIGABYTE;
        SourceSpec source = SourceSpec.of(data.practice(PracticeKind.CHECKOUTS, bytes));
        List<String> many = List.of("Title", "CheckoutYear", "CheckoutMonth");
        Map<String, Step> steps = new LinkedHashMap<>();
        steps.put("Sort by Title", Sort.by("Title", false));
        steps.put(
                "Join to itself on Title, year and month",
                new Join(
                        source,
                        Join.Kind.LEFT,
                        many.stream().map(key -> new Join.Key(key, key)).toList(),
                        List.of(new Rename("Subjects", "other"))));
        steps.put(
                "Median by year",
                Summarise.by(List.of("CheckoutYear"), Measure.of("median", Statistic.MEDIAN, "Checkouts")));
        steps.put("Sum by Title, year and month", Summarise.by(many, Measure.of("total", Statistic.SUM, "Checkouts")));

        Timings.table("Step", "Time", "Outcome");
        Limits limits = new Limits(
                data.scaled(bytes) / 5,
                Runtime.getRuntime().availableProcessors(),
                data.folder().resolve("work"));
        try (Engine engine = Engine.start(limits, data.folder().resolve("cache"))) {
            engine.sources().openChecked(source, new Job());
            for (Map.Entry<String, Step> step : steps.entrySet()) {
                Path output = data.fresh("output.parquet");
                StringBuilder outcome = new StringBuilder();
                double seconds = Timings.seconds(() -> {
                    try {
                        outcome.append(Words.count(
                                engine.converter()
                                        .export(Project.of(source, step.getValue()), output, false, new Job())
                                        .rows(),
                                "row"));
                    } catch (Problem advice) {
                        outcome.append(advice.getMessage());
                    }
                });
                Timings.row(step.getKey(), Timings.time(seconds), outcome.toString());
            }
        }
        data.fresh("output.parquet");
    }
}

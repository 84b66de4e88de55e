package wigeon.app.benchmark;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wigeon.engine.Engine;
import wigeon.engine.job.Job;
import wigeon.engine.plan.Plan;
import wigeon.engine.practice.PracticeKind;
import wigeon.engine.project.Project;
import wigeon.engine.result.Result;
import wigeon.engine.result.Results;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.step.Step;
import wigeon.engine.words.Words;

/** The example projects against hand-written SQL and pyarrow, once the source is open. */
final class Questions {
    private static final int RUNS = 7;
    static final String BY_YEAR =
            "SELECT CheckoutYear, sum(Checkouts) FROM %s WHERE MaterialType LIKE '%%BOOK' GROUP BY 1 ORDER BY 1";
    static final String IN_2021 =
            "SELECT CheckoutMonth, sum(Checkouts) FROM %s WHERE CheckoutYear = 2021 AND MaterialType LIKE '%%BOOK' GROUP BY 1 ORDER BY 1";
    private static final String TIPS =
            "SELECT passenger_count, avg(100 * tip_amount / total_amount), count(*) FROM %s WHERE %s total_amount > 100 GROUP BY 1 ORDER BY 1";
    private static final String FARES =
            "SELECT passenger_count, count(*), avg(total_amount) FROM %s WHERE passenger_count BETWEEN 0 AND 6 GROUP BY 1 ORDER BY 1";

    private Questions() {}

    private record Question(String example, String layout, Path data, String sql) {}

    static void measure(BenchmarkData data) throws Exception {
        Path csv = data.checkouts();
        Path single = data.converted(csv, "checkouts.parquet", "parquet");
        Path split = data.converted(csv, "checkouts-by-year", "parquet", "CheckoutYear");
        Path taxiCsv =
                data.converted(data.practice(PracticeKind.TAXI, BenchmarkData.GIGABYTE / 4), "taxi-csv", "csv", "year");
        Timings.table(
                "Question",
                "Data",
                "Wigeon",
                "Its SQL alone",
                "By hand",
                "Ratio",
                "Polars",
                "pyarrow",
                "Faster than pyarrow");
        for (Question question : List.of(
                new Question("checkouts-books-by-year", "CSV", csv, BY_YEAR.formatted(ByHand.checkouts(csv))),
                new Question("checkouts-books-2021", "CSV", csv, IN_2021.formatted(ByHand.checkouts(csv))),
                new Question("taxi-tips", "CSV", taxiCsv, TIPS.formatted(ByHand.taxi(taxiCsv), "year = 2015 AND")),
                new Question("taxi-fares", "CSV", taxiCsv, FARES.formatted(ByHand.taxi(taxiCsv))),
                new Question(
                        "checkouts-books-by-year",
                        "Parquet",
                        single,
                        BY_YEAR.formatted(ByHand.parquet(single.toString()))),
                new Question(
                        "checkouts-books-2021",
                        "Parquet",
                        split,
                        IN_2021.formatted(ByHand.parquet(split + "/*/*.parquet"))),
                new Question(
                        "taxi-tips",
                        "Parquet",
                        data.taxi(),
                        TIPS.formatted(ByHand.parquet(data.taxi() + "/2015/*/*.parquet"), "")),
                new Question(
                        "taxi-fares",
                        "Parquet",
                        data.taxi(),
                        FARES.formatted(ByHand.parquet(data.taxi() + "/*/*/*.parquet"))))) {
            compare(data, question);
        }
        fastCopy(data.engine(), BenchmarkData.example("checkouts-books-by-year", csv));
    }

    private static void compare(BenchmarkData data, Question question) throws Exception {
        Engine engine = data.engine();
        Project project = BenchmarkData.example(question.example(), question.data());
        Dataset dataset = engine.sources().openChecked(project.source(), new Job());
        List<Double> ours = new ArrayList<>();
        List<Double> oursInSql = new ArrayList<>();
        List<Double> theirs = new ArrayList<>();
        try (ByHand byHand = new ByHand()) {
            if (ask(engine, dataset, project.steps()).firstRows().size() != byHand.run(question.sql())) {
                throw new IllegalStateException("The answers differ in length: " + question);
            }
            for (int run = 0; run < (question.layout().equals("CSV") ? 1 : 5) * data.runs(RUNS); run++) {
                ours.add(Timings.seconds(() -> oursInSql.add(
                        ask(engine, dataset, project.steps()).cost().time().toNanos() / 1e9)));
                theirs.add(Timings.seconds(() -> byHand.run(question.sql())));
            }
        }
        double wigeon = Timings.median(ours);
        boolean parquet = question.layout().equals("Parquet");
        Optional<Double> polars =
                parquet ? Library.POLARS.seconds(question.example(), question.data(), data) : Optional.empty();
        Optional<Double> arrow =
                parquet ? Library.PYARROW.seconds(question.example(), question.data(), data) : Optional.empty();
        Timings.row(
                question.example(),
                question.layout() + ", " + Words.size(dataset.bytes()) + " in "
                        + Words.count(dataset.files().size(), "file"),
                Timings.time(wigeon),
                Timings.time(Timings.median(oursInSql)),
                Timings.time(Timings.median(theirs)),
                Timings.ratio(wigeon / Timings.median(theirs)),
                polars.map(Timings::time).orElse(""),
                arrow.map(Timings::time).orElse(""),
                arrow.map(seconds -> Timings.ratio(seconds / wigeon)).orElse(""));
    }

    /** Plans and computes as the window does, with no stored result to fall back on. */
    static Result ask(Engine engine, Dataset dataset, List<Step> steps) {
        Plan plan = engine.planner().plan(dataset, steps, new Job());
        return new Results(engine.database()).compute(plan, steps.size(), new Job());
    }

    private static void fastCopy(Engine engine, Project project) throws Exception {
        Dataset original = engine.sources().openChecked(project.source(), new Job());
        long forecast = engine.fastCopies().offer(original, new Job()).orElseThrow();
        List<Double> before = new ArrayList<>();
        List<Double> after = new ArrayList<>();
        for (int run = 0; run < RUNS; run++) {
            before.add(Timings.seconds(() -> ask(engine, original, project.steps())));
        }
        double making = Timings.seconds(() -> engine.fastCopies().keep(original, Long.MAX_VALUE, new Job()));
        for (int run = 0; run < RUNS; run++) {
            after.add(Timings.seconds(() -> ask(engine, original, project.steps())));
        }
        Timings.table("Size offered", "Size made", "Time to make", "On the CSV", "On the copy", "Faster");
        Timings.row(
                Words.size(forecast),
                Words.size(engine.fastCopies().list().get(0).bytes()),
                Timings.time(making),
                Timings.time(Timings.median(before)),
                Timings.time(Timings.median(after)),
                Timings.ratio(Timings.median(before) / Timings.median(after)));
        engine.fastCopies().trim(0);
    }
}

package wigeon.app.benchmark;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import wigeon.engine.Engine;
import wigeon.engine.duckdb.Limits;
import wigeon.engine.job.Job;
import wigeon.engine.project.Project;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.sql.Sql;
import wigeon.engine.step.Step;
import wigeon.engine.step.Summarise;
import wigeon.engine.step.measure.Measure;
import wigeon.engine.step.measure.Statistic;

/** One piece of work that Wigeon and its rivals all do. Its name here, in lower case, picks it on the command line. */
enum Trial {
    FIRST("The first question on a CSV, with every row checked", "2× DuckDB", BenchmarkData::checkouts),
    SECOND("A second question on it", "0.1× Polars", BenchmarkData::checkouts),
    JSONL("A sum over JSON Lines", "8× DuckDB", data -> data.events("events.jsonl")),
    DUCKDB("A sum over a .duckdb table", "2× DuckDB", BenchmarkData::eventsTable),
    UNEVEN(
            "A sum over small Parquet files, each with 3 of 20 optional columns",
            "10× DuckDB",
            BenchmarkData::unevenFiles),
    MEDIAN(
            "A median for millions of groups, written as Parquet; only Wigeon is held to 1 GB",
            "2.5× DuckDB",
            BenchmarkData::customers),
    JSON_HEAD("First rows of a JSON list", "1 s", data -> data.events("events.json")),
    EXCEL_HEAD("First rows of an Excel sheet", "1 s", BenchmarkData::eventsSheet);

    private static final Step SUM = Summarise.by(List.of("kind"), Measure.of("total", Statistic.SUM, "amount"));

    private final String label;
    private final String target;

    @SuppressWarnings("ImmutableEnumChecker")
    private final Function<BenchmarkData, Path> input;

    Trial(String label, String target, Function<BenchmarkData, Path> input) {
        this.label = label;
        this.target = target;
        this.input = input;
    }

    static Trial called(String name) {
        return Stream.of(values())
                .filter(trial -> trial.word().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("No section or row is called " + name));
    }

    String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    String label() {
        return label;
    }

    String target() {
        return target;
    }

    Path input(BenchmarkData data) {
        return input.apply(data);
    }

    /** Does what comes before the timed work, and returns that. */
    Timings.Work byWigeon(Engine engine, Path data, Path output) {
        SourceSpec source = SourceSpec.of(data);
        Supplier<Dataset> checked = () -> engine.sources().openChecked(source, new Job());
        return switch (this) {
            case FIRST -> {
                List<Step> steps =
                        BenchmarkData.example("checkouts-books-by-year", data).steps();
                yield () -> Questions.ask(engine, checked.get(), steps);
            }
            case SECOND -> {
                Dataset dataset = checked.get();

                Questions.ask(
                        engine,
                        dataset,
                        BenchmarkData.example("checkouts-books-by-year", data).steps());
                // As the window does by itself or, for a large file, once the user accepts.
                engine.fastCopies().keep(dataset, Long.MAX_VALUE, new Job());
                List<Step> steps =
                        BenchmarkData.example("checkouts-books-2021", data).steps();
                yield () -> Questions.ask(engine, dataset, steps);
            }
            case JSONL, DUCKDB, UNEVEN -> () -> Questions.ask(engine, checked.get(), List.of(SUM));
            case MEDIAN -> {
                Limits usual = engine.database().limits();
                engine.database().limit(new Limits(BenchmarkData.GIGABYTE, usual.threads(), usual.workFolder()));
                Step median = Summarise.by(List.of("customer"), Measure.of("median", Statistic.MEDIAN, "amount"));
                yield () -> engine.converter().export(Project.of(source, median), output, true, new Job());
            }
            case JSON_HEAD, EXCEL_HEAD ->
                () -> Questions.ask(engine, engine.sources().open(source, new Job()), List.of());
        };
    }

    /** Empty if DuckDB cannot do it. */
    Optional<String> sql(Path data, Path output) {
        String sum = "SELECT kind, sum(amount) FROM %s GROUP BY 1 ORDER BY 1";
        return Optional.ofNullable(
                switch (this) {
                    case FIRST -> Questions.BY_YEAR.formatted(ByHand.checkouts(data));
                    case SECOND -> Questions.IN_2021.formatted(ByHand.checkouts(data));
                    case JSONL -> sum.formatted("read_json(" + Sql.pathToRead(data) + ")");
                    case DUCKDB ->
                        "ATTACH " + Sql.pathToWrite(data) + " AS opened (READ_ONLY); " + sum.formatted("opened.events");
                    case UNEVEN ->
                        sum.formatted("read_parquet(" + Sql.text(data + "/*.parquet") + ", union_by_name = true)");
                    case MEDIAN ->
                        "COPY (SELECT customer, median(amount) FROM " + ByHand.parquet(data.toString())
                                + " GROUP BY 1 ORDER BY 1) TO " + Sql.pathToWrite(output);
                    case JSON_HEAD -> "FROM read_json(" + Sql.pathToRead(data) + ") LIMIT 200";
                    case EXCEL_HEAD -> null;
                });
    }
}

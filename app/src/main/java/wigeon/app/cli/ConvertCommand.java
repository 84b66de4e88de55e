package wigeon.app.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import wigeon.engine.Engine;
import wigeon.engine.convert.Consent;
import wigeon.engine.convert.Conversion;
import wigeon.engine.convert.Converter;
import wigeon.engine.convert.Layout;
import wigeon.engine.convert.NeedsConsent;
import wigeon.engine.convert.Outcome;
import wigeon.engine.convert.SplitKey;
import wigeon.engine.convert.forecast.Advice;
import wigeon.engine.convert.forecast.Forecast;
import wigeon.engine.convert.forecast.Forecaster;
import wigeon.engine.disk.AddressText;
import wigeon.engine.duckdb.QueryFailed;
import wigeon.engine.format.Compression;
import wigeon.engine.format.OutputFormat;
import wigeon.engine.job.Job;
import wigeon.engine.plan.Plan;
import wigeon.engine.problem.Cancelled;
import wigeon.engine.problem.Problem;
import wigeon.engine.project.Project;
import wigeon.engine.schema.Schema;
import wigeon.engine.words.Words;

@CommandLine.Command(name = "convert", description = "Writes data, or a project's result, in another format or layout.")
final class ConvertCommand extends EngineCommand {
    private static final Pattern OTHER_FORMAT =
            Pattern.compile("(?is).*\\.(jsonl?|ndjson|xls|ods|txt|zip|gz|zst|bz2|xz|png|svg|pdf|xml|html|sqlite)");

    @CommandLine.Parameters(index = "0", paramLabel = "SRC", description = "The data, or a project for its result.")
    private String location = "";

    @CommandLine.Parameters(index = "1", paramLabel = "DEST", description = "The file or folder to write.")
    private String place = "";

    @CommandLine.Option(
            names = "--partition-by",
            split = ",",
            paramLabel = "COLUMN",
            description = "Split into folders by columns, or by year(C), month(C), day(C) or day_of_year(C) of a date.")
    private List<String> partitionBy = new ArrayList<>();

    @CommandLine.Option(
            names = "--format",
            paramLabel = "F",
            description = "The format (default: by DEST's ending, else Parquet).")
    private @Nullable String format;

    @CommandLine.Option(names = "--replace", description = "Replace a file, a table, or a folder that Wigeon wrote.")
    private boolean replace;

    @CommandLine.Option(names = "--append", description = "Add to a folder that Wigeon wrote, or start one.")
    private boolean append;

    @CommandLine.Option(names = "--many-files", description = "Allow more than 10,000 files.")
    private boolean manyFiles;

    @CommandLine.Option(names = "--add-again", description = "Let --append add a file that it has added before.")
    private boolean addAgain;

    @CommandLine.Option(names = "--dry-run", description = "Forecast the files and their size, and write nothing.")
    private boolean dryRun;

    @CommandLine.Option(names = "--json", description = "Print JSON.")
    private boolean json;

    record ReportJson(long files, long bytes, List<String> warnings) {}

    @Override
    void run(Engine engine, Terminal terminal) {
        if (append && replace) {
            throw new Problem("--append keeps what is there and --replace removes it. Give only one of them.");
        }
        Path destination = AddressText.destination(place);
        Project project = project(location, engine, terminal);
        if (dryRun) {
            forecast(project, destination, engine, terminal);
            return;
        }
        Outcome outcome =
                write(terminal, job -> engine.converter().convert(conversion(project, destination, engine, job), job));
        if (json) {
            terminal.json(new ReportJson(outcome.files(), outcome.bytes(), outcome.doubts()));
        }
    }

    /** Runs a conversion with progress, and says what came of it. */
    static Outcome write(Terminal terminal, Function<Job, Outcome> conversion) {
        try {
            Outcome outcome = terminal.withProgress(conversion);
            outcome.sources().forEach(terminal::notices);
            outcome.doubts().forEach(terminal::notice);
            terminal.tell("Wrote and checked " + Words.count(outcome.rows(), "row") + " in "
                    + Words.count(outcome.files(), outcome.format() + " file") + " ("
                    + Words.size(outcome.bytes()) + ") at "
                    + outcome.destination() + ".");
            return outcome;
        } catch (NeedsConsent question) {
            throw new Problem(explained(question));
        }
    }

    private Conversion conversion(Project project, Path named, Engine engine, Job job) {
        Converter converter = engine.converter();
        Path destination = named;
        // An ending that promises a format which Wigeon cannot write is refused by name.
        OutputFormat chosen = format != null
                ? converter.format(format)
                : converter
                        .formatOf(destination)
                        .orElseGet(() ->
                                converter.format(OTHER_FORMAT.matcher(place).matches() ? place : "parquet"));
        Layout layout = Layout.of(chosen).splitBy(keys(project, engine, job));
        if (!append && !layout.needsFolder() && (place.endsWith("/") || place.endsWith(File.separator))) {
            destination =
                    destination.resolve(Conversion.stem(project.source().paths().get(0)) + "." + layout.ending());
        }
        if (chosen.endingOf(destination)
                .filter(ending -> ending.endsWith(".gz"))
                .isPresent()) {
            layout = layout.compressed(Compression.GZIP);
        }
        Conversion conversion = Conversion.of(project, layout, destination);
        conversion = append ? conversion.appending() : conversion;
        conversion = replace ? conversion.allowing(Consent.REPLACE) : conversion;
        conversion = addAgain ? conversion.allowing(Consent.ADD_AGAIN) : conversion;
        return manyFiles ? conversion.allowing(Consent.MANY_FILES) : conversion;
    }

    private List<SplitKey> keys(Project project, Engine engine, Job job) {
        // Only a name with brackets can be read in two ways, so only then is the data opened to see its columns.
        Schema schema = partitionBy.stream().anyMatch(name -> name.contains("("))
                ? engine.planner()
                        .plan(engine.sources().open(project.source(), job), project.pipelines(), job)
                        .after(project.steps().size())
                        .schema()
                : Schema.of();
        return partitionBy.stream().map(name -> SplitKey.parse(name, schema)).toList();
    }

    private void forecast(Project project, Path destination, Engine engine, Terminal terminal) {
        Plan plan = checkedPlan(project, engine, terminal);
        ReportJson report;
        try {
            Forecast forecast = terminal.withProgress(job -> {
                try (Forecaster forecaster = Forecaster.of(engine, plan, job.stage("Looking at the data", 0, 0.6))) {
                    return forecaster.forecast(
                            conversion(project, destination, engine, job), job.stage("Forecasting", 0.6, 1));
                }
            });
            terminal.notice(Advice.on(forecast, plan.filteredColumns()).text());
            report = new ReportJson(
                    forecast.files(),
                    forecast.bytes(),
                    forecast.refusals().stream().map(ConvertCommand::explained).toList());
        } catch (Cancelled | QueryFailed failure) {
            throw failure;
        } catch (Problem impossible) {
            report = new ReportJson(0, 0, List.of(impossible.getMessage()));
        }
        if (json) {
            terminal.json(report);
        } else {
            terminal.out().println(Words.count(report.files(), "file") + ", about " + Words.size(report.bytes()));
            report.warnings().forEach(warning -> terminal.print("Would be refused: " + warning));
        }
    }

    private static String explained(Problem problem) {
        if (!(problem instanceof NeedsConsent question)) {
            return problem.getMessage();
        }
        String option = switch (question.consent()) {
            case REPLACE -> "--replace";
            case MANY_FILES -> "--many-files";
            case ADD_AGAIN -> "--add-again";
        };
        return question.getMessage() + " Add " + option + " to go ahead.";
    }
}

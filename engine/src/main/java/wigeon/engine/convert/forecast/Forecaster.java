package wigeon.engine.convert.forecast;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import wigeon.engine.Engine;
import wigeon.engine.convert.Addition;
import wigeon.engine.convert.Conversion;
import wigeon.engine.convert.Converter;
import wigeon.engine.convert.FileLimits;
import wigeon.engine.convert.FolderNames;
import wigeon.engine.convert.Layout;
import wigeon.engine.convert.Split;
import wigeon.engine.convert.Target;
import wigeon.engine.disk.FileTrees;
import wigeon.engine.job.Job;
import wigeon.engine.plan.Plan;
import wigeon.engine.problem.Cancelled;
import wigeon.engine.problem.Problem;
import wigeon.engine.project.Project;
import wigeon.engine.query.ServerWork;
import wigeon.engine.render.sql.SqlRenderer;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.sql.Query;

/** A look at one project's result, from which any number of layouts can be forecast. Any thread may use it. */
public final class Forecaster implements AutoCloseable {
    private final Engine engine;
    private final Converter converter;
    private final Plan plan;
    private final Sample sample;
    private final Map<Split, FolderCounts> counts = new ConcurrentHashMap<>();
    private final Map<List<Object>, FileSizes> sizes = new ConcurrentHashMap<>();

    private Forecaster(Engine engine, Plan plan, Sample sample) {
        this.engine = engine;
        converter = engine.converter();
        this.plan = plan;
        this.sample = sample;
    }

    /** The plan must be on checked data, as from {@link #plan(Engine, Project, Job)}. */
    public static Forecaster of(Engine engine, Plan plan, Job job) {
        Converter converter = engine.converter();
        Query result = SqlRenderer.render(ServerWork.fetched(plan.finished(), job));
        boolean counted = plan.isAllTheData() && plan.dataset().rows().isPresent();
        long rows = engine.results().count(plan, plan.steps().size(), job.stage("Counting rows", 0, counted ? 0 : 0.4));
        Path file = converter.database().scratch().resolve("sample-" + UUID.randomUUID());
        try {
            return new Forecaster(
                    engine,
                    plan,
                    Sample.take(
                            converter.database(),
                            result,
                            rows,
                            file,
                            job.stage("Looking at the data", counted ? 0 : 0.4, 1)));
        } catch (RuntimeException failure) {
            FileTrees.deleteQuietly(file);
            throw failure;
        }
    }

    /** Checks the project's data and compiles its steps. */
    public static Plan plan(Engine engine, Project project, Job job) {
        return engine.planner().plan(project.pipelines(), job);
    }

    public Dataset source() {
        return plan.dataset();
    }

    public long rows() {
        return sample.total();
    }

    /** A {@link Problem} if the rows cannot be laid out as asked at all. The conversion's project must be this one. */
    public Forecast forecast(Conversion conversion, Job job) {
        Project asRead = Addition.readAsKept(conversion, plan.dataset());
        if (asRead.equals(conversion.project())) {
            return foresee(conversion, job);
        }
        try (Forecaster retyped = of(engine, plan(engine, asRead, job), job)) {
            return retyped.foresee(conversion, job);
        }
    }

    private Forecast foresee(Conversion conversion, Job job) {
        Target target = Target.of(conversion, plan, converter.formats(), job);
        Layout layout = target.layout();
        long rows = sample.total();
        List<Problem> refusals = new ArrayList<>();
        attempt(refusals, () -> target.refuseDestination(job));
        attempt(
                refusals,
                () -> layout.format().refuseUnfit(target.split().rows().schema(), () -> rows));
        attempt(refusals, () -> target.refuseEmpty(rows));

        FolderCounts folders = remembered(
                counts,
                target.split(),
                () -> FolderCounts.of(
                        converter.database(), target.split(), rows, job.stage("Counting the folders", 0, 0.8)));
        Target trial = Target.of(conversion, plan, sample.rows(), converter.formats());
        FileSizes learnt = remembered(
                sizes,
                List.of(trial.split(), layout.format(), trial.file(sample.file()), layout.sort()),
                () -> FileSizes.learn(
                        converter.database(),
                        sample,
                        trial,
                        folders.typicalRows(rows),
                        job.stage("Trying out file sizes", 0.8, 1)));

        List<Forecast.Folder> listed = new ArrayList<>();
        FolderNames names = target.folderNames();
        attempt(
                refusals,
                () -> folders.rowsByKey().forEach((key, length) -> {
                    long bytes = learnt.bytes(key, length);
                    List<String> levels = Arrays.stream(names.path(key).split("/", -1))
                            .filter(name -> !name.isEmpty())
                            .map(FolderNames::readable)
                            .toList();
                    listed.add(new Forecast.Folder(
                            levels, length, bytes, Math.min(layout.filesFor(bytes), Math.max(1, length))));
                }));
        boolean complete = listed.size() == folders.folders();
        long files =
                complete ? listed.stream().mapToLong(Forecast.Folder::files).sum() : folders.folders();
        long bytes =
                complete ? listed.stream().mapToLong(Forecast.Folder::bytes).sum() : learnt.bytes(files, rows);
        attempt(
                refusals,
                () -> FileLimits.refuseCount(files + target.earlierFiles().size(), conversion));
        attempt(
                refusals,
                () -> FileLimits.refuseSize(bytes, 0, target.destination().path()));
        return new Forecast(layout, rows, files, bytes, complete ? listed : List.of(), refusals);
    }

    /** The best things to split by, the best first; none if the data is best left in one file. */
    public List<Suggestion> suggestions(List<String> filtered, Job job) {
        return sample.wholeBytes() < Advice.WORTH_SPLITTING ? List.of() : candidates(filtered, job);
    }

    /** The best things to split by for someone who will split the data however small it is. */
    public List<Suggestion> candidates(List<String> filtered, Job job) {
        return SplitSuggestions.of(converter.database(), sample, filtered, job);
    }

    // Not computeIfAbsent, which would make a new request wait for a cancelled one.
    private static <K, V> V remembered(Map<K, V> known, K key, Supplier<V> work) {
        V value = Objects.requireNonNullElseGet(known.get(key), work);
        known.put(key, value);
        return value;
    }

    private static void attempt(List<Problem> refusals, Runnable check) {
        try {
            check.run();
        } catch (Cancelled cancelled) {
            throw cancelled;
        } catch (Problem refusal) {
            refusals.add(refusal);
        }
    }

    @Override
    public void close() {
        FileTrees.deleteQuietly(sample.file());
    }
}

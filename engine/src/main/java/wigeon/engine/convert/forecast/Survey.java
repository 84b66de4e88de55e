package wigeon.engine.convert.forecast;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import wigeon.engine.convert.Conversion;
import wigeon.engine.convert.Converter;
import wigeon.engine.convert.FileLimits;
import wigeon.engine.convert.FolderNames;
import wigeon.engine.convert.Layout;
import wigeon.engine.convert.Split;
import wigeon.engine.convert.Target;
import wigeon.engine.disk.FileTrees;
import wigeon.engine.duckdb.Session;
import wigeon.engine.job.Job;
import wigeon.engine.pipeline.Plan;
import wigeon.engine.problem.Cancelled;
import wigeon.engine.problem.Problem;
import wigeon.engine.project.Project;

/** A look at one project's result, from which any number of layouts can be forecast. Any thread may use it. */
public final class Survey implements AutoCloseable {
    private final Converter converter;
    private final Plan plan;
    private final Sample sample;
    private final Map<Split, FolderCounts> counts = new ConcurrentHashMap<>();
    private final Map<List<Object>, FileSizes> sizes = new ConcurrentHashMap<>();

    private Survey(Converter converter, Plan plan, Sample sample) {
        this.converter = converter;
        this.plan = plan;
        this.sample = sample;
    }

    /** {@code rows} is the result's length, from {@link #count}. */
    public static Survey of(Converter converter, Plan plan, long rows, Job job) {
        Path file = converter.database().scratch().resolve("sample-" + UUID.randomUUID());
        try {
            return new Survey(converter, plan, Sample.take(converter.database(), plan.finished(), rows, file, job));
        } catch (RuntimeException failure) {
            FileTrees.deleteQuietly(file);
            throw failure;
        }
    }

    /** Checks the project's data and compiles its steps. */
    public static Plan plan(Converter converter, Project project, Job job) {
        return converter.planner().plan(converter.sources().openChecked(project.source(), job), project.steps(), job);
    }

    public static long count(Converter converter, Plan plan, Job job) {
        if (plan.finished().equals(plan.after(0)) && plan.dataset().rows().isPresent()) {
            return plan.dataset().rows().getAsLong();
        }
        try (Session session = converter.database().session(job)) {
            return session.count(plan.finished().unorderedSql());
        }
    }

    public Plan plan() {
        return plan;
    }

    /** A {@link Problem} if the rows cannot be laid out as asked at all. The conversion's project must be this one. */
    public Forecast forecast(Conversion conversion, Job job) {
        Target target = Target.of(conversion, plan, converter.formats());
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
                    listed.add(new Forecast.Folder(
                            FolderNames.readable(names.path(key)),
                            length,
                            bytes,
                            Math.min(layout.filesFor(bytes), Math.max(1, length))));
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
        return Suggestions.of(converter.database(), sample, filtered, job);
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

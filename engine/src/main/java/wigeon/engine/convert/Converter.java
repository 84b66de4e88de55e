package wigeon.engine.convert;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import wigeon.engine.disk.LockedFolder;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.QueryFailed;
import wigeon.engine.duckdb.Session;
import wigeon.engine.format.OutputFile;
import wigeon.engine.format.OutputFormat;
import wigeon.engine.format.PlainNumbers;
import wigeon.engine.job.Job;
import wigeon.engine.plan.Audit;
import wigeon.engine.plan.Planner;
import wigeon.engine.problem.Problem;
import wigeon.engine.project.Project;
import wigeon.engine.source.copy.Copies;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.source.dataset.Sources;
import wigeon.engine.source.manifest.FolderManifest;
import wigeon.engine.sql.Query;
import wigeon.engine.words.Words;

/** Writes projects' results. Nothing reaches the destination until all of it has been written and counted again. */
public record Converter(Database database, Sources sources, Planner planner, List<OutputFormat> formats) {
    private static final double CHECKING_SHARE = 0.3;
    private static final double FETCHING_SHARE = 0.85;
    private static final Pattern NO_ROOM =
            Pattern.compile("No space left|not enough space|File too large|quota exceeded");

    public Converter {
        formats = List.copyOf(formats);
    }

    /** The format that a file's name calls for. */
    public Optional<OutputFormat> formatOf(Path file) {
        return formats.stream()
                .filter(format -> format.endingOf(file).isPresent())
                .findFirst();
    }

    /** The format with this name or ending. */
    public OutputFormat format(String name) {
        return formats.stream()
                .filter(format -> format.name().equalsIgnoreCase(name)
                        || format.extensions().contains(name.toLowerCase(Locale.ROOT)))
                .findFirst()
                .orElseThrow(() -> unknown(name));
    }

    /** Writes a project's result as one file, in the format of its ending. An existing one needs {@code replace}. */
    public Outcome export(Project project, Path file, boolean replace, Job job) {
        OutputFormat format = formatOf(file).orElseThrow(() -> unknown(String.valueOf(file.getFileName())));
        Conversion conversion = Conversion.of(project, Layout.of(format), file);
        return convert(replace ? conversion.allowing(Consent.REPLACE) : conversion, job);
    }

    /** Throws {@link NeedsConsent} where the user must be asked; the conversion can then be run again with the answer. */
    public Outcome convert(Conversion conversion, Job job) {
        long start = System.nanoTime();
        Destination destination = Destination.of(conversion.destination());

        Staging.clearLeftovers(destination.workFolder());
        // Checking a large text file takes a while, so whatever can be refused without it is refused first.
        // An addition must know all the columns, some of which a first look may not reach.
        Dataset glimpsed = conversion.append()
                ? sources.openChecked(conversion.project().source(), job.stage("Checking every row", 0, 0))
                : sources.open(conversion.project().source(), job.quiet());
        destination.refuseUnsafe(List.of(glimpsed));
        // The claim keeps the working copies if the document that showed them is closed meanwhile.
        try (Copies.Claim reading = sources.copies().claim();
                LockedFolder turn = DestinationLock.acquire(destination, job)) {
            // The conversion that was waited for may have crashed.
            Staging.clearLeftovers(destination.workFolder());
            if (!glimpsed.checked()
                    && !conversion.append()
                    && !conversion.layout().format().holdsTables()) {
                destination.refuseReplacing(conversion);
            }
            return write(conversion, glimpsed, start, job);
        }
    }

    private Outcome write(Conversion conversion, Dataset glimpsed, long start, Job job) {
        double checking = glimpsed.checked() ? 0 : CHECKING_SHARE;
        double prepared = glimpsed.remote().isPresent() ? FETCHING_SHARE : checking;
        // Work on the data may be tried twice, so only what the last try staged is put in place.
        Deque<Staging> tries = new ArrayDeque<>();
        List<String> doubts = new ArrayList<>();
        try {
            BiFunction<Dataset, Job, Target> targetOf = (dataset, preparing) -> Target.of(
                    conversion,
                    planner.plan(dataset, conversion.project().pipelines(), job.quiet()),
                    formats,
                    preparing);
            Optional<EarlyWrite<Staged>> early = EarlyWrite.attempt(
                    conversion,
                    glimpsed,
                    sources,
                    dataset -> targetOf.apply(dataset, job.quiet()),
                    (guessed, writing) -> {
                        refuse(guessed, writing);
                        return stageExactly(guessed, tries, writing);
                    },
                    job);
            Staged staged = sources.withData(
                    Addition.readAsKept(conversion, glimpsed).source(),
                    early.isPresent() ? job.quiet() : job.stage("Preparing", 0, checking),
                    dataset -> {
                        Target target = targetOf.apply(
                                dataset, early.isPresent() ? job.quiet() : job.stage("Preparing", checking, prepared));
                        if (early.isPresent() && early.get().standsFor(target)) {
                            Staged written =
                                    new Staged(target, early.get().written().files());
                            target.knownRows().ifPresent(known -> Target.verify(known, written.rows()));
                            return written;
                        }
                        discard(tries);
                        Job writing = job.stage("Preparing", prepared, 1);
                        doubts.clear();
                        doubts.addAll(Audit.doubts(target.plan(), database, writing.stage("Checking the steps", 0, 0)));
                        refuse(target, writing);
                        return stageExactly(target, tries, writing);
                    });
            job.stopIfCancelled();
            tries.getLast().commit();
            return new Outcome(
                    conversion.destination(),
                    staged.target().layout().format().name(),
                    staged.rows(),
                    staged.files().size(),
                    staged.bytes(),
                    Duration.ofNanos(System.nanoTime() - start),
                    staged.sources(),
                    doubts,
                    staged.target().split().rows().schema(),
                    conversion.table(),
                    Optional.of(new Outcome.Folders(
                                    staged.target().split().partitions(),
                                    staged.target().layout().ending()))
                            .filter(folders -> staged.target().isFolder()));
        } finally {
            discard(tries);
        }
    }

    private record Staged(Target target, List<FolderManifest.WrittenFile> files) {
        List<Dataset> sources() {
            return target.plan().datasets();
        }

        long rows() {
            return files.stream().mapToLong(FolderManifest.WrittenFile::rows).sum();
        }

        long bytes() {
            return files.stream().mapToLong(FolderManifest.WrittenFile::bytes).sum();
        }
    }

    private static void discard(Deque<Staging> tries) {
        while (!tries.isEmpty()) {
            tries.remove().close();
        }
    }

    /** Numbers too long for a plain type are rare, so they are looked for only once writing has met one. */
    private Staged stageExactly(Target target, Deque<Staging> tries, Job job) {
        try {
            tries.add(new Staging(target.destination()));
            return stage(target, tries.getLast(), job);
        } catch (QueryFailed failure) {
            if (!PlainNumbers.stopped(failure)) {
                throw failure;
            }
            discard(tries);
            Target exact = target.keepingLongNumbers(database, job.stage("Looking for long numbers", 0, 0));
            if (target.earlier().isPresent()) {
                throw Addition.tooLong(target, exact);
            }
            tries.add(new Staging(target.destination()));
            return stage(exact, tries.getLast(), job);
        }
    }

    private Staged stage(Target target, Staging staging, Job job) {
        try {
            Staged staged = new Staged(
                    target,
                    target.isFolder()
                            ? new FolderWriter(database, target, staging).write(job)
                            : List.of(writeFile(target, staging, job)));
            staged.sources().forEach(dataset -> dataset.requireUnchanged(job));
            target.knownRows().ifPresent(known -> Target.verify(known, staged.rows()));
            return staged;
        } catch (QueryFailed failure) {
            throw explained(failure, target.destination());
        }
    }

    /** DuckDB's message would name a working file that the user has never seen. */
    private static Problem explained(QueryFailed failure, Destination destination) {
        if (!NO_ROOM.matcher(failure.reason()).find()) {
            return failure;
        }
        return new Problem(
                "There is no room for " + destination.name()
                        + ": the disk is full, or limits the size of a file. Nothing was changed. Free some space, or save to another disk.",
                failure.getCause());
    }

    private void refuse(Target target, Job job) {
        target.conversion()
                .expectedBytes()
                .ifPresent(bytes ->
                        FileLimits.refuseSize(bytes, 0, target.destination().path()));
        Query rows = target.split().rows();
        target.layout()
                .format()
                .refuseUnfit(
                        rows.schema(),
                        () -> target.knownRows().orElseGet(() -> {
                            try (Session session = database.session(job.stage("Counting rows", 0, 0))) {
                                return session.count(rows.unorderedSql());
                            }
                        }));
        // Last, so that what is approved here is what staging then finds.
        target.refuseDestination(job);
    }

    private static FolderManifest.WrittenFile writeFile(Target target, Staging staging, Job job) {
        OutputFormat format = target.layout().format();
        OutputFile file = target.file(staging.output());
        Job writing = job.stage("Reading and writing rows", 0, 0.93);
        if (target.addsTable()) {
            staging.startFromExisting(writing);
        }
        long rows = new WriteWatch(staging.path(), writing, read -> 0, target.isAllTheData(), writing::report)
                .run(watched ->
                        format.write(target.layout().sorted(target.split().rows()), file, watched));
        Target.verify(rows, format.count(file, job.stage("Checking the file", 0.93, 1)));
        Staging.flush(file.path());
        return new FolderManifest.WrittenFile(
                target.destination().name(), FileListing.of(file.path()).bytes(), rows);
    }

    private Problem unknown(String name) {
        return new Problem(Words.quoted(name) + " names no format that Wigeon writes. It writes "
                + Words.list(formats.stream()
                        .map(format -> "." + format.extensions().get(0))
                        .toList()) + " files.");
    }
}

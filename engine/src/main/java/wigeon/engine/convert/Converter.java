package wigeon.engine.convert;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import wigeon.engine.convert.format.OutputFile;
import wigeon.engine.convert.format.OutputFormat;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Session;
import wigeon.engine.job.Job;
import wigeon.engine.pipeline.Planner;
import wigeon.engine.problem.Problem;
import wigeon.engine.project.Project;
import wigeon.engine.source.Sources;
import wigeon.engine.source.manifest.FolderManifest;
import wigeon.engine.sql.Query;
import wigeon.engine.words.Words;

/** Writes projects' results. Nothing reaches the destination until all of it has been written and counted again. */
public record Converter(Database database, Sources sources, Planner planner, List<OutputFormat> formats) {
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
        Staging.clearLeftovers(Destination.of(conversion.destination()).workFolder());
        // The work may be repeated, so only what the last try staged is put in place.
        Deque<Staging> tries = new ArrayDeque<>();
        try {
            Outcome staged = sources.withData(conversion.project().source(), job, dataset -> {
                discard(tries);
                Target target = Target.of(
                        conversion, planner.plan(dataset, conversion.project().steps(), job), formats);
                refuse(target, job);
                tries.add(new Staging(target.destination()));
                return stage(target, tries.getLast(), job);
            });
            job.stopIfCancelled();
            tries.getLast().commit();
            return new Outcome(
                    staged.destination(),
                    staged.rows(),
                    staged.files(),
                    staged.bytes(),
                    Duration.ofNanos(System.nanoTime() - start),
                    staged.sources());
        } finally {
            discard(tries);
        }
    }

    private static void discard(Deque<Staging> tries) {
        while (!tries.isEmpty()) {
            tries.remove().close();
        }
    }

    private void refuse(Target target, Job job) {
        target.refuseDestination(job);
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
    }

    private Outcome stage(Target target, Staging staging, Job job) {
        SourceFiles read = new SourceFiles(target.plan());
        List<FolderManifest.WrittenFile> files = target.isFolder()
                ? new FolderWriter(database, target, staging).write(job)
                : List.of(writeFile(target, staging, job));
        long rows = files.stream().mapToLong(FolderManifest.WrittenFile::rows).sum();
        read.refuseIfChanged();
        target.knownRows().ifPresent(known -> Target.verify(known, rows));
        return new Outcome(
                target.conversion().destination(),
                rows,
                files.size(),
                files.stream().mapToLong(FolderManifest.WrittenFile::bytes).sum(),
                Duration.ZERO,
                target.plan().datasets());
    }

    private static FolderManifest.WrittenFile writeFile(Target target, Staging staging, Job job) {
        OutputFormat format = target.layout().format();
        OutputFile file = target.file(staging.output());
        Job writing = job.stage("Reading and writing rows", 0, 0.93);
        if (target.addsTable()) {
            staging.startFromExisting(writing);
        }
        long rows = new WriteWatch(staging.path(), writing, read -> 0, target.isAllTheData())
                .run(watched ->
                        format.write(target.layout().sorted(target.split().rows()), file, watched));
        Target.verify(rows, format.count(file, job.stage("Checking the file", 0.93, 1)));
        Staging.flush(file.path());
        return new FolderManifest.WrittenFile(
                target.destination().name(), Contents.of(file.path()).bytes(), rows);
    }

    private Problem unknown(String name) {
        return new Problem(Words.quoted(name) + " names no format that Wigeon writes. It writes "
                + Words.list(formats.stream()
                        .map(format -> "." + format.extensions().get(0))
                        .toList()) + " files.");
    }
}

package wigeon.engine.source.dataset;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wigeon.engine.disk.Digest;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.QueryFailed;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.remote.server.Server;
import wigeon.engine.remote.server.Servers;
import wigeon.engine.schema.Derivation;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.DataFile;
import wigeon.engine.source.Format;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.archive.Packing;
import wigeon.engine.source.column.ColumnNotices;
import wigeon.engine.source.column.FileDifferences;
import wigeon.engine.source.column.Run;
import wigeon.engine.source.column.SourceColumn;
import wigeon.engine.source.column.SourceColumns;
import wigeon.engine.source.column.StoredValues;
import wigeon.engine.source.copy.Copies;
import wigeon.engine.source.copy.FastCopyFile;
import wigeon.engine.source.options.ColumnEdit;
import wigeon.engine.source.scan.Part;
import wigeon.engine.source.scan.Scan;
import wigeon.engine.source.survey.ServerSurveys;
import wigeon.engine.source.survey.StackedSheets;
import wigeon.engine.source.survey.Survey;
import wigeon.engine.source.survey.Surveyor;

/** Opens data. */
public final class Sources {
    private static final Pattern UNDECODABLE = Pattern.compile(
            "don't know what type|TProtocolException|(?i:compress|snappy|corrupt|dictionary|page (size|type|header)|out of buffer|invalid string encoding)");

    private final Database database;
    private final Path cache;
    private final List<Format> formats;
    private final Copies copies;
    private final Surveyor surveyor;
    private final Servers servers;
    private final Map<List<Object>, List<String>> rememberedNumbers = new ConcurrentHashMap<>();

    /** The last of the formats takes any text that the others do not recognise. */
    public Sources(Database database, Path cache, List<Format> formats) {
        this.database = database;
        this.cache = cache;
        this.formats = List.copyOf(formats);
        copies = new Copies(database.scratch());
        servers = new Servers(database);
        surveyor = new Surveyor(cache, copies, this.formats);
    }

    public Database database() {
        return database;
    }

    public Path cache() {
        return cache;
    }

    public Copies copies() {
        return copies;
    }

    public Servers servers() {
        return servers;
    }

    public List<Format> formats() {
        return formats;
    }

    /** Opens quickly, judging large text files by their first rows unless they have been checked before. */
    public Dataset open(SourceSpec spec, Job job) {
        return assemble(survey(spec, false, job), spec, job);
    }

    /** Reads every value, and widens the types that do not hold. */
    public Dataset check(Dataset dataset, Job job) {
        if (dataset.checked()) {
            return dataset;
        }
        Dataset checked = openChecked(dataset.spec(), job);
        return checked.withNotices(ColumnNotices.widened(dataset.columns(), checked.columns()));
    }

    public Dataset openChecked(SourceSpec spec, Job job) {
        return assemble(survey(spec, true, job), spec, job);
    }

    private Survey survey(SourceSpec spec, boolean everyRow, Job job) {
        Server server = spec.server();
        return server == null
                ? surveyor.survey(spec, everyRow, job)
                : ServerSurveys.survey(
                        spec, server, servers, copy -> surveyor.survey(SourceSpec.of(copy), true, job), job);
    }

    /** Checks the data, then does work on it as {@link #reading} does. */
    public <T> T withData(SourceSpec spec, Job job, Function<Dataset, T> work) {
        // Checking first costs less than the guards on unchecked SQL would, and the work is never done twice.
        Dataset dataset = openChecked(spec, job.stage("Checking every row", 0, 1));
        return reading(List.of(dataset), job, () -> work.apply(dataset));
    }

    /**
     * Does work on the rows of datasets. It ends in {@link SourceChanged} unless their files are as
     * they were on opening, both before and after; and a failure on a damaged file names the file.
     */
    public <T> T reading(List<Dataset> datasets, Job job, Supplier<T> work) {
        Runnable requireUnchanged = () -> datasets.forEach(dataset -> dataset.requireUnchanged(job.quiet()));
        requireUnchanged.run();
        T outcome;
        try {
            outcome = work.get();
        } catch (QueryFailed failure) {
            requireUnchanged.run();
            throw datasets.stream()
                    .map(dataset -> explain(dataset, failure, job))
                    .filter(problem -> !problem.equals(failure))
                    .findFirst()
                    .orElse(failure);
        }
        requireUnchanged.run();
        return outcome;
    }

    /**
     * Where a query failed on data that cannot be decoded, a problem that names the damaged file, which DuckDB does
     * not. Finding it may read all the data. Any other failure is returned as it is.
     */
    public Problem explain(Dataset dataset, Problem failure, Job job) {
        if (!(failure instanceof QueryFailed failed)
                || !UNDECODABLE.matcher(failed.reason()).find()
                || !dataset.checked()) {
            return failure;
        }
        List<Run.Member> members = dataset.parts().sql().members();
        for (int index = 0; index < members.size(); index++) {
            Part part = members.get(index).part();
            Job stage = job.stage(
                    "Looking for the damaged file", index / (double) members.size(), (index + 1.0) / members.size());
            try {
                database.rows(
                        stage, Scan.decodingAll(part.scan().from(new Scan.Call(List.of(part.path()), null, Map.of()))));
            } catch (QueryFailed damage) {
                return new Problem(
                        members.get(index).file().label()
                                + " is damaged: some of its values cannot be decoded. Replace it with a whole copy.",
                        damage);
            }
        }
        return failure;
    }

    /** The endings of the file names that can be opened, without the dot. */
    public List<String> extensions() {
        return Stream.concat(
                        formats.stream().flatMap(format -> format.extensions().stream()), Packing.endings().stream())
                .toList();
    }

    /** The dataset as it would be with other column edits, without looking at the files again. */
    Dataset assemble(Survey survey, SourceSpec spec, Job job) {
        List<SourceColumn> columns =
                new SourceColumns(survey, spec, new StoredValues(database, survey, rememberedNumbers, job)).all();
        FastCopyFile fastCopy = FastCopyFile.of(
                copies,
                cache,
                List.of(spec.paths(), String.valueOf(spec.table()), spec.sheets()),
                survey.stamp(),
                List.of(
                        Surveyor.RULES_VERSION,
                        spec.withColumns(
                                spec.columns().stream().map(ColumnEdit::column).toList(),
                                edit -> edit.withFormat(null).named(edit.column())),
                        columns.stream()
                                .map(each -> each.column().formatted(null).named(each.original()))
                                .toList()));
        DatasetParts parts = new DatasetParts(spec.name(), survey, columns, fastCopy);
        List<DataFile> files = StackedSheets.asFiles(parts.sql().members().stream()
                .map(member -> new DataFile(
                        member.file().path(),
                        member.file().place(),
                        member.file().bytes(),
                        member.part().rows())));
        boolean counted = files.stream().allMatch(file -> file.rows().isPresent());
        Schema schema = parts.sql().schema();
        Dataset dataset = new Dataset(
                spec,
                survey.format().name(),
                files,
                parts.query(),
                counted
                        ? OptionalLong.of(files.stream()
                                .mapToLong(file -> file.rows().orElseThrow())
                                .sum())
                        : OptionalLong.empty(),
                survey.contents().complete(),
                Stream.of(
                                survey.contents().notices(),
                                survey.skipped(),
                                FileDifferences.of(survey, columns),
                                ColumnNotices.of(columns))
                        .flatMap(List::stream)
                        .toList(),
                derivations(survey, columns),
                Digest.of(List.of(survey.stamp(), survey.files().size(), spec, schema)),
                parts);
        dataset.rows().ifPresent(rows -> fastCopy.dropUnless(rows, database, job.quiet()));
        return dataset;
    }

    /** Those that still hold: both columns are shown, with the values that were written. */
    private static List<Derivation> derivations(Survey survey, List<SourceColumn> columns) {
        if (survey.manifest() == null) {
            return List.of();
        }
        Map<String, String> names = new HashMap<>();
        columns.stream()
                .filter(column -> !column.hidden()
                        && column.edit().type() == null
                        && column.edit().missing() == null)
                .forEach(column -> names.put(column.original(), column.column().name()));
        List<Derivation> derivations = new ArrayList<>();
        for (Derivation noted : survey.manifest().derivations()) {
            String part = names.get(noted.column());
            String date = names.get(noted.dateColumn());
            if (part != null && date != null) {
                derivations.add(new Derivation(part, date, noted.part(), noted.zone()));
            }
        }
        return derivations;
    }
}

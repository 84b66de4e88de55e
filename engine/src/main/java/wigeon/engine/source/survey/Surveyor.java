package wigeon.engine.source.survey;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.disk.Digest;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.Contents;
import wigeon.engine.source.Format;
import wigeon.engine.source.Notice;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.copy.Copies;
import wigeon.engine.source.folder.FileFinder;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.source.folder.MissingData;
import wigeon.engine.source.manifest.FolderManifest;
import wigeon.engine.source.options.ReadOptions;
import wigeon.engine.source.options.TableName;
import wigeon.engine.source.scan.CheckCache;
import wigeon.engine.source.scan.ReadRequest;
import wigeon.engine.words.Words;

/** Finds a source's files and has their format read them. The latest surveys are kept, so that edits need none. */
public final class Surveyor {
    /** Raised whenever reading changes, so that checks and fast copies from before are not used. */
    public static final int RULES_VERSION = 12;

    private static final int KEPT_SURVEYS = 8;
    /** Less than this is read again each time, which also catches a rewrite within one tick of the file's clock. */
    private static final long KEPT_FROM_BYTES = 256 * 1024;

    /** What the picker calls the files of an archive read together. */
    private static final String ALL_FILES = "All files";

    private final Path cache;
    private final Copies copies;
    private final List<Format> formats;
    private final Map<String, Survey> recent = Collections.synchronizedMap(new LinkedHashMap<>(KEPT_SURVEYS, 1, true) {
        @Override
        protected boolean removeEldestEntry(Map.Entry<String, Survey> eldest) {
            return size() > KEPT_SURVEYS;
        }
    });

    public Surveyor(Path cache, Copies copies, List<Format> formats) {
        this.copies = copies;
        this.cache = cache;
        this.formats = formats;
    }

    public Survey survey(SourceSpec spec, boolean everyRow, Job job) {
        try (Copies.Claim claim = copies.claim()) {
            return survey(spec, everyRow, claim, job);
        }
    }

    private Survey survey(SourceSpec spec, boolean everyRow, Copies.Claim claim, Job job) {
        List<FoundFile> found = list(spec, job);
        String stamp = stamp(found);
        ReadOptions options = spec.reading().with(ReadOptions.Switch.FILE_NAME_COLUMN, false);
        PackedFiles packed = new PackedFiles(formats, claim, found, job);
        FileSelection opened = FileSelection.of(spec, found);
        Optional<FileSelection> archive = packed.insideArchive(opened);
        FileSelection selection =
                WrittenFolders.audited(archive.orElse(opened), spec).withoutTwins();
        Optional<FolderManifest> manifest = WrittenFolders.manifestOf(selection.roots(), spec.reading());
        List<String> messages =
                selection.notices().stream().map(Notice::message).toList();
        String key = Digest.of(List.of(
                RULES_VERSION,
                stamp,
                options,
                Optional.ofNullable(spec.table()),
                spec.sheets(),
                manifest,
                messages,
                spec.strayFiles()));
        Survey known = recent.get(key);
        if (known != null
                && (known.contents().complete() || !everyRow)
                && known.copies().stream().allMatch(claim::use)) {
            claim.finish();
            return known;
        }
        List<FoundFile> members = archive.isEmpty()
                ? List.of()
                : selection.files().stream().filter(packed::isNamedAsData).toList();
        Function<SourceSpec, Picked> pick = wanted -> members.size() > 1 && manifest.isEmpty()
                ? pickAmong(members, wanted, selection, packed, job)
                : pick(
                        wanted,
                        packed.unpacked(selection),
                        !everyRow && spec.table() == null && spec.sheets().isEmpty(),
                        job);
        TableName name = TableName.parse(
                spec.table(), () -> pick.apply(spec.withTable(null)).tables());
        Picked picked = pick.apply(spec.withTable(name.sheet()));
        FormatChoice choice = picked.choice();
        String table = picked.table();
        List<FoundFile> files = StackedSheets.of(choice.files(), spec.sheets(), choice.format(), job);

        BiFunction<ReadOptions, String, Contents> read = (how, cacheKey) -> choice.format()
                .read(
                        new ReadRequest(
                                files, table, name.number(), how, everyRow, new CheckCache(cache, cacheKey), claim),
                        job);
        Contents contents = manifest.isPresent() ? read.apply(WrittenFolders.exact(options), key + "-exact") : null;
        boolean asWritten = contents != null && WrittenFolders.describes(manifest.orElseThrow(), contents);
        if (contents == null || !asWritten) {
            contents = read.apply(options, key);
        }
        if (contents.complete() && !picked.allTables()) {
            return survey(spec, true, claim, job);
        }
        if (name.number() > contents.tables()) {
            throw new Problem(
                    spec.name() + " has no table or sheet called " + Words.quoted(String.valueOf(spec.table())) + ".");
        }
        Survey survey = new Survey(
                choice.format(),
                files,
                name.choices(picked.tables(), contents.tables()),
                contents,
                stamp,
                asWritten ? manifest.orElseThrow() : null,
                choice.notices(),
                claim.finish());
        if (found.stream().mapToLong(FoundFile::bytes).sum() >= KEPT_FROM_BYTES) {
            recent.put(key, survey);
        }
        return survey;
    }

    /** The files to read, the table to read in them, and the names that the picker offers. */
    private record Picked(FormatChoice choice, @Nullable String table, List<String> tables, boolean allTables) {}

    private Picked pick(SourceSpec spec, FileSelection selection, boolean firstLook, Job job) {
        FormatChoice choice = FormatChoice.among(formats, spec.name(), selection, job);
        Path first = choice.files().get(0).path();
        Format.Listing listing = firstLook && ReadRequest.isOneLargeFile(choice.files())
                ? choice.format().firstTables(first, job)
                : new Format.Listing(choice.format().tables(first, job), true);
        return new Picked(choice, table(spec, listing.tables(), choice.format()), listing.tables(), listing.whole());
    }

    /** An archive's files are one table, as a folder's are. As they cannot be opened singly, each is offered too. */
    private Picked pickAmong(
            List<FoundFile> members, SourceSpec spec, FileSelection selection, PackedFiles packed, Job job) {
        Picked all = pick(spec.withTable(null), packed.unpacked(selection), false, job);
        List<String> names = Stream.concat(
                        all.tables().isEmpty() ? Stream.of(ALL_FILES) : all.tables().stream(),
                        members.stream().map(FoundFile::label))
                .toList();
        String wanted = table(
                spec.withTable(Objects.requireNonNullElse(spec.table(), names.get(0))),
                names,
                all.choice().format());
        return members.stream()
                .filter(member -> member.label().equals(wanted))
                .findFirst()
                .map(member -> {
                    Picked one = pick(spec.withTable(null), packed.unpacked(selection.only(member)), false, job);
                    return new Picked(
                            one.tables().size() > 1
                                    ? one.choice().noting(firstOnly(member, one.tables()))
                                    : one.choice(),
                            one.table(),
                            names,
                            true);
                })
                .orElseGet(() -> new Picked(all.choice(), all.tables().isEmpty() ? null : wanted, names, true));
    }

    private static Notice firstOnly(FoundFile member, List<String> tables) {
        return new Notice("Read " + Words.quoted(tables.get(0)) + ", the first of " + tables.size()
                + " sheets or tables in " + member.label() + ". Unzip the archive to choose another.");
    }

    public static List<FoundFile> list(SourceSpec spec, Job job) {
        for (Path path : spec.paths()) {
            if (Files.notExists(path)) {
                throw new MissingData(path);
            }
        }
        return FileFinder.find(spec.paths(), job);
    }

    private static @Nullable String table(SourceSpec spec, List<String> tables, Format format) {
        String wanted = spec.table();
        if (wanted == null) {
            return tables.isEmpty() ? null : tables.get(0);
        }
        String what = spec.name() + " has no table or sheet called " + Words.quoted(wanted) + ". ";
        return tables.contains(wanted)
                ? wanted
                : tables.stream()
                        .filter(wanted::equalsIgnoreCase)
                        .findFirst()
                        .orElseThrow(() -> new Problem(
                                tables.isEmpty()
                                        ? what + "A " + format.name() + " file has no named tables."
                                        : what + "It has "
                                                + Words.list(tables.stream()
                                                        .map(Words::quoted)
                                                        .toList()) + "."));
    }

    public static String stamp(List<FoundFile> files) {
        return Digest.of(files);
    }
}

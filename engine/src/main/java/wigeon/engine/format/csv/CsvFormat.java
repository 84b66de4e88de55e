package wigeon.engine.format.csv;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wigeon.engine.duckdb.Database;
import wigeon.engine.job.Job;
import wigeon.engine.schema.Column;
import wigeon.engine.source.Contents;
import wigeon.engine.source.Format;
import wigeon.engine.source.Notice;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.source.scan.Part;
import wigeon.engine.source.scan.ReadRequest;

/** Scans separated text itself, to learn its shape and what every value is, and then has DuckDB read it just so. */
public record CsvFormat(Database database) implements Format {
    public static final String NAME = "CSV";

    public static final Notice SIDE_BY_SIDE = new Notice(
            "An empty column divides the others. They are read as one table; if they are tables side by side, hide the columns of one.");

    /** Below this, scanning again is as quick as reading back a stored check. */
    private static final long CACHED_FROM_BYTES = 1_000_000;

    /** Guarding more columns than this takes DuckDB longer than checking the file, so that is done at once. */
    public static final int MOST_GUARDED_COLUMNS = 150;

    private static final int SAMPLES_IN_FIRST_COPY = 6;

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public List<String> extensions() {
        return List.of("csv", "tsv", "txt", "tab", "psv", "dat", "gz");
    }

    @Override
    public boolean recognises(FoundFile file, byte[] head) {
        return true;
    }

    @Override
    public Contents read(ReadRequest request, Job job) {
        boolean cached = request.bytes() >= CACHED_FROM_BYTES;
        Findings findings = (cached ? request.cache().recall(Findings.class) : Optional.<Findings>empty())
                .filter(known -> known.files().size() == request.files().size())
                .orElseGet(() -> {
                    Findings found = InOrder.onCores(database.limits().threads(), () -> scan(request, job));
                    if (cached && found.complete()) {
                        request.cache().remember(found);
                    }
                    return found;
                });
        List<Part> parts = IntStream.range(0, request.files().size())
                .mapToObj(index -> part(
                        request, request.files().get(index), findings.files().get(index), findings, job))
                .toList();
        List<Notice> notices = new ArrayList<>(ShapeNotices.of(request, findings));
        List<String> all = findings.files().get(0).shape().names();
        Set<String> kept = parts.get(0).columns().stream().map(Column::name).collect(Collectors.toSet());
        if (standSideBySide(IntStream.range(0, all.size())
                .filter(at -> kept.contains(all.get(at)))
                .boxed()
                .toList())) {
            notices.add(SIDE_BY_SIDE);
        }
        return new Contents(
                parts,
                findings.evidence(),
                commonSeparator(findings),
                parts.stream().allMatch(part -> part.rows().isPresent()),
                notices,
                findings.files().stream()
                        .mapToInt(file -> file.tables().size())
                        .max()
                        .orElse(1));
    }

    /** Whether the positions of the columns that are not empty leave a gap with several on each side. */
    public static boolean standSideBySide(List<Integer> filled) {
        return IntStream.range(2, filled.size() - 1).anyMatch(at -> filled.get(at) > filled.get(at - 1) + 1);
    }

    /** Where files differ, the semicolon, under which nothing is assumed about 1,234 or 1.234. */
    private static String commonSeparator(Findings findings) {
        return findings.files().stream()
                .map(file -> file.shape().dialect().separator())
                .reduce((one, other) -> one.equals(other) ? one : ";")
                .orElseThrow();
    }

    private static Findings scan(ReadRequest request, Job job) {
        Findings found = Findings.of(request, job);
        if (found.complete()
                || request.everyRow()
                || found.evidence().size() <= MOST_GUARDED_COLUMNS
                || found.isRefused(request.options())) {
            return found;
        }
        return Findings.of(request.ofEveryRow(), job);
    }

    /** Its row count is known only once it is checked and can be read to its end. */
    private static Part part(
            ReadRequest request, FoundFile file, Findings.Scanned scanned, Findings findings, Job job) {
        Shape shape = scanned.shape();
        Tally tally = scanned.tally();
        List<Column> columns = columns(shape, findings);
        OptionalLong rows = tally.complete ? OptionalLong.of(tally.rows) : OptionalLong.empty();
        if (CsvScan.readsDirectly(shape, tally)) {
            return new Part(
                    file.path(),
                    columns,
                    rows,
                    CsvScan.direct(file.path(), shape, tally, request.options()),
                    scanned.conventions(),
                    CsvScan.forOtherReaders(shape, tally, request.options()));
        }
        long firstBytes = (long) SAMPLES_IN_FIRST_COPY
                * Findings.sampleBytes(request.files().size());
        boolean large = file.bytes() > firstBytes;
        boolean made = large && Files.exists(copyPath(request, file, true));
        boolean whole = tally.complete
                && (request.everyRow() || !large || made || findings.evidence().size() > MOST_GUARDED_COLUMNS);
        Path copy = copyPath(request, file, whole);
        if (!(whole && made)) {
            Job copying = job.stage("Preparing " + file.label(), 0, 1);
            AtomicLong done = new AtomicLong();
            LongConsumer progress = bytes -> copying.report(done.addAndGet(bytes) / (double) file.bytes());
            CleanCopy.write(
                    new FileScan(file, shape, request.options(), job, progress),
                    tally,
                    copy,
                    whole ? Long.MAX_VALUE : firstBytes);
        }
        return new Part(
                copy,
                columns,
                whole ? rows : OptionalLong.empty(),
                CsvScan.ofCopy(copy, shape, tally, request.options()),
                scanned.conventions(),
                CsvScan.forOtherReaders(shape, tally, request.options()));
    }

    /** Without those that have neither a name nor a value, such as a separator at the end of each line makes. */
    private static List<Column> columns(Shape shape, Findings findings) {
        Set<Integer> unnamed = Set.copyOf(shape.unnamed());
        return IntStream.range(0, shape.width())
                .filter(field -> !unnamed.contains(field)
                        || unnamed.size() == shape.width()
                        || !Objects.requireNonNull(findings.evidence()
                                        .get(Contents.key(shape.names().get(field))))
                                .isEmpty())
                .mapToObj(field -> new Column(shape.names().get(field), "VARCHAR"))
                .toList();
    }

    /** It ends as the file's own path does, so that folder columns can be computed from it. */
    private static Path copyPath(ReadRequest request, FoundFile file, boolean whole) {
        Path own = file.path();
        int kept = own.getNameCount() - 1 - file.folders().size();
        Path home = request.copies()
                .folder(List.of(
                        request.cache().key(),
                        whole,
                        own.getRoot() + (kept == 0 ? "" : own.subpath(0, kept).toString())));
        return home.resolve(own.subpath(kept, own.getNameCount()));
    }
}

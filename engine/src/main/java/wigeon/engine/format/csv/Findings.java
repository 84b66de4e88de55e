package wigeon.engine.format.csv;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import wigeon.engine.job.Job;
import wigeon.engine.source.Contents;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.source.options.ReadOptions;
import wigeon.engine.source.scan.ReadRequest;
import wigeon.engine.source.values.Evidence;
import wigeon.engine.source.values.FileConventions;

/**
 * What scanning a set of text files has found: the part of a check that is kept on disk.
 *
 * @param evidence for each column of all the files, under its key
 */
record Findings(List<Scanned> files, Map<String, Evidence> evidence) {
    private static final int HEAD_BYTES = 256 * 1024;
    private static final int SMALLEST_SAMPLE = 16 * 1024;
    private static final int LARGEST_SAMPLE = 1024 * 1024;

    /** {@code tables} and {@code allTables} are as in {@link TableScan}. */
    record Scanned(Shape shape, Tally tally, List<String> tables, boolean allTables, FileConventions conventions) {}

    /** How much of each file a first look reads. */
    static int sampleBytes(int files) {
        return Math.max(SMALLEST_SAMPLE, Math.min(LARGEST_SAMPLE, 4 * LARGEST_SAMPLE / files));
    }

    /** If every row is asked for, the first bad one is refused. */
    static Findings of(ReadRequest request, Job job) {
        List<FoundFile> files = request.files();
        long mostBytes = request.everyRow() ? Long.MAX_VALUE : sampleBytes(files.size());
        int headBytes = Math.min(HEAD_BYTES, sampleBytes(files.size()));
        double allBytes = (double) request.bytes();
        AtomicLong done = new AtomicLong();
        LongConsumer progress = bytes -> job.report(done.addAndGet(bytes) / allBytes);
        Findings findings = new Findings(new ArrayList<>(), new HashMap<>());
        InOrder.run(
                files.size(),
                index -> TableScan.of(
                        new TableScan.Wanted(
                                files.get(index), request.options(), request.tableNumber(), headBytes, mostBytes),
                        job,
                        progress),
                outcome -> findings.add(outcome, request));
        findings.evidence().values().forEach(Evidence::forgetWords);
        return findings;
    }

    private boolean add(TableScan outcome, ReadRequest request) {
        Tally tally = outcome.piece().tally();
        Optional<Tally.BadRow> refusal = refusal(tally, request.options());
        if (refusal.isPresent() && (request.everyRow() || refusal.get().damage() == Fields.Damage.TOO_LONG)) {
            throw BadRows.refuse(outcome.file(), outcome.shape(), refusal.get());
        }
        FileConventions conventions = FileConventions.of(
                outcome.shape().dialect().separator(), outcome.piece().evidence());
        files.add(new Scanned(outcome.shape(), tally, outcome.tables(), outcome.allTables(), conventions));
        for (int column = 0; column < outcome.shape().width(); column++) {
            Evidence all = evidence.computeIfAbsent(
                    Contents.key(outcome.shape().names().get(column)), key -> new Evidence());
            Evidence own = outcome.piece().evidence().get(column);
            if (request.files().size() > 1) {
                all.addFile(own, outcome.file().label(), conventions);
            } else {
                all.merge(own, outcome.file().label(), 0);
            }
        }
        if (evidence.size() > Contents.MOST_COLUMNS) {
            throw Contents.tooManyColumns(outcome.file().label());
        }
        return true;
    }

    /** The bad row that has stopped a scan. */
    static Optional<Tally.BadRow> refusal(Tally tally, ReadOptions options) {
        boolean setsAside = options.has(ReadOptions.Switch.SET_ASIDE_BAD_ROWS) && tally.undecoded.length == 0;
        return tally.badRows.stream()
                .filter(row -> !setsAside || row.damage() == Fields.Damage.TOO_LONG)
                .findFirst();
    }

    boolean isRefused(ReadOptions options) {
        return files.stream().anyMatch(file -> refusal(file.tally(), options).isPresent());
    }

    boolean complete() {
        return files.stream().allMatch(file -> file.tally().complete);
    }
}

package wigeon.engine.format.json;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import wigeon.engine.format.copy.Spool;
import wigeon.engine.format.copy.TextCopies;
import wigeon.engine.job.Job;
import wigeon.engine.job.Subtask;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.folder.FoundFile;

/** Copies a large file of JSON Lines on several cores, a stretch of lines on each. */
final class JsonLines {
    private static final long SHORTEST_STRETCH_BYTES = 1_000_000;
    private static final int SEARCHED_BYTES = 1 << 16;

    /** How a record starts in plain UTF-8, and not in UTF-16 or gzip. */
    private static final String RECORD = "{\"";

    private JsonLines() {}

    /**
     * Empty if the file is not of that kind or anything in it is amiss, such as a record that spans two stretches. It is
     * then to be read from end to end, which alone knows the number of a line.
     */
    static Optional<TextCopies.Learnt> copy(FoundFile file, boolean keepsNested, Path csv, int cores, Job job)
            throws IOException {
        List<Long> bounds = bounds(file, (int) Math.min(cores, file.bytes() / SHORTEST_STRETCH_BYTES));
        if (bounds.size() <= 2) {
            return Optional.empty();
        }
        String stage = "Reading " + file.label();
        List<Spool> spools = new ArrayList<>();
        try {
            List<Function<Job, JsonCopy>> stretches = new ArrayList<>();
            for (int index = 1; index < bounds.size(); index++) {
                Spool spool = new Spool(file, csv, Long.MAX_VALUE);
                spools.add(spool);
                long start = bounds.get(index - 1);
                long end = bounds.get(index);
                stretches.add(
                        reading -> read(file, start, end, spool, keepsNested, start == 0 ? reading : reading.quiet()));
            }
            List<JsonCopy> copies;
            try {
                copies = Subtask.all("json", job.stage(stage, 0, 0.8), stretches);
            } catch (UncheckedIOException | Problem | JsonCopy.LookUpTable amiss) {
                job.stopIfCancelled();
                return Optional.empty();
            }
            for (JsonCopy later : copies.subList(1, copies.size())) {
                if (!copies.get(0).append(later)) {
                    return Optional.empty();
                }
            }
            return Optional.of(copies.get(0).finish(job.stage(stage, 0.8, 1)));
        } finally {
            for (Spool spool : spools) {
                spool.close();
            }
        }
    }

    private static JsonCopy read(FoundFile file, long start, long end, Spool spool, boolean keepsNested, Job job) {
        try (JsonFile json = new JsonFile(file.path(), start, end, job)) {
            return JsonCopy.ofStretch(file, json, spool, keepsNested);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Where each stretch starts, then the end of the file. */
    private static List<Long> bounds(FoundFile file, int stretches) throws IOException {
        if (!file.extension().matches("jsonl|ndjson")
                || !new String(file.head(), StandardCharsets.ISO_8859_1).startsWith(RECORD)) {
            return List.of();
        }
        List<Long> bounds = new ArrayList<>(List.of(0L));
        try (FileChannel channel = FileChannel.open(file.path())) {
            for (int index = 1; index < stretches; index++) {
                long near = channel.size() * index / stretches;
                byte[] ahead = Channels.newInputStream(channel.position(near)).readNBytes(SEARCHED_BYTES);
                int lineEnd = new String(ahead, StandardCharsets.ISO_8859_1).indexOf("\n" + RECORD);
                if (lineEnd >= 0) {
                    bounds.add(near + lineEnd + 1);
                }
            }
            bounds.add(channel.size());
        }
        return bounds;
    }
}

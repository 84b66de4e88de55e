package wigeon.engine.format.copy;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import wigeon.engine.disk.AtomicFile;
import wigeon.engine.disk.FileTrees;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.source.options.ReadOptions;
import wigeon.engine.source.scan.ReadRequest;

/** Makes a working copy of each file of a request, in the scratch folder. Copies of only the first {@code mostRows} are kept apart. */
public record StandIns(ReadRequest request, long mostRows) {
    /** A small file can be rewritten within one tick of its clock, and is quick to copy again. */
    private static final long REUSED_FROM_BYTES = 256 * 1024;

    public StandIns(ReadRequest request) {
        this(request, Long.MAX_VALUE);
    }

    /** Writes one file's copy, and returns what was learnt on the way. */
    public interface Copier<T> {
        T copy(FoundFile file, Path target, Job job) throws IOException;
    }

    /** A copy, which messages call by the original's name, and what its copier learnt. */
    public record Copy<T>(FoundFile file, T learnt) {}

    /** {@code learnt} is the copier's kind of answer, which Jackson must be able to store. */
    public <T> List<Copy<T>> all(Class<T> learnt, Copier<T> copier, Job job) {
        List<Copy<T>> copies = new ArrayList<>();
        double total = Math.max(1, (double) request.bytes());
        long done = 0;
        for (FoundFile file : request.files()) {
            Job reading =
                    job.stage("Reading " + file.label(), (double) done / total, (double) (done + file.bytes()) / total);
            copies.add(of(file, learnt, copier, reading));
            done += file.bytes();
        }
        return copies;
    }

    public <T> Copy<T> of(FoundFile file, Class<T> kind, Copier<T> copier, Job job) {
        Path home = request.copies().folder(List.of(file, String.valueOf(request.table()), variant(), mostRows));
        // It ends as the file's own path does, so that folder columns can be computed from it.
        int names = file.path().getNameCount();
        Path copy = home.resolve("data")
                .resolve(file.path().subpath(names - 1 - file.folders().size(), names));
        Path record = home.resolve("learnt.json");
        Path work = home.resolve("work-" + UUID.randomUUID());
        try {
            T learnt;
            if (file.bytes() >= REUSED_FROM_BYTES && Files.exists(record)) {
                learnt = Json.MAPPER.readValue(record.toFile(), kind);
            } else {
                Path draft = Files.createDirectories(work).resolve("draft");
                learnt = copier.copy(file, draft, job);
                Files.createDirectories(copy.resolveSibling(""));
                AtomicFile.moveUnlessSame(draft, copy);
                if (file.bytes() >= REUSED_FROM_BYTES) {
                    AtomicFile.write(record, Json.MAPPER.writeValueAsBytes(learnt));
                }
            }
            return new Copy<>(file.copiedTo(copy, Files.size(copy)), learnt);
        } catch (IOException failure) {
            throw Problem.ofFile("read", file.path(), failure);
        } finally {
            FileTrees.deleteQuietly(work);
        }
    }

    /** The one reading option that changes what is copied. */
    private boolean variant() {
        return request.options().has(ReadOptions.Switch.KEEP_NESTED);
    }

    private static final class Json {
        static final ObjectMapper MAPPER = new ObjectMapper();
    }
}

package wigeon.engine.remote.download;

import java.io.EOFException;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.time.Duration;
import java.util.Optional;
import java.util.function.LongConsumer;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.remote.Network;
import wigeon.engine.words.Words;

/** Fetches one file into a part file, carrying on from what an earlier try left there. */
final class Transfer {
    private static final int BUFFER_BYTES = 1 << 18;
    private static final int MOST_FRUITLESS_TRIES = 3;

    private final Store store;
    private final RemoteFile file;
    private final FileChannel part;
    private final Job job;
    private final LongConsumer progress;

    /** {@code progress} hears how many of the file's bytes are on disk. */
    Transfer(Store store, RemoteFile file, FileChannel part, Job job, LongConsumer progress) {
        this.store = store;
        this.file = file;
        this.part = part;
        this.job = job;
        this.progress = progress;
    }

    /** Throws IOException only for trouble with the local disk. */
    void complete() throws IOException {
        boolean resumable = !file.version().isEmpty() && file.bytes() >= 0;
        long furthest = part.size();
        int fruitless = 0;
        while (!(resumable && part.size() == file.bytes())) {
            Optional<IOException> dropped = attempt(resumable && part.size() < file.bytes() ? part.size() : 0);
            if (dropped.isEmpty()) {
                break;
            }
            fruitless = resumable && part.size() > furthest ? 0 : fruitless + 1;
            furthest = Math.max(furthest, part.size());
            if (fruitless == MOST_FRUITLESS_TRIES) {
                throw new Problem(
                        "The connection to " + store.address().host() + " was lost while downloading "
                                + Words.quoted(file.path()) + ". Try again"
                                + (resumable ? ": the download carries on where it stopped." : "."),
                        dropped.get());
            }
            job.pause(Duration.ofMillis(200L * fruitless));
        }
        part.force(true);
    }

    /** Returns why the connection failed, if it did. */
    private Optional<IOException> attempt(long offset) throws IOException {
        Body body;
        try {
            body = store.read(file, offset, job);
        } catch (IOException failure) {
            return Optional.of(failure);
        }
        boolean sized = file.bytes() >= 0 && !body.decoded();
        try {
            part.truncate(body.offset()).position(body.offset());
            byte[] buffer = new byte[BUFFER_BYTES];
            while (true) {
                int count;
                try {
                    count = Network.await(job, () -> body.stream().read(buffer));
                } catch (IOException failure) {
                    if (body.decoded()) {
                        part.truncate(0);
                    }
                    return Optional.of(failure);
                }
                if (count < 0) {
                    // Closed at its end, the connection is kept for the next file.
                    body.stream().close();
                    return !sized || part.size() == file.bytes()
                            ? Optional.empty()
                            : Optional.of(
                                    new EOFException("Received " + part.size() + " of " + file.bytes() + " bytes"));
                }
                Channels.newOutputStream(part).write(buffer, 0, count);
                if (sized && part.position() > file.bytes()) {
                    part.truncate(0);
                    throw Download.changedMeanwhile(file);
                }
                progress.accept(part.position());
            }
        } finally {
            Network.hangUp(body.connection());
        }
    }
}

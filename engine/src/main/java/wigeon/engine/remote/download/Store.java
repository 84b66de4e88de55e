package wigeon.engine.remote.download;

import java.io.IOException;
import java.util.List;
import wigeon.engine.job.Job;

/** The files at one address. */
public interface Store extends AutoCloseable {
    Address address();

    /** Every file below the address, or the one file that it names. */
    List<RemoteFile> list(Job job);

    /** Starts reading a listed file at {@code offset} or, if the server cannot do that, at its beginning. */
    Body read(RemoteFile file, long offset, Job job) throws IOException;

    @Override
    void close();
}

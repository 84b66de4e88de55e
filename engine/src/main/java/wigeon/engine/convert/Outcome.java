package wigeon.engine.convert;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.dataset.Dataset;

/**
 * A finished conversion. The counts are of what it wrote, leaving out what a folder already held.
 *
 * @param rows counted as they were read, and found again in the written files
 * @param sources the main data, then any that steps brought in
 * @param doubts what the steps found in the data that casts doubt on the result
 * @param table what the rows are called, in a format that has tables
 * @param folders empty for one file
 */
public record Outcome(
        Path destination,
        String format,
        long rows,
        int files,
        long bytes,
        Duration time,
        List<Dataset> sources,
        List<String> doubts,
        Schema columns,
        String table,
        Optional<Folders> folders) {
    /** The columns that a folder is split by, and the ending of its files. */
    public record Folders(List<Column> keys, String ending) {}

    public Outcome {
        sources = List.copyOf(sources);
        doubts = List.copyOf(doubts);
    }

    public long sourceBytes() {
        return sources.get(0).bytes();
    }
}
